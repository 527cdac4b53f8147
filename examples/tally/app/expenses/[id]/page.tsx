import { setTimeout as delay } from 'node:timers/promises'
import { notFound } from 'next/navigation'
import { Suspense } from 'react'
import { Page } from '@/client/Page'
import { currentTrip } from '@/server/trips'
import { PEOPLE, type Expense } from '@/shared/model'
import { formatMoney, shareOf } from '@/shared/money'

/** Stands for a slow query, which the rest of the page does not wait for. React holds an answer this early back. */
const SHARES_MS = 150

async function Shares({ expense, currency }: { expense: Expense; currency: string }) {
  await delay(SHARES_MS)
  return (
    <ul aria-label="Shares">
      {PEOPLE.map((person, index) => (
        <li key={person}>
          {person}: {formatMoney(shareOf(expense.cents, PEOPLE.length, index), currency)}
        </li>
      ))}
    </ul>
  )
}

export default async function ExpensePage({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params
  const { expenses, settings } = await currentTrip()
  const expense = expenses.find((one) => one.id === Number(id))
  if (!expense) notFound()
  return (
    <Page title={expense.title}>
      <p>
        {expense.paidBy} paid {formatMoney(expense.cents, settings.currency)}. It is split equally.
      </p>
      <Suspense fallback={<p>Working out the shares…</p>}>
        <Shares expense={expense} currency={settings.currency} />
      </Suspense>
    </Page>
  )
}
