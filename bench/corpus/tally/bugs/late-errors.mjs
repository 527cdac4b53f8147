import { component } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'throws-two-seconds-after-save',
    what: 'A timer throws 2 s after an expense is saved.',
    flow: 'add-expense',
    step: 6,
    edits: [
      component('AddExpense')(
        'setForm(BLANK)',
        "setForm(BLANK)\n setTimeout(() => document.querySelector('tr.new').classList.remove('new'), 2000)",
      ),
    ],
  },
  {
    id: 'undo-timer-deletes-again',
    what: 'A leftover undo timer deletes again after 3 s, and an error shows.',
    flow: 'delete-expense',
    step: 3,
    edits: [
      component('ExpenseTable')(
        'setProblem(error)',
        'setProblem(error)\n if (!error) setTimeout(async () => setProblem((await remove(id)).error), 3000)',
      ),
    ],
  },
  {
    id: 'search-tracking-rejects',
    what: 'Tracking that runs 1.5 s after a search rejects, and nothing handles it.',
    flow: 'search',
    step: 3,
    edits: [
      component('ExpenseFilters')(
        'router.replace(`/?${next}`)',
        "router.replace(`/?${next}`)\n setTimeout(async () => window.analytics.track('search'), 1500)",
      ),
    ],
  },
  {
    id: 'status-timer-outlives-page',
    what: 'A timer that clears the status throws 4 s after a save.',
    flow: 'settings',
    step: 3,
    edits: [
      component('SettingsForm')(
        'setProblem(error)',
        "setProblem(error)\n setTimeout(() => document.getElementById('status').remove(), 4000)",
      ),
    ],
  },
  {
    id: 'throws-when-stream-ends',
    what: 'The page throws in the frame after an answer ends.',
    flow: 'ask-outage',
    step: 7,
    edits: [
      component('Ask')(
        'before + text)',
        "before + text)\n requestAnimationFrame(() => document.querySelector('#answer').scrollIntoView())",
      ),
    ],
  },
]
