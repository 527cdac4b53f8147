// Finds the line of the JSX or the template tag that made an element.
import type { JSXElement, Node } from '@babel/types'
import type { ElementShape } from '@reticle/core'

const collapse = (text: string): string => text.replace(/\s+/g, ' ').trim()

function collect(value: unknown, found: JSXElement[]): void {
  if (typeof value !== 'object' || value === null) return
  if ((value as Node).type === 'JSXElement') found.push(value as JSXElement)
  for (const [key, child] of Object.entries(value)) if (key !== 'loc') collect(child, found)
}

/** Undefined when the text does not parse, as in the middle of an edit. */
async function jsxElements(text: string, file: string): Promise<JSXElement[] | undefined> {
  try {
    // Loaded on first need, since most daemons never locate anything.
    const { parse } = await import('@babel/parser')
    const { program } = parse(text, {
      sourceType: 'module',
      errorRecovery: true,
      attachComment: false,
      plugins: ['jsx', 'decorators', /\.[cm]?tsx?$/.test(file) ? 'typescript' : 'flow'],
    })
    const found: JSXElement[] = []
    collect(program, found)
    return found
  } catch {
    return undefined
  }
}

/** No tag stands for any component. */
function hasTag({ openingElement: { name } }: JSXElement, tag: string | undefined): boolean {
  const hostTag = name.type === 'JSXIdentifier' && /^[a-z]/.test(name.name) ? name.name : undefined
  return hostTag === tag
}

function childrenFit(element: JSXElement, children: ElementShape['children']): boolean {
  const written = element.children.filter((child) =>
    child.type === 'JSXText'
      ? !/^\s*\n\s*$/.test(child.value)
      : !(child.type === 'JSXExpressionContainer' && child.expression.type === 'JSXEmptyExpression'),
  )
  const [only] = written
  if (!only)
    return children === 0 || element.openingElement.attributes.some(({ type }) => type !== 'JSXAttribute')
  if (written.length > 1) return children === written.length
  if (only.type === 'JSXExpressionContainer') return true
  if (only.type === 'JSXText' && typeof children === 'string')
    return collapse(only.value) === collapse(children)
  return children === 1
}

/** Whether this JSX, as it stands, makes an element of that shape. */
function makes(element: JSXElement, { props, children }: ElementShape): boolean {
  const { attributes } = element.openingElement
  const lastSpread = attributes.findLastIndex(({ type }) => type === 'JSXSpreadAttribute')
  const unwritten = new Set(Object.keys(props))
  for (const [index, attribute] of attributes.entries()) {
    if (attribute.type !== 'JSXAttribute') continue
    const { name: id, value } = attribute
    const name = id.type === 'JSXIdentifier' ? id.name : `${id.namespace.name}:${id.name.name}`
    if (!unwritten.delete(name) && name !== 'key' && name !== 'ref') return false
    const live = props[name]
    const isFixed = index > lastSpread && value?.type === 'StringLiteral' && typeof live === 'string'
    if (isFixed && collapse(value.value) !== collapse(live)) return false
  }
  return (lastSpread >= 0 || unwritten.size === 0) && childrenFit(element, children)
}

export interface JsxQuery {
  tag?: string
  shape: ElementShape
  /** The line that React gives. */
  claimed?: number
}

/**
 * The line of the JSX that made an element. React's own is out of date once it has reused the element for
 * another branch or after a hot update, so it is held against the code. 'no-jsx': there is nothing to hold it against.
 */
export async function jsxLine(
  text: string,
  file: string,
  { tag, shape, claimed }: JsxQuery,
): Promise<number | 'no-jsx' | undefined> {
  const elements = await jsxElements(text, file)
  if (!elements?.length) return 'no-jsx'
  const lineOf = (element: JSXElement): number | undefined => element.loc?.start.line
  const tagged = elements.filter((element) => hasTag(element, tag))
  const fitting = tagged.filter((element) => makes(element, shape)).map(lineOf)
  // Nothing fits where a library has cloned the element with more props.
  if ((fitting.length ? fitting : tagged.map(lineOf)).includes(claimed)) return claimed
  return fitting.length === 1 ? fitting[0] : undefined
}

/** Vue takes `<el-button>` for ElButton. */
const plain = (tag: string): string => tag.replaceAll('-', '').toLowerCase()

/** Blanks out what is not markup, and keeps the lines. */
function markupOf(text: string): string {
  return text.replace(/<!--[^]*?-->|<(script|style)\b[^]*?<\/\1>/g, (code) => code.replace(/[^\n]/g, ''))
}

/**
 * The line of a tag in a Vue or Svelte file: the claimed one if such a tag opens there, else that of the only
 * such tag. No tag stands for a component of unknown name.
 */
export function templateLine(text: string, tag: string | undefined, claimed?: number): number | undefined {
  const opened = markupOf(text)
    .split('\n')
    .flatMap((line, index) =>
      [...line.matchAll(/<([a-z][\w.:-]*)/gi)].map(([, name = '']) => ({ name, line: index + 1 })),
    )
  const isDynamic = (name: string): boolean => /^(component|svelte:(element|component))$/.test(name)
  const named = opened.filter(({ name }) => tag !== undefined && plain(name) === plain(tag))
  const possible = opened.filter(({ name }) => isDynamic(name) || (tag === undefined && /[A-Z-]/.test(name)))
  if ([...named, ...possible].some(({ line }) => line === claimed)) return claimed
  return named.length === 1 && possible.length === 0 ? named[0]?.line : undefined
}
