// The page's clock, apart from the machine's. Reticle's own code keeps the natives, so none of its waits is moved.
import type { Activity } from './activity.js'
import { intercept } from './intercept.js'

type Around = Parameters<typeof intercept>[2]

interface Instant {
  add(duration: { milliseconds: number }): Instant
  toZonedDateTimeISO(zone: unknown): Record<string, () => unknown>
}

/** How far the page's date is from the machine's. */
export function clockOffset({ skippedMs, setMs = 0 }: Activity): number {
  return skippedMs + setMs
}

function interceptAccessor(owner: object, name: string, accessor: 'get' | 'set', around: Around): void {
  const descriptor = Object.getOwnPropertyDescriptor(owner, name)
  intercept(descriptor, accessor, around)
  if (descriptor) Object.defineProperty(owner, name, descriptor)
}

function shiftDates(activity: Activity): void {
  intercept(globalThis.Date, 'now', (proceed) => Number(proceed()) + clockOffset(activity))
  globalThis.Date = globalThis.Date.prototype.constructor = new Proxy(globalThis.Date, {
    apply: (target) => new target(target.now()).toString(),
    construct: (target, args, subclass) =>
      Reflect.construct(target, args.length ? args : [target.now()], subclass),
  })

  const formats = globalThis.Intl.DateTimeFormat.prototype
  const orNow = (date: unknown = globalThis.Date.now()): unknown => date
  intercept(formats, 'formatToParts', (proceed, [date]) => proceed([orNow(date)]))
  interceptAccessor(formats, 'format', 'get', (proceed) => {
    const format = proceed() as (date: unknown) => string
    return (date: unknown) => format(orNow(date))
  })

  const now = (globalThis as { Temporal?: { Now: Record<string, () => unknown> } }).Temporal?.Now
  intercept(now, 'instant', (proceed) => (proceed() as Instant).add({ milliseconds: clockOffset(activity) }))
  for (const kind of ['ZonedDateTime', 'PlainDateTime', 'PlainDate', 'PlainTime']) {
    intercept(now, `${kind.replace(/./, (first) => first.toLowerCase())}ISO`, (_proceed, [zone]) => {
      const zoned = (now?.instant?.() as Instant).toZonedDateTimeISO(zone ?? now?.timeZoneId?.())
      return zoned[`to${kind}`]?.() ?? zoned
    })
  }
}

/** Animation code compares these with one another, and would stand still if only one of them moved. */
function shiftElapsedTimes(activity: Activity): void {
  const moved = (time: unknown, direction = 1): unknown =>
    typeof time === 'number' ? time + direction * activity.skippedMs : time
  const later: Around = (proceed) => moved(proceed())
  intercept(globalThis.performance, 'now', later)
  interceptAccessor(Event.prototype, 'timeStamp', 'get', later)
  interceptAccessor(AnimationTimeline.prototype, 'currentTime', 'get', later)
  interceptAccessor(Animation.prototype, 'startTime', 'get', later)
  interceptAccessor(Animation.prototype, 'startTime', 'set', (proceed, [time]) => proceed([moved(time, -1)]))
  interceptAccessor(
    Performance.prototype,
    'timeOrigin',
    'get',
    (proceed) => Number(proceed()) + (activity.setMs ?? 0),
  )
  intercept(window, 'requestAnimationFrame', (proceed, [callback]) =>
    typeof callback === 'function' ? proceed([(time: number) => callback(moved(time))]) : proceed(),
  )
}

function takeOverClock(activity: Activity): void {
  if (activity.setMs !== undefined) return
  activity.setMs = 0
  shiftDates(activity)
  shiftElapsedTimes(activity)
}

export function setClock(activity: Activity, offsetMs: number): void {
  takeOverClock(activity)
  activity.setMs = offsetMs - activity.skippedMs
}

/** Moves the page's time on, and fires nothing. A reply or an animation takes real time, so it grows no older. */
export function skipTime(activity: Activity, ms: number): void {
  if (ms <= 0) return
  takeOverClock(activity)
  activity.skippedMs += ms
  for (const work of activity.open) if (!work.fire) work.at += ms
}
