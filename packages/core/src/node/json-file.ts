import { readFileSync, statSync } from 'node:fs'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser'
import { isReticleError, messageOf, ReticleError } from '../errors.js'
import { decodeMessage } from '../json.js'
import { LIMITS } from '../limits.js'
import { versionedSchema } from '../schema/flow.js'
import { readInput } from '../schema/parse.js'
import * as z from 'zod'

/** Editors on Windows write UTF-16 and byte-order marks. Throws on bytes that would read as other words. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
}

export interface ReadOptions {
  /** The newest format that the schema describes. A later one is refused as that, whatever else has changed in it. */
  version?: number
  /** For a file that a program wrote: it may be of any size and depth, and an empty list in it is a value. */
  asWritten?: boolean
}

function nearestNode(root: Node, path: PropertyKey[]): Node {
  const location = path.map((key) => (typeof key === 'number' ? key : String(key)))
  return findNodeAtLocation(root, location) ?? nearestNode(root, path.slice(0, -1))
}

function linesBefore(text: string, offset: number): string[] {
  return text.slice(0, offset).split(/\r\n|\r|\n/)
}

function refusal(file: string, text: string, offset: number, cause: string): ReticleError {
  const lines = linesBefore(text, offset)
  const place = `${file}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`
  return new ReticleError(
    'INVALID_CONFIG',
    `${place}: ${cause}`,
    'Correct the file, save it as UTF-8 and try again.',
  )
}

/** JSON keeps the last of two equal keys, which would silently drop what the first one says. */
function repeatedKey(node: Node): Node | undefined {
  const keys =
    node.type === 'object' ? (node.children ?? []).flatMap(({ children }) => children?.[0] ?? []) : []
  const seen = new Set<unknown>()
  let repeated = keys.find(({ value }) => seen.has(value) || !seen.add(value))
  for (const child of node.children ?? []) repeated ??= repeatedKey(child)
  return repeated
}

/** A checkout may hold a link to a pipe or a device, and reading one would never end. */
function readBytes(file: string, mostBytes: number): Buffer {
  try {
    const stats = statSync(file)
    if (!stats.isFile()) throw new Error('it is not a regular file.')
    if (stats.size <= mostBytes) return readFileSync(file)
    const message = `${file} has ${stats.size} bytes; the limit is ${mostBytes} (fileBytes).`
    throw new ReticleError('LIMIT_EXCEEDED', message, 'Make the file smaller.')
  } catch (cause) {
    if (isReticleError(cause)) throw cause
    const hint = 'Check that it is a file and that you may read it.'
    throw new ReticleError('STORAGE_FAILED', `Cannot read ${file}: ${messageOf(cause)}`, hint, { cause })
  }
}

function readText(file: string, mostBytes: number = LIMITS.fileBytes): string {
  const bytes = readBytes(file, mostBytes)
  try {
    return decodeText(bytes)
  } catch (cause) {
    throw new ReticleError('INVALID_CONFIG', `${file} is neither UTF-8 nor UTF-16.`, 'Save it as UTF-8.', {
      cause,
    })
  }
}

/** Reads JSON that people edit: UTF-8 or UTF-16, comments, trailing commas. Errors name file, place and cause. */
export function readJsonFile<Schema extends z.ZodType>(
  file: string,
  schema: Schema,
  { version, asWritten }: ReadOptions = {},
): z.infer<Schema> {
  const exact = asWritten ? decodeMessage(schema, readText(file, Infinity)) : undefined
  return exact ?? readJsonDocument(file, schema, version).value
}

/** Like `readJsonFile`, and can say on which line a part of the value begins. */
export function readJsonDocument<Schema extends z.ZodType>(
  file: string,
  schema: Schema,
  version = Infinity,
): { value: z.infer<Schema>; lineOf(path: PropertyKey[]): number } {
  const text = readText(file)
  const errors: ParseError[] = []
  let tree: Node | undefined
  let value: unknown
  let repeated: Node | undefined
  try {
    tree = parseTree(text, errors, { allowTrailingComma: true })
    value = tree && getNodeValue(tree)
    repeated = tree && repeatedKey(tree)
  } catch {
    throw refusal(file, text, 0, 'it nests too deeply.')
  }
  const [error] = errors
  if (error || !tree) {
    const cause = error
      ? printParseErrorCode(error.error)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase()
      : 'empty'
    throw refusal(file, text, error?.offset ?? 0, `not valid JSON (${cause}).`)
  }
  // Files that are not Reticle's, such as package.json, are read loosely and may repeat what they like.
  const isOurs = schema instanceof z.ZodObject && schema.def.catchall instanceof z.ZodNever
  if (repeated && isOurs)
    throw refusal(file, text, repeated.offset, `${JSON.stringify(repeated.value)} is given twice.`)
  const known = version === Infinity ? undefined : readInput(versionedSchema(version), value)
  const reading = known?.ok === false ? known : readInput(schema, value)
  const lineOf = (path: PropertyKey[]): number => linesBefore(text, nearestNode(tree, path).offset).length
  if (reading.ok) return { value: reading.value, lineOf }
  throw refusal(file, text, nearestNode(tree, reading.path).offset, reading.message)
}

/** For a file that Reticle writes and can do without: undefined if it is missing, half-written or of another shape. */
export function readIfValid<Schema extends z.ZodType>(
  file: string,
  schema: Schema,
): z.infer<Schema> | undefined {
  try {
    return readJsonFile(file, schema, { asWritten: true })
  } catch {
    return undefined
  }
}
