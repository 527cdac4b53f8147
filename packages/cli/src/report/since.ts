import { ReticleError } from '@reticle/core'

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 }

function dateOf(text: string): number {
  const [, day, time = '00:00'] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d.*))?$/.exec(text) ?? []
  // Date.parse takes 30 February for a day in March.
  const isDay = day && new Date(`${day}T00:00Z`).toJSON()?.startsWith(day)
  return isDay ? Date.parse(`${day}T${time.replace(' ', '')}`) : NaN
}

/** An age such as `2h`, or a date that is local unless it names a zone, in epoch milliseconds. */
export function parseSince(given: string, now = Date.now()): number {
  const text = given.trim()
  const [, count, unit = ''] = /^(\d+(?:\.\d+)?) ?([smhdw])$/.exec(text) ?? []
  const since = count ? Math.max(0, now - Number(count) * (UNIT_MS[unit] ?? NaN)) : dateOf(text)
  if (since <= now) return Math.floor(since)
  throw new ReticleError(
    'INVALID_ARGUMENT',
    `--since is ${JSON.stringify(given)}, which is ${since > now ? 'in the future' : 'no time'}.`,
    'Give an age such as 90m, 2h or 3d, or a date such as 2026-03-01 or 2026-03-01T09:00.',
  )
}
