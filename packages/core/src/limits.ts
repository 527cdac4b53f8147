/** Everything that Reticle bounds. Each lies above real use. */
export const LIMITS = {
  /** MCP clients give up at 60 s, and progress does not reset that. */
  callMs: 48_000,
  controlMessageBytes: 4 * 1024 * 1024,
  /** Fields and list entries in one call. What a field for any JSON holds counts as one. */
  callValues: 100_000,
  pageMessageBytes: 8 * 1024 * 1024,
  steps: 200,
  checks: 100,
  /** Of one layout check. */
  widths: 8,
  patternChars: 1000,
  /** How long one regular expression may run over a page's text. */
  patternMs: 2000,
  flowSteps: 1000,
  /** Of the steps and checks that one lease keeps for saving. */
  flowChars: 2 * 1024 * 1024,
  flowTimeoutMs: 600_000,
  /** Repeats count. */
  flowsPerRun: 2000,
  runs: 100,
  nesting: 32,
  queue: 1000,
  popups: 20,
  mocks: 100,
  /** Beside the lease's own. */
  users: 2,
  /** Of a download whose text is searched. */
  downloadBytes: 64 * 1024 * 1024,
  /** A lease's allowance, past which its pages are slowed down: how much it saves up, and what bytes cost of it. */
  pageBurstMs: 2000,
  pageBytesASecond: 48 * 1024 * 1024,
  /** Of one answer from the browser, such as a screenshot. */
  browserAnswerBytes: 128 * 1024 * 1024,
  /** A loop on a page's own thread cannot be held from outside, so it is paced from within. */
  consoleBurstLines: 2000,
  consoleLinesASecond: 1000,
  /** In a remote browser: what a lease's pages may log and throw at once, and how fast that comes back. */
  consoleBurstChars: 64 * 1024 * 1024,
  consoleCharsASecond: 4 * 1024 * 1024,
  pageNesting: 64,
  attachedSessions: 200,
  /** Events that a person's tab holds while no daemon is connected. */
  waitingEvents: 1000,
  /** For each project and checkout. Resolved flags give way to new ones. */
  flags: 200,
  /** A page may claim any project, so the limit for each does not bound the disk. */
  flagsInAll: 2000,
  noteChars: 4000,
  flagSteps: 30,
  flagErrors: 10,
  flagTextChars: 8000,
  screenshotChars: 4 * 1024 * 1024,
  /** In the history of one checkout. Those that a later verdict has replaced give way first. */
  verdicts: 500,
  verdictsInAll: 2000,
  historyBytes: 200 * 1024 * 1024,
  historyMs: 30 * 24 * 60 * 60_000,
  logBytes: 2 * 1024 * 1024,
  /** Of a flow, a config or any other file that people edit. */
  fileBytes: 16 * 1024 * 1024,
  /** Of the changed files that a dev server is sent for a proof. */
  baseBytes: 32 * 1024 * 1024,
} as const

/** What one session's event log keeps. */
export const EVENT_LIMITS = {
  /** Each lane is bounded alone, so a flood of logs or modules never pushes out an error or an API call. */
  lanes: { errors: 500, logs: 1000, calls: 1000, files: 2000, signals: 1000, sockets: 1000, page: 500 },
  textChars: 8000,
  bodyChars: 2_097_152,
  /** For all bodies, headers and signal data together. Past it the oldest are forgotten. */
  payloadChars: 8_388_608,
  /** For one socket message, and for all of them. They have a budget of their own, so a feed pushes out no body. */
  messageChars: 500_000,
  socketChars: 4_194_304,
} as const
