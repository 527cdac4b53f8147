// The one table of what a page can put off, and of how a verdict waits for each.

/** Up to here a timer only puts work off to the next task, as query libraries and schedulers do. */
export const INSTANT_MS = 20
/** A longer timer is not waited for. A flow runs it early, and a kept lease reports what it overturns. */
export const SOON_MS = 1000
/** Nothing tells a poll from a few rounds of a retry but that it goes on, so a new loop is watched for this long. */
export const NEW_LOOP_MS = 2000
const REPLY_MS = 3000

export interface Rule {
  /** What to call it, where the work has no name of its own. */
  what: string
  /**
   * `always`: no reading is taken before it has ended. `timed`: the same if it is instant, and else for absences
   * and counts if it is due soon. `watched`: checks that hold are read again until it ends, since it may never.
   * `never`: it only keeps a failure from being certain.
   */
  wait: 'always' | 'timed' | 'watched' | 'never'
  /** How long it is waited for, from when it is due. */
  limitMs?: number
  /** An end is owed, so a verdict that is given without one says so. */
  isOwed?: boolean
}

export const SOURCES = {
  request: { what: 'a request', wait: 'always' },
  navigation: { what: 'a navigation', wait: 'always' },
  database: { what: 'IndexedDB', wait: 'always' },
  /** Reading a file, cryptography, the cache and the like. */
  job: { what: 'a call to the browser', wait: 'always' },
  timer: { what: 'timer', wait: 'timed' },
  interval: { what: 'interval', wait: 'timed' },
  /** An idle callback, a scheduler task or a timeout signal. */
  task: { what: 'task', wait: 'timed', limitMs: SOON_MS },
  /** A frame that is off screen is never drawn. */
  frame: { what: 'animation frame', wait: 'timed', limitMs: SOON_MS },
  /** One whose end the app listens for. */
  animation: { what: 'animation', wait: 'timed', limitMs: SOON_MS },
  /** The answer to a write, which the app reads piece by piece. */
  stream: { what: 'a streamed answer', wait: 'watched', isOwed: true },
  /** The same for a GET, which may be a feed. */
  download: { what: 'a streamed answer', wait: 'watched', limitMs: REPLY_MS, isOwed: true },
  /** Sent to a socket, a worker or a channel, with nothing heard back. */
  message: { what: 'a reply', wait: 'watched', limitMs: REPLY_MS, isOwed: true },
  /** A reply may be a mere receipt, with the refusal still to come. */
  reply: { what: 'a further reply', wait: 'watched', limitMs: SOON_MS },
  /** Among a feed's messages there is no telling which is the reply. */
  feedReply: { what: 'a reply', wait: 'watched', limitMs: REPLY_MS },
  edit: { what: 'an edit from the dev server', wait: 'watched', limitMs: REPLY_MS },
  /** An open socket, feed or channel, a live worker, a lock, a question to the person. */
  connection: { what: 'a connection', wait: 'never' },
} as const satisfies Record<string, Rule>

export type Source = keyof typeof SOURCES
