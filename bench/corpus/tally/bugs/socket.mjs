import { chatServer, component } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'socket-refuses-plain-text',
    what: 'A message shows at once, and a loose link filter has it taken back 400 ms later.',
    flow: 'chat',
    step: 1,
    edits: [chatServer('/https?:\\/\\//', '/https?|\\W{2}/')],
  },
  {
    id: 'socket-refuses-slowly',
    what: 'A message shows at once, and is refused as too long after 1.5 s.',
    flow: 'chat',
    step: 1,
    edits: [
      chatServer('MAX_LENGTH = 280', 'MAX_LENGTH = 20'),
      chatServer('MODERATION_MS = 400', 'MODERATION_MS = 1500'),
    ],
  },
  {
    id: 'socket-handler-throws',
    what: 'The server throws on a message and closes the socket.',
    flow: 'chat',
    step: 1,
    edits: [chatServer('trip.messages.push(message)', 'trip.chat.messages.push(message)')],
  },
  {
    id: 'echo-shown-twice',
    what: "The server's echo is added beside the optimistic message.",
    flow: 'chat',
    step: 1,
    edits: [
      component('Chat')(
        'all.map((one) => (one.id === event.message.id ? event.message : one))',
        '[...all, event.message]',
      ),
    ],
  },
  {
    id: 'message-never-stored',
    what: 'A message is acknowledged and not kept.',
    flow: 'chat',
    step: 2,
    edits: [chatServer('trip.messages.push(message)', 'trip.messages.concat(message)')],
  },
  {
    id: 'refused-message-stays',
    what: 'A refused message stays in the chat.',
    flow: 'chat-refused',
    step: 1,
    edits: [component('Chat')('one.id !== event.id', 'one.id !== event.messageId')],
  },
  {
    id: 'refusal-without-reason',
    what: 'A refused message vanishes with no word of why.',
    flow: 'chat-refused',
    step: 1,
    edits: [component('Chat')('setProblem(event.reason)', 'setProblem(event.error)')],
  },
  {
    id: 'acknowledgement-throws',
    what: "The page throws when the server's acknowledgement arrives.",
    flow: 'chat-refused',
    step: 4,
    edits: [
      component('Chat')(
        "if (event.type === 'posted') {",
        "if (event.type === 'posted') {\n document.title = `Tally, ${event.message.sentAt.slice(11, 16)}`",
      ),
    ],
  },
]
