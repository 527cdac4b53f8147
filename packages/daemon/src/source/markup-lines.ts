// Finds the line of the JSX or the template tag that made an element.
import type { JSXElement, Node } from '@babel/types'
import type { ElementShape } from '@reticle/core'

const collapse = (text: string): string => text.replace(/\s+/g, ' ').trim()

function* nodesIn(value: unknown): Generator<Node> {
  if (typeof value !== 'object' || value === null) return
  if ('type' in value) yield value as Node
  for (const [key, child] of Object.entries(value)) if (key !== 'loc') yield* nodesIn(child)
}

/** Empty when the text does not parse, as in the middle of an edit. */
async function parseNodes(text: string, file: string): Promise<Node[]> {
  try {
    // Loaded on first need, since most daemons never locate anything.
    const { parse } = await import('@babel/parser')
    const { program } = parse(text, {
      sourceType: 'module',
      errorRecovery: true,
      attachComment: false,
      plugins: ['jsx', 'decorators', /\.[cm]?tsx?$/.test(file) ? 'typescript' : 'flow'],
    })
    return [...nodesIn(program)]
  } catch {
    return []
  }
}

/** A name that may hold a plain tag, as in `const Comp = asChild ? Slot : 'button'` or `{ as: Tag = 'h2' }`. */
function variableTag(node: Node): string[] {
  const bound =
    node.type === 'VariableDeclarator' && !/Function|Call|Class|Tagged/.test(node.init?.type ?? '')
      ? node.id
      : node.type === 'ObjectPattern'
        ? node.properties.map((field) => ('value' in field ? field.value : field))
        : []
  return [bound].flat().flatMap((pattern) => {
    const id = pattern.type === 'AssignmentPattern' ? pattern.left : pattern
    return id.type === 'Identifier' && /^[A-Z]/.test(id.name) ? id.name : []
  })
}

/** Undefined for `<Menu.Item>`. */
function writtenTag({ openingElement: { name } }: JSXElement): string | undefined {
  return name.type === 'JSXIdentifier' ? name.name : undefined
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

/** Whether the JSX spells out something that sets the element apart: its name, its text or a prop's text. */
function spellsOut(element: JSXElement, { name, props, children, firstText }: ElementShape): boolean {
  const texts = [...element.children, ...element.openingElement.attributes].flatMap((node) => {
    if (node.type === 'JSXText') return collapse(node.value)
    return node.type === 'JSXAttribute' && node.value?.type === 'StringLiteral'
      ? collapse(node.value.value)
      : []
  })
  const live = [children, firstText, ...Object.values(props)].map(
    (value) => typeof value === 'string' && collapse(value),
  )
  return (
    (name !== undefined && writtenTag(element) === name) || texts.some((text) => text && live.includes(text))
  )
}

export interface JsxQuery {
  /** No tag stands for any component. */
  tag?: string
  shape: ElementShape
  /** The line that React gives. */
  claimed?: number
  /** The file is only that of the component, whose JSX a function from another file may have made. */
  isComponentFile?: boolean
}

/**
 * The line of the JSX that made an element. React's own is out of date once it has reused the element for
 * another branch or after a hot update, so it is held against the code. 'no-jsx': there is nothing to hold it against.
 */
export async function jsxLine(
  text: string,
  file: string,
  { tag, shape, claimed, isComponentFile }: JsxQuery,
): Promise<number | 'no-jsx' | undefined> {
  const nodes = await parseNodes(text, file)
  const elements = nodes.filter((node) => node.type === 'JSXElement')
  if (!elements.length) return 'no-jsx'
  const variableTags = nodes.flatMap(variableTag)
  const tagged = elements.filter((element) => {
    const written = writtenTag(element) ?? ''
    return tag === undefined ? !/^[a-z]/.test(written) : written === tag || variableTags.includes(written)
  })
  const lineOf = (element: JSXElement): number | undefined => element.loc?.start.line
  const fitting = tagged.filter((element) => makes(element, shape))
  // Nothing fits where a library has cloned the element with more props.
  if ((fitting.length ? fitting : tagged).map(lineOf).includes(claimed)) return claimed
  const [only, other] = fitting
  return only && !other && (!isComponentFile || spellsOut(only, shape)) ? lineOf(only) : undefined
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
