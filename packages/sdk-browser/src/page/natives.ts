// The build points every bare global of a bundle at this table (see bind-globals.ts), so this file can use none.
import { NATIVES_GLOBAL } from '@reticle/core/page'

type Table = Record<string, unknown>

/** Filled in by the build: names such as `Map`, each followed by its static functions, as in `Map$groupBy`. */
declare const GLOBALS_USED: string

const page = globalThis as unknown as Table & Window
const { create, defineProperty, getOwnPropertyDescriptor, getPrototypeOf } = {}
  .constructor as ObjectConstructor
const isBuiltIn = (value: unknown): boolean => /\[native code]\s*}\s*$/.test(create.toString.call(value))
/** Not on a server, and not in a unit test's simulated DOM. */
const inBrowser = page.document !== undefined && isBuiltIn(page.document.createElement)
let frameGlobals: Table | undefined

/**
 * In a person's tab, a classic script may have run before the SDK. A class whose instances the page shares with us is
 * found through one of them. Anything else is borrowed from an empty frame.
 */
function recover(name: string): unknown {
  const samples = [document.createTextNode(''), document.createElement('a'), document.createEvent('Event')]
  for (const sample of [...samples, (async () => {})(), []]) {
    for (let kind = getPrototypeOf(sample); kind; kind = getPrototypeOf(kind))
      if (kind.constructor.name === name) return kind.constructor
  }
  return borrow(name)
}

function borrow(name: string): unknown {
  if (!frameGlobals) {
    const frame = document.documentElement.appendChild(document.createElement('iframe'))
    const inner = frame.contentWindow as unknown as Table
    frameGlobals = {}
    for (const path of GLOBALS_USED.split(' ')) if (!/\$|Storage/.test(path)) frameGlobals[path] = inner[path]
    frame.remove()
  }
  return frameGlobals[name]
}

/** A function that was assigned, not declared, is mostly a wrapper or a polyfill that must stay in the path. */
function isReplaced(name: string, value: unknown, isDeclared: boolean): boolean {
  if (!inBrowser || value === undefined) return false
  if (typeof value !== 'function')
    return /^[A-Z]/.test(name) && {}.toString.call(value) !== `[object ${name}]`
  return !isBuiltIn(value) && (isDeclared || /^(Text|Node|Event|Promise|Symbol|(Weak)?(Map|Set))$/.test(name))
}

/** Some libraries give every array or object a `toJSON`, which would garble all that is sent. */
function ignoringInheritedToJson(stringify: JSON['stringify']) {
  return (root: unknown, replacer?: (key: string, value: unknown) => unknown, space?: number): string => {
    function asItIs(this: Table, key: string, value: unknown): unknown {
      const given = this[key]
      const isPlain = given && [[], {}].some((plain) => getPrototypeOf(plain) === getPrototypeOf(given))
      const kept = isPlain ? given : value
      return replacer ? replacer(key, kept) : kept
    }
    return stringify(root, 'toJSON' in [] ? asItIs : replacer, space)
  }
}

function capture(table: Table, path: string): PropertyDescriptor {
  const [name = '', member] = path.split('$')
  if (member) {
    const owner = table[name] as Table | undefined
    const found = owner?.[member]
    // Only the language's own functions still work when their frame is gone.
    const isBorrowed = inBrowser && found && !isBuiltIn(found) && /^(Array|Object|JSON|Math|Date)$/.test(name)
    const native = isBorrowed ? (borrow(name) as Table)[member] : found
    const value = typeof native === 'function' ? native.bind(owner) : native
    return { value: path === 'JSON$stringify' ? ignoringInheritedToJson(value) : value }
  }
  const { get, configurable } = getOwnPropertyDescriptor(page, name) ?? {}
  // Such as `innerWidth`, which changes, and which a page's own `var` of that name would take over.
  if (get) return { get: () => get.call(page) }
  const value = isReplaced(name, page[name], configurable === false) ? recover(name) : page[name]
  return { value: typeof value === 'function' && /^[a-z]/.test(name) ? value.bind(page) : value }
}

/** The page's globals as they were when the first of Reticle's scripts ran. The later ones share its table. */
export const NATIVES: Table = (page[NATIVES_GLOBAL] as Table | undefined) ?? create(null)

if (inBrowser) defineProperty(page, NATIVES_GLOBAL, { value: NATIVES })
for (const path of GLOBALS_USED.split(' ')) {
  if (!(path in NATIVES)) defineProperty(NATIVES, path, capture(NATIVES, path))
}
