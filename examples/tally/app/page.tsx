import { AddExpense } from '@/client/AddExpense'
import { ExpenseFilters } from '@/client/ExpenseFilters'
import { ExpenseTable } from '@/client/ExpenseTable'
import { Page } from '@/client/Page'
import { addExpense, deleteExpense } from '@/server/actions'
import { currentTrip } from '@/server/trips'

interface Props {
  searchParams: Promise<{ q?: string; category?: string }>
}

export default async function ExpensesPage({ searchParams }: Props) {
  const { q = '', category } = await searchParams
  const { expenses, settings } = await currentTrip()
  const shown = expenses
    .filter(({ title }) => title.toLowerCase().includes(q.trim().toLowerCase()))
    .filter((expense) => !category || expense.category === category)
    .toReversed()
  return (
    <Page title="Expenses" action={<AddExpense save={addExpense} />}>
      <ExpenseFilters />
      <ExpenseTable expenses={shown} currency={settings.currency} remove={deleteExpense} />
    </Page>
  )
}
