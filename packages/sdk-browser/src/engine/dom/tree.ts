import { PANEL_TAG } from '@reticle/core/page'

/** A form's fields hide its members by their names, so one named "matches" would break a plain call. */
export function fits(element: Element, selector: string): boolean {
  return Element.prototype.matches.call(element, selector)
}

export function ownNodesOf(parent: Node): ChildNode[] {
  return [...Reflect.get(Node.prototype, 'childNodes', parent)]
}

/** The parent as rendered: through slots and out of shadow roots. */
export function parentOf(node: Element | Text): Element | undefined {
  const parent = node.assignedSlot ?? node.parentNode
  if (parent instanceof ShadowRoot) return parent.host
  return parent instanceof Element ? parent : undefined
}

/** The children as rendered: a host's shadow tree, and what is assigned to a slot. */
export function childrenOf(element: Element): Node[] {
  if (element.shadowRoot) return [...element.shadowRoot.childNodes]
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : []
  return assigned.length ? assigned : ownNodesOf(element)
}

/** The element itself or its nearest rendered ancestor that passes the test. */
export function closest(
  start: Element | undefined,
  test: (element: Element) => boolean,
): Element | undefined {
  let element = start
  while (element && !test(element)) element = parentOf(element)
  return element
}

export function contains(ancestor: Element, element: Element | undefined): boolean {
  return closest(element, (candidate) => candidate === ancestor) !== undefined
}

export function isInPanel(element: Element): boolean {
  return closest(element, (candidate) => candidate.localName === PANEL_TAG) !== undefined
}

/** The overlays and toolbars that dev servers add to a page, by tag or by id, and our own panel. None is the app. */
const DEV_TOOL_TAGS = new Set([
  PANEL_TAG,
  'astro-dev-toolbar',
  'nextjs-portal',
  'nuxt-devtools-inspect-panel',
  'nuxt-error-overlay',
  'rsbuild-error-overlay',
  'vite-error-overlay',
  'vite-plugin-checker-error-overlay',
])
const DEV_TOOL_IDS = new Set<unknown>([
  '__next-build-watcher',
  '__vue-devtools-container__',
  'nuxt-devtools-container',
  'react-refresh-overlay',
  'rspack-dev-server-client-overlay',
  'svelte-inspector-host',
  'vue-inspector-container',
  'vue-tracer-overlay',
  'webpack-dev-server-client-overlay',
])

export function isDevTool({ localName, id }: Element): boolean {
  return DEV_TOOL_TAGS.has(localName) || DEV_TOOL_IDS.has(id)
}

/** The tools that are in the page now. */
export function devTools(): Element[] {
  return [
    ...document.querySelectorAll(
      [...DEV_TOOL_TAGS, ...[...DEV_TOOL_IDS].map((id) => `#${String(id)}`)].join(),
    ),
  ]
}

export function isInDevTool(element: Element): boolean {
  return closest(element, isDevTool) !== undefined
}

/** Every element of the app below `root`, open shadow roots included. */
export function* descendantsOf(root: ParentNode): Generator<Element> {
  if (root instanceof Element && root.shadowRoot) yield* descendantsOf(root.shadowRoot)
  let tool: Element | undefined
  for (const element of root.querySelectorAll('*')) {
    if (isDevTool(element) && !tool?.contains(element)) tool = element
    if (tool?.contains(element)) continue
    yield element
    if (element.shadowRoot) yield* descendantsOf(element.shadowRoot)
  }
}

export function focusedElement(): Element | undefined {
  let focused = document.activeElement
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement
  return focused ?? undefined
}

/** React splits one string into a text node for each expression in it. */
export function ownTextOf(element: Element): string {
  const texts = ownNodesOf(element).filter((child) => child instanceof Text)
  return fits(element, 'script, style, title, textarea') ? '' : texts.map(({ data }) => data).join('')
}

export function rangeOf(node: Node): Range {
  const range = document.createRange()
  range.selectNodeContents(node)
  return range
}

/** The running animations of the element and of what is around it, but for those that never end. */
export function animationsOn(element: Element | undefined): KeyframeEffect[] {
  const root = element?.getRootNode()
  const inShadow = root instanceof ShadowRoot ? root.getAnimations() : []
  return [...document.getAnimations(), ...inShadow]
    .map(({ effect, playState }) => playState === 'running' && effect)
    .filter((effect) => effect instanceof KeyframeEffect)
    .filter((effect) => effect.getComputedTiming().endTime !== Infinity)
    .filter(({ target }) => target && contains(target, element))
}
