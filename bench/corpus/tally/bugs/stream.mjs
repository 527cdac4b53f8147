import { answers, component, readAnswer } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'refused-at-end-of-stream',
    what: 'The whole answer shows, and then an inverted quota takes it back.',
    flow: 'ask',
    step: 1,
    edits: [answers('length >= MAX_QUESTIONS', 'length <= MAX_QUESTIONS')],
  },
  {
    id: 'stream-fails-after-a-pause',
    what: 'The whole answer shows, and its save fails 1.5 s later.',
    flow: 'ask',
    step: 1,
    edits: [answers('SAVE_MS = 400', 'SAVE_MS = 1500'), answers('trip.questions.push', 'trip.history.push')],
  },
  {
    id: 'stream-never-says-done',
    what: 'The stream ends without its last line, so each answer is dropped as cut off.',
    flow: 'ask',
    step: 1,
    edits: [answers("yield { type: 'done' }", "return { type: 'done' }")],
  },
  {
    id: 'words-overwrite-each-other',
    what: 'A stale closure leaves only the last word of the answer.',
    flow: 'ask',
    step: 1,
    edits: [component('Ask')('(before) => before + text', 'answer + text')],
  },
  {
    id: 'question-forgotten',
    what: 'An answered question is not remembered.',
    flow: 'ask',
    step: 2,
    edits: [answers('trip.questions.push(question)', 'trip.questions.concat(question)')],
  },
  {
    id: 'stream-error-ignored',
    what: 'An error at the end of the stream counts as success.',
    flow: 'ask-outage',
    step: 2,
    edits: [readAnswer("if (event.type === 'error') throw new Error(event.message)", '')],
  },
  {
    id: 'broken-stream-taken-as-whole',
    what: 'An answer that breaks off is shown as if it were whole.',
    flow: 'ask-outage',
    step: 4,
    edits: [readAnswer('let isWhole = false', 'let isWhole = true')],
  },
  {
    id: 'half-an-answer-stays',
    what: 'Half an answer stays beside the error.',
    flow: 'ask-outage',
    step: 2,
    edits: [component('Ask')("catch (error) {\n      setAnswer('')", 'catch (error) {')],
  },
  {
    id: 'ask-stuck-after-failure',
    what: 'After a failure the Ask button spins for ever.',
    flow: 'ask-outage',
    step: 2,
    edits: [
      component('Ask')('} finally {\n      setAsking(false)', ''),
      component('Ask')('before + text)', 'before + text)\n setAsking(false)'),
    ],
  },
]
