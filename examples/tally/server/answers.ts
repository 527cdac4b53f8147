import { setTimeout as delay } from 'node:timers/promises'
import { CATEGORIES, type AnswerEvent } from '@/shared/model'
import { formatMoney, totalOf } from '@/shared/money'
import type { Trip } from './trips'

/** These stand for a language model's pace, and for the write that ends its answer. */
const WORD_MS = 25
const SAVE_MS = 400
const MAX_QUESTIONS = 20

function compose({ expenses, settings }: Trip, question: string): string {
  const category = CATEGORIES.find((name) => question.toLowerCase().includes(name.toLowerCase()))
  const chosen = expenses.filter((expense) => !category || expense.category === category)
  const [largest] = chosen.toSorted((a, b) => b.cents - a.cents)
  if (!largest) return 'You have spent nothing on that.'
  const total = formatMoney(totalOf(chosen), settings.currency)
  return `You have spent ${total} on ${category?.toLowerCase() ?? 'this trip'}. The largest expense was ${largest.title}.`
}

async function remember(trip: Trip, question: string): Promise<void> {
  await delay(SAVE_MS)
  if (trip.questions.length >= MAX_QUESTIONS) throw new Error('This trip has used all its questions.')
  trip.questions.push(question)
}

/** The status line is long gone when this fails, so a failure is the stream's last event. */
export async function* answer(trip: Trip, question: string): AsyncGenerator<AnswerEvent> {
  try {
    for (const text of compose(trip, question).split(/(?= )/)) {
      await delay(WORD_MS)
      yield { type: 'text', text }
    }
    await remember(trip, question)
    yield { type: 'done' }
  } catch (error) {
    yield { type: 'error', message: error instanceof Error ? error.message : String(error) }
  }
}
