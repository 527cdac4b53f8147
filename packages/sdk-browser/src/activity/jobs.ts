// Work that the page hands to the browser itself: storage, files, scheduling and animation.
import type { Activity, Work } from './activity.js'
import { intercept } from './intercept.js'
import type { Source } from './sources.js'
import { beginTimed, enterTimed } from './timers.js'

/** Methods that return a promise, by the global that has them. */
const PROMISING: [owner: string, source: Source, methods: string][] = [
  [
    'SubtleCrypto',
    'job',
    'encrypt decrypt sign verify digest deriveBits deriveKey generateKey importKey exportKey',
  ],
  ['Blob', 'job', 'text arrayBuffer bytes'],
  ['CacheStorage', 'job', 'open match has delete keys'],
  ['Cache', 'job', 'match matchAll put delete keys'],
  ['WebAssembly', 'job', 'compile instantiate'],
  ['FileSystemDirectoryHandle', 'job', 'getFileHandle getDirectoryHandle removeEntry'],
  ['FileSystemFileHandle', 'job', 'getFile createWritable'],
  ['FileSystemWritableFileStream', 'job', 'write'],
  // These may wait for another tab or for the person.
  ['LockManager', 'connection', 'request'],
  ['Clipboard', 'connection', 'read readText write writeText'],
  ['MediaDevices', 'connection', 'getUserMedia getDisplayMedia'],
  ['CredentialsContainer', 'connection', 'get create'],
  ['ServiceWorkerContainer', 'connection', 'register'],
]
const ANIMATION_ENDS = /^(finish|animationend|transitionend)$/

type Methods = Record<string, unknown>

function methodsOf(name: string): Methods | undefined {
  const owner = Reflect.get(globalThis, name) as { prototype?: Methods } | undefined
  return owner?.prototype ?? owner
}

function trackStorage(activity: Activity): void {
  function until(target: EventTarget, source: Source, ends: string[]): void {
    const work = activity.begin(activity.create(source))
    for (const type of ends) {
      target.addEventListener(type, () => (activity.end(work), activity.answer(work)), { once: true })
    }
    // The events of a transaction's requests pass through it.
    for (const type of ['success', 'error']) target.addEventListener(type, () => activity.answer(work), true)
  }
  const returning = (owner: string, method: string, ends: string[]): void =>
    intercept(methodsOf(owner), method, (proceed) => {
      const target = proceed() as EventTarget
      until(target, 'database', ends)
      return target
    })

  returning('IDBFactory', 'open', ['success', 'error'])
  returning('IDBFactory', 'deleteDatabase', ['success', 'error'])
  returning('IDBDatabase', 'transaction', ['complete', 'abort'])
  for (const method of ['readAsText', 'readAsDataURL', 'readAsArrayBuffer'] as const) {
    intercept(FileReader.prototype, method, (proceed, _args, reader) => {
      proceed()
      until(reader, 'job', ['loadend'])
    })
  }
  for (const [owner, source, methods] of PROMISING) {
    for (const method of methods.split(' ')) {
      intercept(methodsOf(owner), method, (proceed) => activity.follow(activity.create(source), proceed()))
    }
  }
}

function trackTasks(activity: Activity): void {
  const idle = new Map<unknown, Work>()
  intercept(window, 'requestIdleCallback', (proceed, [callback, ...rest]) => {
    if (typeof callback !== 'function') return proceed()
    const work = beginTimed(activity, 'task', 0, callback)
    const run = (deadline: unknown): unknown => (
      idle.delete(id),
      enterTimed(activity, work),
      callback(deadline)
    )
    const id = proceed([run, ...rest])
    idle.set(id, work)
    return id
  })
  intercept(window, 'cancelIdleCallback', (proceed, [id]) => {
    activity.end(idle.get(id))
    idle.delete(id)
    return proceed()
  })

  intercept(methodsOf('Scheduler'), 'postTask', (proceed, [callback, options]) => {
    if (typeof callback !== 'function') return proceed()
    const work = beginTimed(activity, 'task', (options as { delay?: number } | undefined)?.delay, callback)
    const run = (): unknown => (enterTimed(activity, work), callback())
    return (proceed([run, options]) as Promise<unknown>).finally(() => activity.end(work))
  })

  // Most of these only guard a request, which is waited for by itself.
  intercept(globalThis.AbortSignal, 'timeout', (proceed, [wait]) => {
    const signal = proceed() as AbortSignal
    const work = activity.begin(activity.create('connection', { delay: Number(wait) }))
    signal.addEventListener('abort', () => activity.end(work))
    return signal
  })
}

/** A loop of frames may serve the whole app, so what its callbacks begin is not taken for part of it. */
function trackFrames(activity: Activity): void {
  const asked = new Map<unknown, Work>()
  let drawing: Work | undefined

  intercept(window, 'requestAnimationFrame', (proceed, [callback]) => {
    if (typeof callback !== 'function') return proceed()
    const cause = drawing ?? activity.cause
    const work = activity.create('frame', { delay: 0 }, cause)
    if (cause?.source === 'frame') work.loop ??= { since: work.at, isNew: work.afterInput, open: 0 }
    const id = proceed([
      (time: number) => {
        asked.delete(id)
        activity.end(work)
        if (cause?.source !== 'frame') activity.enter(work)
        drawing = work
        try {
          callback(time)
        } finally {
          // After the promise continuations that ask for the next frame.
          void Promise.resolve()
            .then()
            .then(() => (drawing = undefined))
        }
      },
    ])
    asked.set(id, activity.begin(work))
    return id
  })
  intercept(window, 'cancelAnimationFrame', (proceed, [id]) => {
    activity.end(asked.get(id))
    asked.delete(id)
    return proceed()
  })
}

/** An animation changes more than looks only when the app listens for its end. */
function trackAnimations(activity: Activity): void {
  const listening = new WeakSet<object>()
  const followed = new WeakSet<Animation>()
  const { addEventListener: listen } = EventTarget.prototype

  function follow(animation: Animation): void {
    const delay = Math.round(
      Number(animation.effect?.getComputedTiming().endTime) - Number(animation.currentTime),
    )
    if (followed.has(animation) || animation.playState !== 'running' || !Number.isFinite(delay)) return
    followed.add(animation)
    const work = beginTimed(activity, 'animation', delay)
    for (const type of ['finish', 'cancel', 'remove']) listen.call(animation, type, () => activity.end(work))
  }

  function hasListener(element: Element, type: 'Animation' | 'Transition'): boolean {
    const reactProps = Object.entries(element).find(([key]) => key.startsWith('__reactProps$'))?.[1]
    return (
      listening.has(element) ||
      Reflect.get(element, `on${type.toLowerCase()}end`) ||
      reactProps?.[`on${type}End`]
    )
  }

  intercept(EventTarget.prototype, 'addEventListener', (proceed, [type], target) => {
    if (typeof type === 'string' && ANIMATION_ENDS.test(type) && target) {
      if (target instanceof Animation) follow(target)
      else listening.add(target)
    }
    return proceed()
  })
  for (const [name, accessor] of [
    ['finished', 'get'],
    ['onfinish', 'set'],
  ] as const) {
    const descriptor = Object.getOwnPropertyDescriptor(Animation.prototype, name)
    intercept(
      descriptor,
      accessor,
      (proceed, _args, animation) => (follow(animation as Animation), proceed()),
    )
    if (descriptor) Object.defineProperty(Animation.prototype, name, descriptor)
  }
  for (const [event, type] of [
    ['animationstart', 'Animation'],
    ['transitionrun', 'Transition'],
  ] as const) {
    const onStart = ({ target }: Event): void => {
      if (target instanceof Element && hasListener(target, type)) target.getAnimations().forEach(follow)
    }
    addEventListener(event, onStart, true)
  }
}

export function trackJobs(activity: Activity): void {
  trackStorage(activity)
  trackTasks(activity)
  trackFrames(activity)
  trackAnimations(activity)
}
