'use server'

import { revalidatePath } from 'next/cache'
import { redirect } from 'next/navigation'
import { CATEGORIES, CURRENCIES, PEOPLE, type Draft, type Outcome, type Settings } from '@/shared/model'
import { currentTrip, type Trip } from './trips'

function refusalOf({ title, cents, category, paidBy }: Draft): Outcome | undefined {
  if (!title.trim()) return { field: 'title', error: 'Say what it was for.' }
  if (!Number.isInteger(cents) || cents <= 0) return { field: 'cents', error: 'Enter an amount above zero.' }
  if (!CATEGORIES.includes(category)) return { error: `There is no category "${category}".` }
  if (!PEOPLE.includes(paidBy)) return { error: `${paidBy} is not on this trip.` }
}

function insert(trip: Trip, { title, cents, category, paidBy }: Draft): void {
  trip.expenses.push({ id: trip.nextId++, title: title.trim(), cents, category, paidBy, settled: false })
}

export async function addExpense(draft: Draft): Promise<Outcome> {
  const refusal = refusalOf(draft)
  if (refusal) return refusal
  insert(await currentTrip(), draft)
  revalidatePath('/')
  return {}
}

export async function deleteExpense(id: number): Promise<Outcome> {
  const trip = await currentTrip()
  const expense = trip.expenses.find((one) => one.id === id)
  if (!expense) return { error: 'That expense is already gone.' }
  if (expense.settled) return { error: `${expense.title} is settled, so it cannot be deleted.` }
  trip.expenses = trip.expenses.filter((one) => one !== expense)
  revalidatePath('/')
  return {}
}

export async function importExpenses(drafts: Draft[]): Promise<Outcome> {
  const refusal = drafts.map(refusalOf).find(Boolean)
  if (refusal) return refusal
  const trip = await currentTrip()
  for (const draft of drafts) insert(trip, draft)
  revalidatePath('/')
  redirect('/')
}

export async function saveSettings(changes: Partial<Settings>): Promise<Outcome> {
  const trip = await currentTrip()
  const { name, currency } = { ...trip.settings, ...changes }
  if (!name.trim()) return { error: 'The trip needs a name.' }
  if (!CURRENCIES.includes(currency)) return { error: `Tally does not know ${currency}.` }
  trip.settings = { name: name.trim(), currency }
  revalidatePath('/', 'layout')
  return {}
}
