// Reads a source file into the parts that can run, its functions and its imports.
import { createHash } from 'node:crypto'
import { createRequire } from 'node:module'
import type { Function as FunctionNode, Node } from '@babel/types'
import { withoutQuery } from '@reticle/core'
import { LRUCache } from 'lru-cache'
import type { Span } from '../browser/coverage.js'

export const CODE_FILE = /\.([cm]?[jt]sx?|vue|svelte)$/
export const COMPONENT_FILE = /\.(vue|svelte)$/

/** A function, a component's markup, or the top level of the file. */
export interface Unit {
  /** Differs when its own code does. An edit to a function inside it leaves it as it is. */
  hash: string
  /** Code that runs only if the unit has. With none, it counts as run whenever its parent does. */
  parts: Span[]
  parent?: Unit
  isMarkup?: boolean
}

export interface FileStructure {
  /** For each line that can run, from 1: the statements, branches and function bodies that it belongs to. */
  lines: Map<number, Span[]>
  /** The lines of a Vue or Svelte template that are more than a closing tag. */
  markup: Map<number, Span>
  /** The lines of its `<style>` blocks. */
  styleLines: number[]
  /** The top level comes first, and a parent before its children. */
  units: Unit[]
  imports: string[]
  /** Files that it names without importing their code, as it does a worker's. */
  references: string[]
  directives: string[]
  hasJsx: boolean
  hasTypes: boolean
}

const FUNCTION =
  /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Object|Class|ClassPrivate)Method)$/
const STATEMENT = /(Statement|^VariableDeclaration|^ClassDeclaration|^TSEnumDeclaration)$/
const WRAPPER = /^(TS(As|Satisfies|NonNull|Instantiation)Expression|TSTypeAssertion|TypeCastExpression)$/
const NEVER_RUNS =
  /^(Import(Declaration)|ExportAll|ExportSpecifier|TS(?!Enum|Module|ParameterProperty|ExportAssignment)|Type(Alias|Annotation|Parameter)|Interface|Declare|OpaqueType|JSXClosing|JSXEmpty|EmptyStatement)/
const NO_CODE = new Set(['loc', 'extra', 'directives', 'implements', 'source', 'interpreter'])
const LEAF = /(Identifier|Literal|TemplateElement|JSXText|ThisExpression|JSXOpeningFragment)$/
const BLOCKS = /<!--[^]*?-->|<(script|style)\b((?:"[^"]*"|'[^']*'|[^>"'])*)>([^]*?)<\/\1\s*>/g

const blank = (text: string): string => text.replace(/[^\n]/g, ' ')
const spanOf = ({ start, end }: Node): Span => [start ?? 0, end ?? 0]
const isFunction = (node: Node): node is FunctionNode => FUNCTION.test(node.type)
const isNode = (value: unknown): value is Node =>
  typeof value === 'object' && value !== null && 'type' in value

function hashOf(...parts: string[]): string {
  return createHash('sha1').update(parts.join('\0')).digest('base64url').slice(0, 11)
}

function unwrapped(node: Node): Node {
  return WRAPPER.test(node.type) && 'expression' in node && isNode(node.expression)
    ? unwrapped(node.expression)
    : node
}

function neverRuns(node: Node): boolean {
  return NEVER_RUNS.test(node.type) || ('declare' in node && Boolean(node.declare))
}

/** What runs first when a body or a branch does. V8 counts a function's header with its body, so that is no sign. */
function entryOf(given: Node | null | undefined): Node | undefined {
  const node = given && unwrapped(given)
  if (!node || isFunction(node) || neverRuns(node) || node.type === 'ClassDeclaration') return undefined
  return node.type === 'BlockStatement' ? node.body.map(entryOf).find(Boolean) : node
}

/** The children that V8 counts by themselves, beside statements. */
function branchesOf(node: Node): (Node | null | undefined)[] {
  if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate]
  if (node.type === 'LogicalExpression') return [node.right]
  if (node.type === 'ExportDefaultDeclaration') return [node.declaration]
  if (node.type === 'ClassProperty' || node.type === 'ClassPrivateProperty') return [node.value]
  return isFunction(node) ? [node.body] : []
}

interface OpenUnit extends Unit {
  spans: Span[]
  holes: Span[]
  place: number
}

class Reader {
  readonly structure: FileStructure = {
    lines: new Map(),
    markup: new Map(),
    styleLines: [],
    units: [],
    imports: [],
    references: [],
    directives: [],
    hasJsx: false,
    hasTypes: false,
  }
  readonly top: OpenUnit = { hash: '', parts: [], spans: [], holes: [], place: 0 }
  readonly #units = [this.top]
  readonly #imported = new Set<string>()
  readonly #used = new Set<string>()

  read(node: Node, part: Span | undefined, unit: OpenUnit, isBranch = false): void {
    this.#noteImport(node)
    this.structure.hasTypes ||= /^(Type|Interface|Declare)/.test(node.type)
    if (unwrapped(node) !== node) return this.read(unwrapped(node), part, unit, isBranch)
    if (neverRuns(node)) return
    const line = node.loc?.start.line ?? 0
    if (isFunction(node)) {
      const entry = entryOf(node.body)
      part = entry ? spanOf(entry) : part
      unit = this.#open(node, unit)
      this.#mark(line, part)
    } else if ((isBranch || STATEMENT.test(node.type)) && entryOf(node) === node) {
      part = spanOf(node)
      unit.parts.push(part)
      this.#mark(line, part)
    } else if (node.type === 'CatchClause' || node.type === 'SwitchCase') {
      const entry =
        node.type === 'CatchClause' ? entryOf(node.body) : node.consequent.map(entryOf).find(Boolean)
      part = entry && spanOf(entry)
      this.#mark(line, part)
    } else if (LEAF.test(node.type)) this.#markLeaf(node, line, part)

    const branches = branchesOf(node)
    for (const [key, value] of Object.entries(node)) {
      if (NO_CODE.has(key) || typeof value !== 'object') continue
      for (const child of [value].flat())
        if (isNode(child)) this.read(child, part, unit, branches.includes(child))
    }
  }

  /** What a function imports, or uses of the imports, decides whether the whole module loads. */
  finish(text: string, markup?: string): FileStructure {
    const { structure } = this
    const linked = [...structure.imports, ...structure.references, ...this.#imported].filter(
      (name) => !this.#imported.has(name) || this.#used.has(name),
    )
    for (const unit of this.#units) {
      const bounds = [unit.spans, unit.holes].flat(2).sort((a, b) => a - b)
      const own = bounds.flatMap((start, index) => (index % 2 ? [] : text.slice(start, bounds[index + 1])))
      unit.hash = unit.parent
        ? hashOf(unit.parent.hash, String(unit.place), ...own)
        : hashOf(...own, ...linked)
    }
    structure.units = [...this.#units]
    if (markup !== undefined)
      structure.units.push({ hash: hashOf(markup), parts: [], parent: this.top, isMarkup: true })
    return structure
  }

  #open(node: FunctionNode, parent: OpenUnit): OpenUnit {
    const body = spanOf(node.body)
    // Its name stays with the parent, where it is a binding or a key.
    const hole: Span = node.params[0] ? [spanOf(node.params[0])[0], body[1]] : body
    const unit = { hash: '', parts: [], parent, spans: [hole], holes: [], place: parent.holes.push(hole) }
    this.#units.push(unit)
    return unit
  }

  #mark(line: number, part: Span | undefined): void {
    if (!part) return
    const parts = this.structure.lines.get(line) ?? []
    if (!parts.some(([start, end]) => start === part[0] && end === part[1])) parts.push(part)
    this.structure.lines.set(line, parts)
  }

  #markLeaf(node: Node, line: number, part: Span | undefined): void {
    if ('name' in node && typeof node.name === 'string') this.#used.add(node.name)
    if (node.type.startsWith('JSX')) this.structure.hasJsx ||= node.type !== 'JSXText'
    const text = node.type === 'JSXText' ? node.value : node.type === 'TemplateElement' ? node.value.raw : '.'
    for (const [index, words] of text.split('\n').entries()) if (words.trim()) this.#mark(line + index, part)
  }

  #noteImport(node: Node): void {
    const { imports, references, directives } = this.structure
    if (node.type === 'Program') directives.push(...node.directives.map(({ value }) => value.value))
    const isTyped = (some: object): boolean =>
      ('importKind' in some && some.importKind === 'type') ||
      ('exportKind' in some && some.exportKind === 'type')
    const specifiers = node.type === 'ImportDeclaration' ? node.specifiers : []
    for (const { local } of specifiers) this.#imported.add(local.name)
    const isCall = node.type === 'CallExpression' || node.type === 'NewExpression'
    const callee = isCall ? (node.callee.type === 'Identifier' ? node.callee.name : node.callee.type) : ''
    const named = 'source' in node ? node.source : isCall ? node.arguments[0] : undefined
    if (named?.type !== 'StringLiteral' || isTyped(node) || (specifiers.length && specifiers.every(isTyped)))
      return
    const isImport = !isCall || callee === 'Import' || callee === 'require'
    if (isImport && !named.value.includes('?')) imports.push(named.value)
    else if (isImport || (/^(URL|Worker|SharedWorker)$/.test(callee) && CODE_FILE.test(named.value)))
      references.push(withoutQuery(named.value))
  }
}

function parseCode(code: string, language: string): Node {
  // Loaded on first need, since a daemon may never see a change.
  const { parse } = createRequire(import.meta.url)('@babel/parser') as typeof import('@babel/parser')
  const typed = /ts/.test(language) ? 'typescript' : 'flow'
  return parse(code, {
    sourceType: 'unambiguous',
    attachComment: false,
    allowAwaitOutsideFunction: true,
    allowUndeclaredExports: true,
    plugins: [typed, 'decorators-legacy', ...(language.endsWith('ts') ? [] : (['jsx'] as const))],
  }).program
}

function readComponent(text: string, reader: Reader): FileStructure {
  for (const { 0: whole, 1: tag, 2: attributes = '', 3: code = '', index } of text.matchAll(BLOCKS)) {
    if (tag) reader.top.spans.push([index, index + whole.length])
    const before = blank(text.slice(0, index + `<${tag}${attributes}>`.length))
    const firstLine = before.split('\n').length
    if (tag === 'style')
      reader.structure.styleLines.push(...code.split('\n').map((_text, line) => firstLine + line))
    if (tag !== 'script') continue
    reader.read(
      parseCode(before + code, /lang=["']?(\w+)/.exec(attributes)?.[1] ?? 'js'),
      undefined,
      reader.top,
    )
  }
  let start = 0
  for (const [index, line] of text.replace(BLOCKS, blank).split('\n').entries()) {
    const content = line.replace(/<\/[\w.:-]*>?|\{\/\w+}|\{:else}|^<template>|\/?>/g, '')
    if (content.trim()) reader.structure.markup.set(index + 1, [start, start + line.length])
    start += line.length + 1
  }
  return reader.finish(text, text.replace(BLOCKS, ''))
}

function readStructure(name: string, text: string): FileStructure | undefined {
  const reader = new Reader()
  try {
    if (COMPONENT_FILE.test(name)) return readComponent(text, reader)
    reader.top.spans.push([0, text.length])
    reader.read(parseCode(text, name.slice(name.lastIndexOf('.') + 1)), undefined, reader.top)
    return reader.finish(text)
  } catch {
    return undefined
  }
}

const known = new LRUCache<string, { structure?: FileStructure; size: number }>({
  maxSize: 8 * 1024 * 1024,
  sizeCalculation: ({ size }) => size + 100,
})

/** Undefined for a file that is no code, and for one that does not parse. `id` stands for the text. */
export function structureOf(
  name: string,
  { id, text }: { id: string; text?: string },
): FileStructure | undefined {
  if (text === undefined || !CODE_FILE.test(name)) return undefined
  const key = `${id} ${name}`
  const entry = known.get(key) ?? { structure: readStructure(name, text), size: text.length }
  known.set(key, entry)
  return entry.structure
}
