import { MASK, type ToolReply } from '@reticle/core'
import type { FlagStore } from './flag-store.js'
import type { StoredFlag } from './stored-flag.js'

/** About 4,000 tokens of JSON. */
const BUDGET_CHARS = 14_000

const sizeOf = (value: object): number => JSON.stringify(value).length

function missingFrom({ steps, missing = [] }: StoredFlag): string[] | undefined {
  // In a check's URL the mask is a glob, which still matches.
  const maskedAt = steps.flatMap(({ expect: _expect, ...step }, index) =>
    JSON.stringify(step).includes(MASK) ? [index] : [],
  )
  const all = maskedAt.length
    ? [...missing, `A secret is masked as ${MASK} in step ${maskedAt.join(', ')}. Put the real text in.`]
    : missing
  return all.length ? all : undefined
}

/** A flag as an agent gets it. One that alone is over the budget points to its file for the rest. */
export function reviewed(store: FlagStore, flag: StoredFlag): Record<string, unknown> {
  const {
    id,
    note,
    url,
    viewport,
    element = null,
    source,
    usedAt,
    steps,
    errors,
    reopened,
    edited,
    resolution,
  } = flag
  const whole = {
    id,
    note,
    url,
    viewport,
    element,
    source,
    usedAt,
    screenshot: flag.hasScreenshot ? store.fileOf(id, 'jpg') : undefined,
    steps,
    missing: missingFrom(flag),
    errors,
    reopened,
    edited,
    earlierResolution: resolution,
  }
  if (sizeOf(whole) <= BUDGET_CHARS) return whole
  const brief = { ...whole, steps: [], leftOut: `Too long to give whole; read ${store.fileOf(id, 'json')}` }
  return sizeOf(brief) <= BUDGET_CHARS
    ? brief
    : {
        id,
        note,
        url: url.slice(0, 500),
        element: null,
        source,
        steps: [],
        errors: [],
        leftOut: brief.leftOut,
      }
}

/** The first flags that fit one reply, and at least one. */
export function withinBudget(store: FlagStore, flags: StoredFlag[]): StoredFlag[] {
  let room = BUDGET_CHARS
  const over = flags.findIndex((flag, index) => (room -= sizeOf(reviewed(store, flag))) < 0 && index > 0)
  return over < 0 ? flags : flags.slice(0, over)
}

export function screenshotOf(store: FlagStore, { id }: StoredFlag): ToolReply['image'] {
  const picture = store.screenshotOf(id)
  return picture && { data: picture.toString('base64'), mimeType: 'image/jpeg' }
}

/** What an agent must supply to replay these flags' steps. */
export function secretVariablesIn(flags: StoredFlag[]): string[] {
  const text = JSON.stringify(flags.map(({ steps }) => steps))
  return [
    ...new Set(
      Array.from(
        text.matchAll(/\$\{var\.((?:PASSWORD|SECRET)(?:_\d+)?)\}/g),
        ([, name]) => `RETICLE_VAR_${name}`,
      ),
    ),
  ]
}
