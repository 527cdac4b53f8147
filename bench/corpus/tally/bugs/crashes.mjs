import { actions, component, expensePage, listPage } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'server-component-throws',
    what: 'The expense page throws in the very line whose text the flow looks for.',
    flow: 'expense-shares',
    step: 0,
    edits: [expensePage('{expense.paidBy} paid', '{expense.payer.name} paid')],
  },
  {
    id: 'streamed-part-throws',
    what: 'The expense page shows, and crashes when its shares are streamed in.',
    flow: 'expense-shares',
    step: 0,
    edits: [expensePage('{PEOPLE.map(', '{expense.people.map(')],
  },
  {
    id: 'params-not-awaited',
    what: 'The params are not awaited, so every expense is a 404.',
    flow: 'expense-shares',
    step: 0,
    edits: [expensePage('await params', 'params')],
  },
  {
    id: 'empty-search-crashes',
    what: 'The page throws in the line that would say that nothing matches.',
    flow: 'search',
    step: 2,
    edits: [
      component('ExpenseTable')(
        '<Text>No expenses match.</Text>',
        '<Text c={shown[0].category}>No expenses match.</Text>',
      ),
    ],
  },
  {
    id: 'new-row-crashes-list',
    what: 'The toast shows, and the list crashes on the new row.',
    flow: 'add-expense',
    step: 5,
    edits: [actions('paidBy, settled: false }', 'paidBy: { name: paidBy }, settled: false }')],
  },
  {
    id: 'function-passed-to-client',
    what: 'A server component hands a plain function to a client one.',
    flow: 'search',
    step: 0,
    edits: [listPage('<ExpenseFilters />', '<ExpenseFilters onClear={() => {}} />')],
  },
  {
    id: 'use-client-missing',
    what: 'A component with state lacks "use client", so the page does not compile.',
    flow: 'packing',
    step: 0,
    buildError: 'Client Component',
    edits: [component('Notes')("'use client'", '')],
  },
  {
    id: 'hydration-mismatch',
    what: 'A time is rendered on the server and again in the browser.',
    flow: 'chat',
    step: 3,
    edits: [component('Chat')('{message.text}', '{message.text} <small>{new Date().toISOString()}</small>')],
  },
]
