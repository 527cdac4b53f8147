import type { ElementShape, SourceSite } from '@reticle/core'

type Props = Record<string, unknown>

interface ComponentType {
  displayName?: string
  name?: string
  /** Set by forwardRef. */
  render?: ComponentType
  /** Set by memo. */
  type?: ComponentType
}

/** A fiber, an element or a server component's record, as far as they say where they came from. */
interface Made {
  type?: string | ComponentType
  return?: Made | null
  child?: Made | null
  sibling?: Made | null
  alternate?: Made | null
  flags?: number
  stateNode?: { current?: Made } | null
  memoizedProps?: Props
  props?: Props
  /** React 18. */
  _debugSource?: { fileName: string; lineNumber: number } | null
  /** React 19. */
  _debugStack?: Error | null
  _debugOwner?: Made | null
  _owner?: Made | null
  /** A server component. */
  name?: string
  debugStack?: Error | null
  owner?: Made | null
}

const MAX_TEXT = 200
const MAX_FRAMES = 3
const HOLDER_DEPTH = 4
const CODE_START = 600
const RENDER_PROP_DEPTH = 3
const MAX_PROPS = 50
/** In React 18 and 19, the flag on the top of a tree whose hydration is not committed yet. */
const HYDRATING = 4096

export function fiberOf(element: Element): Made | undefined {
  const key = Object.keys(element).find((name) => name.startsWith('__reactFiber$'))
  return key ? (Reflect.get(element, key) as Made) : undefined
}

/** React claims an element well before it commits the tree, and drops the element's events until then. */
export function isHydrating(element: Element): boolean {
  for (let step: Made | null | undefined = fiberOf(element); step && !step.alternate; step = step.return) {
    if ((step.flags ?? 0) & HYDRATING) return true
  }
  return false
}

/** React keeps two fibers for each node and swaps them; only the way down from the root shows which is on screen. */
function onScreen(fiber: Made): Made {
  if (!fiber.alternate) return fiber
  const path: Made[] = []
  for (let step: Made | null | undefined = fiber; step; step = step.return) path.push(step)
  let current: Made | null | undefined = path.pop()?.stateNode?.current
  for (const step of path.reverse()) {
    current = current?.child
    while (current && current !== step && current !== step.alternate) current = current.sibling
  }
  return current ?? fiber
}

function nameOf(type: Made['type']): string | undefined {
  if (!type || typeof type === 'string') return undefined
  return type.displayName || type.name || nameOf(type.render ?? type.type)
}

/** The function or class inside forwardRef and memo. */
function codeOf(type: Made['type']): string | undefined {
  if (typeof type === 'function') return Function.prototype.toString.call(type)
  return type && typeof type === 'object' ? codeOf(type.render ?? type.type) : undefined
}

/** The code of the functions among these props that make JSX, such as a render prop or a table column's cell. */
function renderProps(value: unknown, depth = RENDER_PROP_DEPTH): string[] {
  if (typeof value === 'function')
    return [Function.prototype.toString.call(value)].filter((code) => code.includes('jsxDEV'))
  if (!depth || typeof value !== 'object' || !value || '$$typeof' in value || value instanceof Node) return []
  return Object.values(value)
    .slice(0, MAX_PROPS)
    .flatMap((inner) => renderProps(inner, depth - 1))
}

/** React names the component that called a render prop as the owner of what it made, though it is written elsewhere. */
function makerOf(owner: Made | null | undefined, type: Made['type']): string | undefined {
  const own = codeOf(owner?.type)
  const others = renderProps(owner?.memoizedProps)
  if (!own || !others.length) return own
  const name = typeof type === 'string' ? `"${type}"` : nameOf(type)
  const makers = [...new Set([own, ...others])].filter((code) => name && code.includes(name))
  return makers.length === 1 ? makers[0] : undefined
}

/** What is left to go by when React 19 has kept no stack. Most compilers write the file's name into the JSX. */
function placeOfCode(code: string | undefined): Pick<SourceSite, 'file' | 'code'> {
  if (!code) return {}
  const file = /fileName: "([^"]+)",\s+lineNumber:/.exec(code)?.[1]?.replaceAll('\\\\', '/')
  return file ? { file } : { code: { start: code.slice(0, CODE_START), hasJsx: code.includes('jsxDEV') } }
}

function passesOn(given: Props | undefined, props: Props | undefined): SourceSite['passesOn'] {
  if (!given || !props) return undefined
  // Two booleans are often equal by chance.
  const telling = Object.entries(given).filter(([, value]) => value && value !== true)
  const same = telling.filter(([name, value]) => props[name] === value)
  const held = Object.values(props).flat()
  if (given.children ? held.includes([given.children].flat()[0]) : same.length > telling.length / 2) {
    return 'most'
  }
  return given.children || telling.some(([, value]) => held.includes(value)) ? 'some' : 'nothing'
}

function shapeOf(type: Made['type'], { children, ...props }: Props): ElementShape {
  const short = (value: unknown): value is string => typeof value === 'string' && value.length <= MAX_TEXT
  const count = Array.isArray(children) ? children.length : Number(children !== undefined)
  return {
    name: nameOf(type),
    // What a person typed is no part of the code, and may be a password.
    props: Object.fromEntries(
      Object.entries(props).map(([name, value]) => [name, name !== 'value' && short(value) ? value : null]),
    ),
    children: short(children) ? children : count,
    firstText: Array.isArray(children) ? children.find(short) : undefined,
  }
}

/** The frames between the JSX runtime, which comes first, and React's own call of the component. */
function callers(error: Error | null | undefined): string | undefined {
  const frames = error?.stack?.split('\n').filter((line) => /:\d+:\d+\)?$/.test(line)) ?? []
  const bottom = frames.findIndex((line) => /react.stack.bottom.frame/.test(line))
  return (
    frames
      .slice(1, bottom < 0 ? undefined : bottom)
      .slice(0, MAX_FRAMES)
      .join('\n') || undefined
  )
}

function findElement(children: unknown, props: Props): Made | undefined {
  if (!Array.isArray(children))
    return (children as Made | null)?.props === props ? (children as Made) : undefined
  for (const child of children) {
    const found = findElement(child, props)
    if (found) return found
  }
  return undefined
}

/** A fiber keeps the stack of its first render, through hot updates too. Its latest element has today's. */
function latestElement(fiber: Made, props: Props): Made | undefined {
  let holder = fiber.return
  for (let depth = 0; holder && depth < HOLDER_DEPTH; depth++, holder = holder.return) {
    const held = [holder.memoizedProps, holder.alternate?.memoizedProps]
    // A fragment's props are its children.
    const found = findElement(
      held.map((each) => each?.children ?? each),
      props,
    )
    if (found) return found
  }
  return undefined
}

function* sitesFrom(fiber: Made): Generator<SourceSite> {
  let made: Made | null | undefined = fiber
  while (made) {
    const props: Props | undefined = made.memoizedProps ?? made.props
    const latest: Made | undefined = props && latestElement(made, props)
    const owner: Made | null | undefined = latest?._owner ?? made._debugOwner ?? made.owner
    const stack = callers(latest?._debugStack) ?? callers(made._debugStack ?? made.debugStack)
    const shownOwner: Made | null | undefined = owner && onScreen(owner)
    yield {
      component: owner ? (nameOf(owner.type) ?? owner.name) : undefined,
      tag: typeof made.type === 'string' ? made.type : undefined,
      file: made._debugSource?.fileName,
      line: made._debugSource?.lineNumber,
      stack,
      // React 18 has a file for all JSX of the app's.
      ...(stack || '_debugSource' in fiber ? {} : placeOfCode(makerOf(shownOwner, made.type))),
      shape: props ? shapeOf(made.type, props) : undefined,
      passesOn: passesOn(shownOwner?.memoizedProps ?? shownOwner?.props, props),
    }
    made = shownOwner
  }
}

export function reactSites(element: Element, foreign: boolean): Iterable<SourceSite> | undefined {
  const claimed = fiberOf(element)
  if (!claimed) return undefined
  const fiber = onScreen(claimed)
  // A production build has no debug data, and an unclaimed child of React's is waiting for hydration.
  if (!('_debugOwner' in fiber) || (foreign && fiber.memoizedProps?.children !== undefined)) return []
  return sitesFrom(fiber)
}
