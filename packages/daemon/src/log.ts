import { appendFileSync, renameSync, statSync } from 'node:fs'
import { LIMITS, SecretMasker } from '@reticle/core'

const LINE_CHARACTERS = 4000

/** What JSON leaves as it is, though a terminal or an editor would obey it. */
const STEERING = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`

export type Log = (event: string, details?: Record<string, unknown>) => void

/** One JSON line an event, so that text from a page stays text. At half the cap the file becomes `<file>.1`. */
export function openLog(file: string, echo?: (line: string) => void): Log {
  const secrets = new SecretMasker()
  return (event, details) => {
    const entry = JSON.stringify(
      { at: new Date().toISOString(), event, ...secrets.json(details) },
      (_key, value: unknown) => (typeof value === 'string' ? value.slice(0, LINE_CHARACTERS) : value),
    )
    const line = `${entry.replace(STEERING, escaped)}\n`
    echo?.(line)
    try {
      const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0
      if (size + Buffer.byteLength(line) > LIMITS.logBytes / 2) renameSync(file, `${file}.1`)
      appendFileSync(file, line, { mode: 0o600 })
    } catch {
      // A full disk costs log lines, never a call, and there is nowhere else to say so.
    }
  }
}
