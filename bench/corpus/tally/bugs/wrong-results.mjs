import { actions, component, listPage, money } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'add-not-revalidated',
    what: '"Added" shows, and the list stays as it was.',
    flow: 'add-expense',
    step: 5,
    edits: [actions("draft)\n  revalidatePath('/')\n  return {}", 'draft)\n  return {}')],
  },
  {
    id: 'deleted-row-comes-back',
    what: 'The list is not revalidated, so the optimistic delete is undone.',
    flow: 'delete-expense',
    step: 3,
    edits: [actions("one !== expense)\n  revalidatePath('/')", 'one !== expense)')],
  },
  {
    id: 'neighbour-deleted',
    what: 'An id is used as an index, so the next expense goes.',
    flow: 'delete-expense',
    step: 3,
    edits: [actions('filter((one) => one !== expense)', 'toSpliced(id, 1)')],
  },
  {
    id: 'cent-lost-to-floats',
    what: '19.99 is saved as 19.98.',
    flow: 'add-expense',
    step: 5,
    edits: [money('Math.round', 'Math.floor')],
  },
  {
    id: 'payer-ignored',
    what: 'The chosen payer is not sent.',
    flow: 'add-expense',
    step: 5,
    edits: [component('AddExpense')('save({ ...rest,', 'save({ ...rest, paidBy: BLANK.paidBy,')],
  },
  {
    id: 'shares-do-not-add-up',
    what: 'The odd cent of a split is lost.',
    flow: 'expense-shares',
    step: 1,
    edits: [money(' + (index < cents % people ? 1 : 0)', '')],
  },
  {
    id: 'search-minds-case',
    what: 'Search misses text in another case.',
    flow: 'search',
    step: 0,
    edits: [listPage('q.trim().toLowerCase()', 'q.trim()')],
  },
  {
    id: 'category-drops-search',
    what: 'Choosing a category forgets the search.',
    flow: 'search',
    step: 1,
    edits: [component('ExpenseFilters')('new URLSearchParams(params)', 'new URLSearchParams()')],
  },
  {
    id: 'currency-hard-coded',
    what: 'The list stays in euros.',
    flow: 'settings',
    step: 2,
    edits: [listPage('currency={settings.currency}', 'currency="EUR"')],
  },
]
