import { actions, askRoute, component } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'action-throws-after-write',
    what: 'The action saves the expense and then throws.',
    flow: 'add-expense',
    step: 5,
    edits: [
      actions(
        'insert(await currentTrip(), draft)',
        'insert(await currentTrip(), draft)\n revalidateTag("expenses")',
      ),
    ],
  },
  {
    id: 'route-handler-throws',
    what: 'The route handler reads the body twice, and answers 500.',
    flow: 'ask',
    step: 1,
    edits: [askRoute('const { question } =', 'await request.text()\n const { question } =')],
  },
  {
    id: 'redirect-caught',
    what: 'A try block catches the redirect, so a good import is reported as failed.',
    flow: 'import',
    step: 4,
    edits: [
      actions("redirect('/')", "try { redirect('/') } catch { return { error: 'The import failed.' } }"),
    ],
  },
  {
    id: 'failed-action-reported-as-saved',
    what: '"Added" shows although the action never reached the server.',
    flow: 'add-expense-refused',
    step: 5,
    edits: [component('AddExpense')('.catch(unreachable)', '.catch(() => ({}))')],
  },
  {
    id: 'empty-amount-accepted',
    what: 'An expense of nothing is accepted.',
    flow: 'add-expense-refused',
    step: 2,
    edits: [actions('cents <= 0', 'cents < 0')],
  },
  {
    id: 'refusal-in-a-200-ignored',
    what: "The action's refusal is dropped, so the row comes back with no reason.",
    flow: 'delete-expense',
    step: 1,
    edits: [
      component('ExpenseTable')('const { error } = await remove', 'const { message: error } = await remove'),
    ],
  },
  {
    id: 'currency-refused-in-a-200',
    what: 'The new currency shows in its field, and the action refuses it.',
    flow: 'settings',
    step: 1,
    edits: [component('SettingsForm')('store({ currency })', 'store({ currency: currency.toLowerCase() })')],
  },
]
