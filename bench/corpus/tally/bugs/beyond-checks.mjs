import { answers, component } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'notes-lost-on-leaving',
    what: 'Notes typed just before leaving the page are not saved.',
    flow: 'packing',
    beyond: 'The flow waits for "Saved" before it leaves.',
    edits: [component('Notes')(', flushOnUnmount: true', '')],
  },
  {
    id: 'quota-never-reached',
    what: 'A trip can ask any number of questions.',
    flow: 'ask',
    beyond: 'The flow asks one question, and the limit is 20.',
    edits: [answers('trip.questions.length >=', 'trip.questions.size >=')],
  },
]
