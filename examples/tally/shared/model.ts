export const TRIP_COOKIE = 'tally_trip'
export const PEOPLE = ['Ana', 'Bo', 'Cy']
export const CATEGORIES = ['Food', 'Fun', 'Stay', 'Travel']
export const CURRENCIES = ['EUR', 'GBP', 'USD']

export interface Draft {
  title: string
  cents: number
  category: string
  paidBy: string
}

export interface Expense extends Draft {
  id: number
  /** Everyone has paid their share back, so it can no longer be deleted. */
  settled: boolean
}

export interface Settings {
  name: string
  currency: string
}

export interface Message {
  id: string
  author: string
  text: string
}

/** What a server action answers. A refusal is a value, since Next hides the message of what is thrown. */
export interface Outcome {
  error?: string
  field?: keyof Draft
}

export type ChatEvent = { type: 'posted'; message: Message } | { type: 'refused'; id: string; reason: string }

/** One line of a streamed answer, which ends with `done` or `error`. */
export type AnswerEvent =
  { type: 'text'; text: string } | { type: 'done' } | { type: 'error'; message: string }
