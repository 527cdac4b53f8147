import { chatServer, component } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'save-not-disabled',
    what: 'A double click saves the expense twice.',
    flow: 'add-expense',
    step: 5,
    edits: [component('AddExpense')(' loading={saving}', '')],
  },
  {
    id: 'import-not-disabled',
    what: 'A double click imports the rows twice.',
    flow: 'import',
    step: 4,
    edits: [component('Import')(' loading={saving}', '')],
  },
  {
    id: 'resent-after-success',
    what: 'A retry loop waits five rounds of 150 ms, and saves again although it had succeeded.',
    flow: 'add-expense',
    step: 5,
    edits: [
      component('AddExpense')(
        'setForm(BLANK)',
        'setForm(BLANK)\n const retry = (round) => round < 5 ? setTimeout(retry, 150, round + 1) : save({ ...rest, cents: toCents(amount) })\n retry(0)',
      ),
    ],
  },
  {
    id: 'saved-again-on-blur',
    what: 'The name is saved by its debounce, and again when the field is left.',
    flow: 'settings',
    step: 1,
    edits: [
      component('SettingsForm')(
        'label="Trip name"',
        'label="Trip name" onBlur={(event) => store({ name: event.target.value })}',
      ),
    ],
  },
  {
    id: 'asked-again-after-stream',
    what: 'The question is sent again when its answer ends.',
    flow: 'ask',
    step: 1,
    edits: [component('Ask')('before + text)', 'before + text)\n void readAnswer(question).next()')],
  },
  {
    id: 'socket-served-twice',
    what: 'The server listens twice to one socket, and stores each message twice.',
    flow: 'chat',
    step: 2,
    edits: [
      chatServer(
        'if (joined) serve(socket, joined)',
        'if (joined) serve(socket, joined)\n if (joined) serve(socket, joined)',
      ),
    ],
  },
]
