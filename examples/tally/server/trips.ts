import { setTimeout as delay } from 'node:timers/promises'
import { cookies } from 'next/headers'
import { TRIP_COOKIE, type Expense, type Message, type Settings } from '@/shared/model'

const MAX_TRIPS = 500
const DATABASE_MS = 30

export interface Trip {
  id: string
  settings: Settings
  expenses: Expense[]
  nextId: number
  messages: Message[]
  questions: string[]
}

const SAMPLE: [string, number, string, string][] = [
  ['Flights to Lisbon', 48600, 'Travel', 'Ana'],
  ['Apartment in Alfama', 72000, 'Stay', 'Bo'],
  ['Tram passes', 1980, 'Travel', 'Cy'],
  ['Dinner at the market', 6450, 'Food', 'Ana'],
  ['Pastries', 890, 'Food', 'Bo'],
  ['Tile museum', 2400, 'Fun', 'Cy'],
  ['Surf lesson', 10000, 'Fun', 'Ana'],
  ['Groceries', 4315, 'Food', 'Cy'],
]

declare global {
  var tallyTrips: Map<string, Trip> | undefined
}

/** Global, because Next loads this module once for each route and again after each edit. */
const trips = (globalThis.tallyTrips ??= new Map<string, Trip>())

function sampleTrip(id: string): Trip {
  return {
    id,
    settings: { name: 'Lisbon in May', currency: 'EUR' },
    expenses: SAMPLE.map(([title, cents, category, paidBy], index) => ({
      id: index + 1,
      title,
      cents,
      category,
      paidBy,
      settled: index === 0,
    })),
    nextId: SAMPLE.length + 1,
    messages: [{ id: 'welcome', author: 'Bo', text: 'The keys are under the blue pot.' }],
    questions: [],
  }
}

export function findTrip(id: string): Trip | undefined {
  return trips.get(id)
}

/** The visitor's own trip. The least recently used one is forgotten when there are too many. */
export async function currentTrip(): Promise<Trip> {
  const id = (await cookies()).get(TRIP_COOKIE)?.value
  if (!id) throw new Error('The request has no trip cookie.')
  await delay(DATABASE_MS)
  const trip = trips.get(id) ?? sampleTrip(id)
  trips.delete(id)
  trips.set(id, trip)
  const [oldest] = trips.keys()
  if (oldest && trips.size > MAX_TRIPS) trips.delete(oldest)
  return trip
}
