import type { ArrayExpression, Node, ObjectExpression, Program } from '@babel/types'
import type { Toolchain } from '@reticle/core/node'
import { endOf, exportedConfig, literalOf, nodesOf, parseConfig, startOf } from './config-syntax.js'
import { append, insert, UnsafeEdit, type Insertion, type List } from './edit.js'

const OUR_PLUGINS = /^(@reticle\/(vite|next)|unplugin-reticle\/\w+)$/

const nameFor = ({ id }: Toolchain): string => (id === 'next' ? 'withReticle' : 'reticle')
const bindingFor = ({ id }: Toolchain): string => (id === 'next' ? '{ withReticle }' : 'reticle')
const importPathOf = ({ packageName, plugin }: Toolchain): string =>
  packageName === 'unplugin-reticle' ? `${packageName}/${plugin}` : packageName
/** Nuxt and Astro keep Vite's options inside their own. */
const keysOf = ({ id, plugin }: Toolchain): string[] => (id === plugin ? ['plugins'] : [plugin, 'plugins'])

const mentionsUs = (node: unknown): boolean =>
  [...nodesOf(node)].some((each) => each.type === 'StringLiteral' && OUR_PLUGINS.test(each.value))

/** Whether the config calls the plugin, under whatever name it was imported. */
function callsPlugin(program: Program): boolean {
  const nodes = [...nodesOf(program)]
  const bindings = nodes.flatMap((node): Node[] => {
    if (node.type === 'ImportDeclaration' && mentionsUs(node.source)) return node.specifiers
    return node.type === 'VariableDeclarator' && mentionsUs(node.init) ? [node.id] : []
  })
  const namesIn = (node: unknown): string[] =>
    [...nodesOf(node)].flatMap((each) => (each.type === 'Identifier' ? each.name : []))
  const names = namesIn(bindings)
  return nodes.some((node) => {
    if (node.type !== 'CallExpression') return false
    // Handed to a function that applies it, as in `composePlugins(withNx, withReticle)`.
    const handed = node.arguments.filter(({ type }) => type === 'Identifier' || type === 'ArrayExpression')
    return mentionsUs(node.callee) || namesIn([node.callee, handed]).some((name) => names.includes(name))
  })
}

function importInsertion(text: string, program: Program, toolchain: Toolchain): Insertion {
  const isModule = program.body.some(({ type }) => /^(Import|Export)/.test(type))
  const isRequire = (node: Node): boolean =>
    /^(const|let|var) [^=]+= *require\(/.test(text.slice(startOf(node)))
  const isLoading = (node: Node): boolean => (isModule ? node.type === 'ImportDeclaration' : isRequire(node))
  const others = program.body.findIndex((node) => !isLoading(node))
  const last = program.body[others - 1]
  const firstString = [...nodesOf(program.body)].find(({ type }) => type === 'StringLiteral')
  const quote = firstString ? text[startOf(firstString)] : "'"
  const semicolon = program.body.some((node) => text[endOf(node) - 1] === ';') ? ';' : ''
  const from = `${quote}${importPathOf(toolchain)}${quote}`
  const binding = bindingFor(toolchain)
  const line =
    (isModule ? `import ${binding} from ${from}` : `const ${binding} = require(${from})`) + semicolon
  if (last) {
    const rest = /^[ \t]*(\/\/.*)?(?=[\r\n])/.exec(text.slice(endOf(last)))?.[0]
    return { at: endOf(last) + (rest?.length ?? 0), text: rest === undefined ? `\n${line}\n` : `\n${line}` }
  }
  // A JSDoc type stays with the statement that it describes.
  const first = program.body[0]
  const doc = first?.leadingComments?.findLast(({ value }) => value.includes('@type'))
  return { at: startOf(doc ?? first ?? {}), text: `${line}\n\n` }
}

function listOf(node: ArrayExpression | ObjectExpression): List {
  const last = (node.type === 'ArrayExpression' ? node.elements : node.properties).findLast(Boolean)
  return {
    open: startOf(node),
    close: endOf(node) - 1,
    last: last ? { start: startOf(last), end: endOf(last) } : undefined,
  }
}

/** The source of the property that holds the plugin at the end of these keys. */
function propertyFor([key, ...inner]: string[]): string {
  return inner.length ? `${key}: { ${propertyFor(inner)} }` : `${key}: [reticle()]`
}

function listPlugin(text: string, program: Program, holder: Node, keys: string[]): Insertion[] {
  const [key, ...inner] = keys
  const value = literalOf(holder, program)
  if (key === undefined) {
    if (value.type !== 'ArrayExpression') throw new UnsafeEdit('its plugins are not a plain array')
    return append(text, listOf(value), 'reticle()')
  }
  if (value.type !== 'ObjectExpression') throw new UnsafeEdit('its config is not one plain object')
  const setter = value.properties.findLast(
    (property) =>
      property.type === 'SpreadElement' ||
      text.slice(startOf(property.key), endOf(property.key)).replace(/["']/g, '') === key,
  )
  if (!setter) return append(text, listOf(value), propertyFor(keys))
  if (setter.type !== 'ObjectProperty') throw new UnsafeEdit('its plugins may come from another object')
  return listPlugin(text, program, setter.value, inner)
}

function wrapConfig(text: string, program: Program): Insertion[] {
  const config = exportedConfig(program, text)
  const name = config.type === 'FunctionDeclaration' ? config.id?.name : undefined
  const uses = [...nodesOf(program)].filter((node) => node.type === 'Identifier' && node.name === name)
  if (uses.length > 1) throw new UnsafeEdit(`it uses the function ${name} that it exports`)
  return [
    { at: startOf(config), text: 'withReticle(' },
    { at: endOf(config), text: ')' },
  ]
}

/** Only ever inserts, so the rest of the file stays byte for byte. */
export function addPlugin(text: string, toolchain: Toolchain): string {
  const program = parseConfig(text)
  if (callsPlugin(program)) return text
  const name = nameFor(toolchain)
  if (mentionsUs(program)) throw new UnsafeEdit('it imports the plugin but never calls it')
  if ([...nodesOf(program)].some((node) => node.type === 'Identifier' && node.name === name)) {
    throw new UnsafeEdit(`it already uses the name ${name}`)
  }
  const call =
    toolchain.id === 'next'
      ? wrapConfig(text, program)
      : listPlugin(text, program, exportedConfig(program, text), keysOf(toolchain))
  const edited = insert(text, [importInsertion(text, program, toolchain), ...call])
  parseConfig(edited)
  return edited
}

/** A whole config, which also serves as the lines to add by hand. */
export function newConfig(toolchain: Toolchain): string {
  const config = toolchain.id === 'next' ? 'withReticle({})' : `{ ${propertyFor(keysOf(toolchain))} }`
  return `import ${bindingFor(toolchain)} from '${importPathOf(toolchain)}'\n\nexport default ${config}\n`
}
