import * as z from 'zod'
import { messageOf } from '../errors.js'
import { LIMITS } from '../limits.js'

/** A JavaScript regular expression, bare or as `/…/i`. Throws a SyntaxError. Compiling is quick; matching may not be. */
export function compilePattern(pattern: string): RegExp {
  const [, source = pattern, given = ''] = /^\/(.+)\/([gimsu]*)$/s.exec(pattern) ?? []
  const flags = given.replace('g', '')
  // Without the flag, `\p{L}` would silently mean the text "p{L}".
  return new RegExp(source, /\\[pP]\{/.test(source) && !flags.includes('u') ? `${flags}u` : flags)
}

export const patternSchema = z
  .string()
  .max(LIMITS.patternChars)
  .superRefine((pattern, context) => {
    try {
      compilePattern(pattern.replace(/\$\{(unique|var\.\w+)\}/g, 'x'))
    } catch (error) {
      context.addIssue(
        `must be a JavaScript regular expression, such as "^[0-9]+ items$" or "/saved/i" (${messageOf(error)})`,
      )
    }
  })
