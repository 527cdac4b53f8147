import { component, deviceStore, worker } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'item-cannot-be-cloned',
    what: 'An item holds a function, so IndexedDB refuses it.',
    flow: 'packing',
    step: 1,
    edits: [component('PackingList')('packed: false }', 'packed: false, toggle }')],
  },
  {
    id: 'transaction-ends-before-write',
    what: 'The write comes after a 400 ms wait, when its transaction has ended.',
    flow: 'packing',
    step: 1,
    edits: [
      deviceStore(
        "await (await database()).put('items', item)",
        "const { store } = (await database()).transaction('items', 'readwrite')\n await new Promise((resolve) => setTimeout(resolve, 400))\n await store.put(item)",
      ),
    ],
  },
  {
    id: 'tick-uses-add',
    what: 'A tick is written with add in place of put, fails, and is taken back.',
    flow: 'packing',
    step: 2,
    edits: [deviceStore(".put('items', item)", ".add('items', item)")],
  },
  {
    id: 'tick-saved-stale',
    what: 'The tick shows, and the item is saved as it was before.',
    flow: 'packing',
    step: 4,
    edits: [component('PackingList')('void keep(changed,', 'void keep(item,')],
  },
  {
    id: 'saved-before-failed-write',
    what: '"Saved" shows with the first key, and the debounced write then fails.',
    flow: 'packing',
    step: 3,
    edits: [
      component('Notes')("setStatus('Saving…')", "setStatus('Saved on this device')"),
      deviceStore("put('notes', text, 'trip')", "put('notes', text)"),
    ],
  },
  {
    id: 'failed-write-swallowed',
    what: 'The notes are not written, and the error is swallowed.',
    flow: 'packing',
    step: 4,
    edits: [deviceStore("put('notes', text, 'trip')", "put('note', text, 'trip').catch(() => {})")],
  },
  {
    id: 'write-not-awaited',
    what: 'A refused write is not awaited, so the duplicate stays and nothing is said.',
    flow: 'packing',
    step: 6,
    edits: [component('PackingList')('await saveItem(item)', 'saveItem(item)')],
  },
  {
    id: 'duplicate-not-rolled-back',
    what: 'A duplicate is reported and stays on the list.',
    flow: 'packing',
    step: 6,
    edits: [component('PackingList')('setItems(items)', '')],
  },
  {
    id: 'worker-refuses-late',
    what: 'The preview shows, and the worker then refuses a sound line.',
    flow: 'import',
    step: 3,
    edits: [
      worker(
        'is already an expense.`',
        "is already an expense.`\n if (row.title.includes(',')) return `Line ${index + 1} has too many columns.`",
      ),
    ],
  },
  {
    id: 'worker-crashes-late',
    what: 'The preview shows, and the worker then reads past the last line.',
    flow: 'import',
    step: 3,
    edits: [
      worker(
        'is already an expense.`',
        'is already an expense.`\n if (rows[index + 1].title === row.title) return `${row.title} is there twice.`',
      ),
    ],
  },
  {
    id: 'worker-misses-duplicate',
    what: 'The worker compares cents with a field that is not there.',
    flow: 'import',
    step: 1,
    edits: [worker('cents === row.cents', 'cents === row.amount')],
  },
  {
    id: 'csv-split-on-commas',
    what: 'A quoted comma splits a cell.',
    flow: 'import',
    step: 3,
    edits: [
      worker(
        "const { data } = Papa.parse<string[]>(csv, { delimiter: ',', skipEmptyLines: true })",
        "const data = csv.trim().split('\\n').map((line) => line.split(','))",
      ),
    ],
  },
]
