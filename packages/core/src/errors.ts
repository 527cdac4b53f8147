/** Every code that a call can fail with, what it means, and the next step where a site knows no better. */
export const ERRORS = {
  INVALID_ARGUMENT: { meaning: 'The call is malformed.', hint: 'Correct the field and call again.' },
  INVALID_CONFIG: {
    meaning: 'A RETICLE_* variable or a file that Reticle reads holds a bad value.',
    hint: 'Correct the value and try again.',
  },
  SESSION_NOT_FOUND: {
    meaning: 'No session has this id.',
    hint: 'Acquire a lease with reticle_lease, or list the sessions with reticle_sessions.',
  },
  LEASE_ENDED: { meaning: 'The lease is over; the message says why.', hint: 'Acquire a new lease.' },
  TICKET_EXPIRED: { meaning: 'The ticket is unknown, used or expired.', hint: 'Acquire again without it.' },
  PROJECT_MISMATCH: {
    meaning: 'The page belongs to an app outside your scope.',
    hint: 'Acquire with a path instead of a URL to get your own app.',
  },
  CHECKOUT_MISMATCH: {
    meaning: 'The page is your app, served from another checkout.',
    hint: 'Acquire with a path to get your own copy, or pass the other folder as "project".',
  },
  APP_NOT_RUNNING: {
    meaning: 'No dev server has announced an app in your scope.',
    hint: 'Start the dev server; Reticle never does.',
  },
  UNSUPPORTED_VERSION: {
    meaning: "The app's build tool is too old for the plugin.",
    hint: 'Upgrade it, or acquire the app by its full URL.',
  },
  APP_AMBIGUOUS: { meaning: 'Several apps in your scope are running.', hint: 'Pick one with "project".' },
  APP_UNREACHABLE: { meaning: 'The URL did not load.', hint: 'Check that the dev server is running there.' },
  URL_NOT_ALLOWED: {
    meaning: 'The URL is not http(s) on loopback, an announced app or an allowed host.',
    hint: 'To allow a host, add it to "allowedHosts" in .reticle.json.',
  },
  BROWSER_UNAVAILABLE: {
    meaning: 'No browser was found, or it would not start.',
    hint: 'Install Chromium, or set RETICLE_BROWSER_PATH.',
  },
  BROWSER_SLOW: {
    meaning: 'The browser or the machine was too slow to tell anything about the page.',
    hint: 'Check what took effect and try again. Run less at once, or lower RETICLE_MAX_CONTEXTS.',
  },
  TARGET_NOT_FOUND: { meaning: 'Nothing matches the target.', hint: 'See what is there with reticle_look.' },
  TARGET_AMBIGUOUS: {
    meaning: 'Several elements match the target.',
    hint: 'Narrow it with within, hasText, exact or nth.',
  },
  NOT_ACTIONABLE: {
    meaning: 'The element is hidden, covered, disabled or of the wrong kind.',
    hint: 'Bring the page to a state in which a person could do this.',
  },
  STALE_REF: {
    meaning: 'The ref is from an earlier page or another session, or its element is gone.',
    hint: 'Look again for a fresh ref, or target by role and name.',
  },
  EVALUATE_FAILED: { meaning: 'The evaluated code threw.', hint: 'Correct the code and try again.' },
  PAGE_UNRESPONSIVE: {
    meaning: 'The page did not answer in time.',
    hint: 'Look for an endless loop in the app. Release the lease and acquire a new one.',
  },
  NEEDS_LEASE: {
    meaning: "This cannot be done honestly in a person's tab.",
    hint: 'Acquire a lease and do it there.',
  },
  TAB_PAUSED: {
    meaning: 'The person has paused agents in their tab.',
    hint: 'Acquire a lease, or ask them to resume from the panel.',
  },
  OUTCOME_UNKNOWN: {
    meaning: 'The daemon or the tab went away during the call, which may or may not have taken effect.',
    hint: "It was not repeated. Check the app's state before you try again.",
  },
  FLAG_NOT_FOUND: {
    meaning: 'No flag has this id; the person may have withdrawn it.',
    hint: 'List the unresolved flags with reticle_session {"action":"review","again":true}.',
  },
  FLOW_NOT_FOUND: {
    meaning: 'No saved flow has this name.',
    hint: 'Drive one on a lease and save it with reticle_flow.',
  },
  RUN_NOT_FOUND: {
    meaning: 'The run is unknown, long over, or ended with its daemon.',
    hint: 'Run the flows again.',
  },
  PROFILE_NOT_FOUND: {
    meaning: 'The project has no profile of this name on this machine.',
    hint: 'Sign in on a lease and save it with reticle_lease, or run "reticle login <profile>".',
  },
  LIMIT_EXCEEDED: { meaning: 'A stated limit was reached.', hint: 'Send less at once.' },
  CANCELLED: { meaning: 'The caller cancelled the call.', hint: 'Call again if it is still needed.' },
  VERSION_MISMATCH: {
    meaning: 'The client and the running daemon speak different protocol versions.',
    hint: 'Install one version of Reticle in every project, then run "reticle stop".',
  },
  DAEMON_UNAVAILABLE: {
    meaning: 'The daemon could not be reached or started.',
    hint: 'Run "reticle daemon" in a terminal to see why.',
  },
  STORAGE_FAILED: {
    meaning: 'A file could not be written or read; existing files are left whole.',
    hint: 'Free some disk space, or make the folder writable.',
  },
  INTERNAL: { meaning: 'A fault in Reticle itself.', hint: 'See daemon.log in the Reticle home folder.' },
} as const satisfies Record<string, { meaning: string; hint: string }>

export type ErrorCode = keyof typeof ERRORS

export interface ErrorBody {
  code: ErrorCode
  message: string
  hint: string
}

export class ReticleError extends Error {
  override readonly name = 'ReticleError'
  readonly code: ErrorCode
  readonly hint: string

  constructor(code: ErrorCode, message: string, hint: string = ERRORS[code].hint, options?: ErrorOptions) {
    super(message, options)
    this.code = code
    this.hint = hint
  }

  toJSON(): ErrorBody {
    return { code: this.code, message: this.message, hint: this.hint }
  }
}

/** Goes by name, because a bundle may hold its own copy of the class. */
export function isReticleError(error: unknown, code?: ErrorCode): error is ReticleError {
  if (!(error instanceof Error) || error.name !== 'ReticleError') return false
  return code === undefined || ('code' in error && error.code === code)
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function toReticleError(error: unknown): ReticleError {
  if (isReticleError(error)) return error
  return new ReticleError('INTERNAL', messageOf(error), undefined, { cause: error })
}
