import { pageBridge } from '../page/bridge.js'

declare module '../page/bridge.js' {
  interface PageBridge {
    /** Set while Reticle begins work of its own. */
    isOwnWork?: boolean
  }
}

/** Runs `begin` past the wrappers, so that the timer or message which it begins is not taken for the app's. */
export function untracked<Result>(begin: () => Result): Result {
  const bridge = pageBridge()
  const { isOwnWork } = bridge
  bridge.isOwnWork = true
  try {
    return begin()
  } finally {
    bridge.isOwnWork = isOwnWork
  }
}

/** Puts `around` in front of a native method. The proxy keeps its name and length, and still prints as native code. */
export function intercept<Owner extends object>(
  owner: Owner | undefined,
  name: keyof Owner,
  around: (proceed: (args?: unknown[]) => unknown, args: unknown[], self: Owner) => unknown,
): void {
  const native = owner?.[name]
  if (!owner || typeof native !== 'function') return
  const bridge = pageBridge()
  owner[name] = new Proxy(native, {
    apply(target, self, args) {
      const proceed = (given = args): unknown => Reflect.apply(target, self, given)
      return bridge.isOwnWork ? proceed() : around(proceed, args, self)
    },
  })
}

/** Tells `made` of each new instance of a global class. */
export function onConstruct<Instance>(
  name: string,
  made: (instance: Instance, args: unknown[]) => void,
): void {
  const native: unknown = Reflect.get(globalThis, name)
  if (typeof native !== 'function') return
  const bridge = pageBridge()
  const watched = new Proxy(native, {
    construct(target, args, subclass) {
      const instance = Reflect.construct(target, args, subclass)
      if (!bridge.isOwnWork) made(instance, args)
      return instance
    },
  })
  Reflect.set(globalThis, name, watched)
  native.prototype.constructor = watched
}
