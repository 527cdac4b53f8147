import * as z from 'zod'
import { scalarText, text, textOrEmpty } from './traits.js'

const DATE_TIME = /^(\d{4})-(\d\d)-(\d\d)([T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?$/
const DURATION = /^\+(\d{1,9}(\.\d+)?(ms|s|m|h|d) ?)+$/
const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 }
const LONGEST_MOVE_DAYS = 36_500

/** `Date` itself takes 30 February for a day in March. */
function isDateTime(value: string): boolean {
  const [, year = 0, month = 0, day] = DATE_TIME.exec(value)?.map(Number) ?? []
  return new Date(Date.UTC(year, month - 1, day)).getUTCDate() === day && !Number.isNaN(Date.parse(value))
}

/** The milliseconds in "+90s" or "+1h30m"; undefined for any other text. */
export function durationOf(value: string): number | undefined {
  if (!DURATION.test(value)) return undefined
  const parts = [...value.matchAll(/([\d.]+)([a-z]+)/g)]
  const unitMs = (unit = ''): number => UNIT_MS[unit as keyof typeof UNIT_MS]
  return Math.round(parts.reduce((sum, [, amount, unit]) => sum + Number(amount) * unitMs(unit), 0))
}

const A_DATE = 'a date and time such as "2030-12-31T23:59"'
/** A variable is checked once it has its value. */
const isVariable = (value: string): boolean => value.startsWith('${var.')

export const timeSchema = text.refine((value) => isVariable(value) || isDateTime(value), `must be ${A_DATE}`)

export const clockValueSchema = scalarText
  .refine(
    (value) => isVariable(value) || isDateTime(value) || durationOf(value) !== undefined,
    `must be a time to move on by, such as "+90s", "+11m", "+2h" or "+3d", or ${A_DATE}`,
  )
  .refine(
    (value) => (durationOf(value) ?? 0) <= LONGEST_MOVE_DAYS * UNIT_MS.d,
    `the clock moves by at most ${LONGEST_MOVE_DAYS} days`,
  )

const changeable = {
  colorScheme: z.enum(['light', 'dark', 'no-preference']).optional(),
  reducedMotion: z.enum(['reduce', 'no-preference']).optional(),
  offline: z.boolean().optional(),
}

/** What a step can change in a tab that is open. */
export const conditionsSchema = z
  .strictObject(changeable)
  .refine((given) => Object.keys(given).length > 0, 'give "colorScheme", "reducedMotion" or "offline"')

export const emulateSchema = z.strictObject({
  ...changeable,
  time: timeSchema.optional(),
  device: text.optional().describe('Such as iPhone 15'),
  locale: text.optional(),
  timezoneId: text.optional(),
  permissions: z.array(text).optional(),
  httpCredentials: z.strictObject({ username: scalarText, password: textOrEmpty }).optional(),
})

export type Conditions = z.infer<typeof conditionsSchema>
export type Emulate = z.infer<typeof emulateSchema>
