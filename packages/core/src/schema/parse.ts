import * as z from 'zod'
import { ReticleError } from '../errors.js'
import { LIMITS } from '../limits.js'
import { explainIssue, formatPath } from './explain.js'
import { normalize, type CountEntries } from './normalize.js'

const ISSUES_SHOWN = 3

export type Reading<Value> =
  { ok: true; value: Value } | { ok: false; message: string; path: PropertyKey[]; overLimit: boolean }

export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((child) => nestsDeeperThan(child, levels - 1))
}

class TooManyEntries extends Error {
  readonly path: PropertyKey[]

  constructor(message: string, path: PropertyKey[]) {
    super(message)
    this.path = path
  }
}

/** zod would look at the length of a list only after it has validated every entry. */
function countUpTo(mostValues: number): CountEntries {
  let values = 0
  return (entries, schema, path) => {
    const { maximum = Infinity } = schema._zod.bag as { maximum?: number }
    if (schema instanceof z.ZodArray && entries > maximum)
      throw new TooManyEntries(`${formatPath(path)} has ${entries} entries; the limit is ${maximum}.`, path)
    values += entries
    if (values > mostValues)
      throw new TooManyEntries(`The input has too many fields and entries; the limit is ${mostValues}.`, path)
  }
}

/** Reads what a model or a person wrote, and on failure says where and why in their terms. */
export function readInput<Schema extends z.ZodType>(
  schema: Schema,
  raw: unknown,
  mostValues = Infinity,
): Reading<z.infer<Schema>> {
  let input: unknown
  try {
    input = normalize(schema, raw, countUpTo(mostValues))
  } catch (error) {
    if (!(error instanceof TooManyEntries)) throw error
    return { ok: false, message: error.message, path: error.path, overLimit: true }
  }
  if (nestsDeeperThan(input, LIMITS.nesting)) {
    const message = `The input nests too deeply; the limit is ${LIMITS.nesting} levels.`
    return { ok: false, message, path: [], overLimit: true }
  }
  const parsed = schema.safeParse(input)
  if (parsed.success) return { ok: true, value: parsed.data }

  // A misspelt field explains the missing one that comes with it, so it goes first.
  const isUnknown = (issue: z.core.$ZodIssue): number => Number(issue.code === 'unrecognized_keys')
  const issues = parsed.error.issues.toSorted((a, b) => isUnknown(b) - isUnknown(a)).slice(0, ISSUES_SHOWN)
  const [first] = issues
  return {
    ok: false,
    message: issues.map((issue) => explainIssue(issue, schema, input)).join(' '),
    path: [...(first?.path ?? []), ...(first?.code === 'unrecognized_keys' ? first.keys.slice(0, 1) : [])],
    overLimit: issues.some((issue) => issue.code === 'too_big' && issue.origin === 'array'),
  }
}

export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  raw: unknown,
  hint?: string,
): z.infer<Schema> {
  const reading = readInput(schema, raw, LIMITS.callValues)
  if (reading.ok) return reading.value
  if (reading.overLimit) throw new ReticleError('LIMIT_EXCEEDED', reading.message)
  throw new ReticleError('INVALID_ARGUMENT', reading.message, hint)
}
