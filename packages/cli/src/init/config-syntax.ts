import { parse } from '@babel/parser'
import type { Function as FunctionNode, Node, Program, Statement } from '@babel/types'
import { messageOf } from '@reticle/core'
import { UnsafeEdit } from './edit.js'

export const startOf = (node: { start?: number | null }): number => node.start ?? 0
export const endOf = (node: { end?: number | null }): number => node.end ?? 0

export function parseConfig(text: string): Program {
  try {
    return parse(text, { sourceType: 'unambiguous', plugins: ['typescript', 'deprecatedImportAssert'] })
      .program
  } catch (error) {
    throw new UnsafeEdit(`it does not parse: ${messageOf(error)}`)
  }
}

/** Every node at or below `value`, going no deeper where `stopAt` says so. */
export function* nodesOf(value: unknown, stopAt: (node: Node) => boolean = () => false): Generator<Node> {
  if (typeof value !== 'object' || value === null) return
  if ('type' in value) {
    yield value as Node
    if (stopAt(value as Node)) return
  }
  for (const [key, child] of Object.entries(value)) {
    if (key !== 'loc' && !key.endsWith('Comments')) yield* nodesOf(child, stopAt)
  }
}

export function isFunction(node: Node): node is FunctionNode {
  return /^(ArrowFunctionExpression|FunctionExpression|FunctionDeclaration|ObjectMethod)$/.test(node.type)
}

function isModuleExports(node: Node, text: string): boolean {
  return node.type === 'MemberExpression' && text.slice(startOf(node), endOf(node)) === 'module.exports'
}

function exportedBy(statement: Statement, text: string): Node | undefined {
  if (statement.type === 'ExportDefaultDeclaration') return statement.declaration
  if (statement.type === 'TSExportAssignment') return statement.expression
  if (statement.type !== 'ExpressionStatement' || statement.expression.type !== 'AssignmentExpression')
    return undefined
  const { left, right } = statement.expression
  return isModuleExports(left, text) ? right : undefined
}

/** The last one counts: a tool's installer may wrap `module.exports` again further down. */
export function exportedConfig(program: Program, text: string): Node {
  const exported = program.body.flatMap((statement) => exportedBy(statement, text) ?? []).at(-1)
  if (!exported) throw new UnsafeEdit('it has no plain "export default" or "module.exports"')
  const isUsedLater = [...nodesOf(program)].some(
    (node) => startOf(node) >= endOf(exported) && isModuleExports(node, text),
  )
  if (isUsedLater) throw new UnsafeEdit('it goes on to use "module.exports" after setting it')
  return exported
}

/** What a name stands for, when the file gives it exactly one meaning. */
function valueOf(name: string, program: Program): Node | undefined {
  const values = [...nodesOf(program)].flatMap((node): (Node | null | undefined)[] => {
    const isNamed = (id?: Node | null): boolean => id?.type === 'Identifier' && id.name === name
    if (node.type === 'VariableDeclarator' && isNamed(node.id)) return [node.init]
    if (node.type === 'FunctionDeclaration' && isNamed(node.id)) return [node]
    if (node.type !== 'AssignmentExpression') return []
    // `config.plugins = …` would undo the edit.
    const { left } = node
    const setsPlugins =
      left.type === 'MemberExpression' &&
      isNamed(left.object) &&
      left.property.type === 'Identifier' &&
      left.property.name === 'plugins'
    return isNamed(left) || setsPlugins ? [undefined] : []
  })
  return values.length === 1 ? (values[0] ?? undefined) : undefined
}

function onlyResult(node: FunctionNode): Node | undefined {
  if (node.body.type !== 'BlockStatement') return node.body
  const returns = [...nodesOf(node.body, isFunction)].filter((each) => each.type === 'ReturnStatement')
  return returns.length === 1 ? (returns[0]?.argument ?? undefined) : undefined
}

function stepInto(node: Node, program: Program): Node | undefined {
  if (node.type === 'TSAsExpression' || node.type === 'TSSatisfiesExpression') return node.expression
  if (node.type === 'Identifier') return valueOf(node.name, program)
  if (isFunction(node)) return onlyResult(node)
  if (node.type !== 'CallExpression') return undefined
  const { callee } = node
  if (callee.type === 'Identifier') {
    // These hand on their argument, or join its plugins to those of the others.
    return /^(defineConfig|defineNuxtConfig|mergeConfig|merge)$/.test(callee.name)
      ? node.arguments.at(-1)
      : undefined
  }
  const isFilter =
    callee.type === 'MemberExpression' &&
    callee.property.type === 'Identifier' &&
    callee.property.name === 'filter'
  return isFilter ? callee.object : undefined
}

/** Follows names, casts, functions and `defineConfig` to the literal that they stand for. */
export function literalOf(start: Node, program: Program): Node {
  const seen = new Set<Node>()
  let node = start
  for (let next: Node | undefined = start; next && !seen.has(next); next = stepInto(node, program)) {
    seen.add((node = next))
  }
  return node
}
