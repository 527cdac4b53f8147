import { EVENT_LIMITS, type EventOf, type EventType, type PageEvent } from '@reticle/core'
import type { Deadline } from '../deadline.js'

export type Logged<Type extends EventType = EventType> = EventOf<Type> & {
  /** Its place in the log. A cursor is the number of the last event before it. */
  readonly seq: number
  /** When it arrived, in milliseconds since the epoch. */
  readonly at: number
  /** How often it happened; repeats are folded into one entry. */
  times: number
}

const { lanes: CAPACITY, textChars: LONGEST_TEXT, payloadChars: PAYLOAD_BUDGET } = EVENT_LIMITS
export const LONGEST_BODY = EVENT_LIMITS.bodyChars
export type Lane = keyof typeof CAPACITY

/** Checks match these whole, so they are weighed against the budget and never cut. */
const PAYLOAD_FIELDS = ['requestBody', 'responseBody', 'data']

function laneOf(event: PageEvent): Lane {
  if (event.type === 'console') return event.level === 'error' ? 'errors' : 'logs'
  if (event.type === 'request') return ['code', 'asset'].includes(event.resource) ? 'files' : 'calls'
  if (event.type === 'socket') return 'sockets'
  return event.type === 'signal' ? 'signals' : 'page'
}

function socketChars(event: PageEvent): number {
  return event.type === 'socket' ? (event.data?.length ?? 0) : 0
}

/** Copies, because a slice would keep the whole of a long text alive. */
function bounded(text: string): string {
  return text.length > LONGEST_TEXT ? Buffer.from(`${text.slice(0, LONGEST_TEXT)}…`).toString() : text
}

function boundTexts(entry: Logged): void {
  for (const [field, value] of Object.entries(entry)) {
    if (typeof value === 'string' && wasCut(value) && !PAYLOAD_FIELDS.includes(field))
      Object.assign(entry, { [field]: bounded(value) })
  }
}

/** Whether the log kept only the start of this text. */
export function wasCut(text: string): boolean {
  return text.length > LONGEST_TEXT
}

/** What one session's tab has done, in order. It is bounded, and knows what it dropped. */
export class EventLog {
  /** Whether a socket's message wakes the listeners. Until a check asks, a busy feed must not have the page read again. */
  wakesOnSockets = false
  readonly #lanes = new Map<Lane, Logged[]>()
  readonly #dropped = new Map<Lane, { count: number; lastSeq: number }>()
  /** Entries that a repeat may still be folded into, by content. */
  readonly #foldable = new Map<string, Logged>()
  readonly #payloads = new Map<Logged, number>()
  readonly #listeners = new Set<() => void>()
  #payloadSize = 0
  #socketSize = 0
  #seq = 0
  #version = 0

  /** Whatever happens after this is read lies after it: a repeat is never folded across a cursor. */
  get cursor(): number {
    this.#foldable.clear()
    return this.#seq
  }

  /** The same number, for what is not given out as a cursor. */
  get lastSeq(): number {
    return this.#seq
  }

  /** Rises with every new event and every change to one. */
  get version(): number {
    return this.#version
  }

  add<Event extends PageEvent>(event: Event): Logged<Event['type']> {
    const entry: Logged = { ...event, seq: this.#seq + 1, at: Date.now(), times: 1 }
    const kept = this.#fold(entry) ?? this.#append(entry)
    if (entry.type !== 'socket' || this.wakesOnSockets) this.touch()
    return kept as Logged<Event['type']>
  }

  /** Records what became of a request or a download. */
  update<Type extends EventType>(entry: Logged<Type>, change: Partial<EventOf<Type>>): void {
    Object.assign(entry, change)
    boundTexts(entry)
    if (['requestBody', 'responseBody', 'headers'].some((field) => field in change)) this.#weigh(entry)
    this.touch()
  }

  /** Takes back an entry that turned out to be a second report of another. */
  retract(entry: Logged): void {
    this.#remove(entry)
    this.touch()
  }

  /** The kept events of one type after a cursor, oldest first. */
  since<Type extends EventType>(cursor: number, type: Type): Logged<Type>[] {
    const wanted = (entry: Logged): entry is Logged<Type> => entry.seq > cursor && entry.type === type
    return [...this.#lanes.values()].flatMap((lane) => lane.filter(wanted)).sort((a, b) => a.seq - b.seq)
  }

  /** How many events these lanes have dropped in all, if any of them came after the cursor; else 0. */
  droppedSince(cursor: number, lanes: readonly Lane[]): number {
    const losses = lanes.flatMap((lane) => this.#dropped.get(lane) ?? [])
    return losses.reduce((sum, { count, lastSeq }) => sum + (lastSeq > cursor ? count : 0), 0)
  }

  /** Records events that were lost before they got here, as when a tab's own buffer overflowed. */
  lose(lane: Lane, count: number): void {
    this.#countDropped(lane, count, ++this.#seq)
    this.touch()
  }

  /** Frees every entry, and counts it as dropped. */
  dropAll(): void {
    for (const entry of [...this.#lanes.values()].flat()) {
      this.#drop(entry)
      if (entry.type === 'request') entry.requestBody = entry.responseBody = undefined
    }
    this.#foldable.clear()
  }

  /** Calls the listener after every change, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  /** Wakes the listeners. Called from outside when something else that checks depend on has changed. */
  touch(): void {
    this.#version++
    for (const listener of this.#listeners) listener()
  }

  #fold(entry: Logged): Logged | undefined {
    if (entry.type !== 'console') return undefined
    entry.text = bounded(entry.text)
    entry.stack &&= bounded(entry.stack)
    const content = [entry.level, entry.uncaught, entry.text, entry.stack].join('\n')
    const earlier = this.#foldable.get(content)
    if (earlier) earlier.times++
    else {
      // Far fewer than a lane holds, so nothing is folded into an entry that has been dropped.
      if (this.#foldable.size >= 50) this.#foldable.clear()
      this.#foldable.set(content, entry)
    }
    return earlier
  }

  #append(entry: Logged): Logged {
    const name = laneOf(entry)
    const lane = this.#lanes.get(name) ?? []
    this.#lanes.set(name, lane)
    this.#seq = entry.seq
    boundTexts(entry)
    lane.push(entry)
    this.#weigh(entry)
    if (lane.length > CAPACITY[name] && lane[0]) this.#drop(lane[0])
    this.#socketSize += socketChars(entry)
    while (name === 'sockets' && this.#socketSize > EVENT_LIMITS.socketChars && lane[0]) this.#drop(lane[0])
    return entry
  }

  #remove(entry: Logged): void {
    const lane = this.#lanes.get(laneOf(entry)) ?? []
    if (!lane.includes(entry)) return this.#release(entry)
    lane.splice(lane.indexOf(entry), 1)
    this.#socketSize -= socketChars(entry)
    this.#release(entry)
  }

  #drop(entry: Logged): void {
    this.#remove(entry)
    this.#countDropped(laneOf(entry), entry.times, entry.seq)
  }

  #countDropped(lane: Lane, count: number, seq: number): void {
    const earlier = this.#dropped.get(lane) ?? { count: 0, lastSeq: 0 }
    this.#dropped.set(lane, { count: earlier.count + count, lastSeq: Math.max(earlier.lastSeq, seq) })
  }

  #weigh(entry: Logged): void {
    this.#release(entry)
    let size = entry.type === 'signal' ? JSON.stringify([entry.name, entry.data]).length : 0
    if (entry.type === 'request') {
      for (const [name, value] of Object.entries(entry.headers ?? {})) size += name.length + value.length
      for (const field of ['requestBody', 'responseBody'] as const) {
        if ((entry[field]?.length ?? 0) > LONGEST_BODY) entry[field] = undefined
        size += entry[field]?.length ?? 0
      }
    }
    if (!size) return
    this.#payloads.set(entry, size)
    this.#payloadSize += size
    for (const oldest of this.#payloads.keys()) {
      if (this.#payloadSize <= PAYLOAD_BUDGET) break
      if (oldest.type !== 'request') this.#drop(oldest)
      else {
        this.#release(oldest)
        oldest.headers = undefined
        if (oldest.requestBody) oldest.requestBody = undefined
        if (oldest.responseBody) oldest.responseBody = undefined
      }
    }
  }

  #release(entry: Logged): void {
    this.#payloadSize -= this.#payloads.get(entry) ?? 0
    this.#payloads.delete(entry)
  }
}

/** Waits until the condition holds, the deadline passes or `interrupt` settles. */
export async function waitForEvents(
  events: EventLog,
  deadline: Deadline,
  condition: () => boolean,
  interrupt?: Promise<unknown>,
): Promise<void> {
  let unsubscribe = (): void => {}
  const met = new Promise<void>((resolve) => {
    if (condition()) resolve()
    else unsubscribe = events.subscribe(() => condition() && resolve())
  })
  try {
    await deadline.race(Promise.race(interrupt ? [met, interrupt] : [met]), () => {})
  } finally {
    unsubscribe()
  }
}
