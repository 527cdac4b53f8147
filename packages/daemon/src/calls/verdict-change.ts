// Sets a verdict beside the change: what of it has run, and whether the page runs it at all.
import { messageOf, type ChangeSummary, type Verdict } from '@reticle/core'
import type { AppChange, AppChanges } from '../change/changes.js'
import type { LeaseCode } from '../change/lease-code.js'
import type { Deadline } from '../deadline.js'
import type { Session } from '../session/session.js'
import type { SessionServices } from './call.js'

const TRACE_MS = 10_000
/** The page may be stuck, and all that is at stake is a warning. */
const FAILURE_TRACE_MS = 2000
const NOT_A_LEASE = "What runs in a person's tab is not counted. Verify in a lease."

export interface ChangeNote {
  /** Only for a pass. */
  change?: ChangeSummary
  warnings: string[]
}

/** Made before the steps, so that git is read while they run. */
export class VerdictChange {
  readonly app?: AppChanges
  readonly code?: LeaseCode
  readonly #isLeased: boolean
  readonly #reading?: Promise<AppChange>

  /** `from` is a base, or the change as it was read a moment ago. */
  constructor({ leases, changes }: SessionServices, session: Session, from?: string | Promise<AppChange>) {
    const lease = leases.ticketOf(session)?.claim.occupant
    this.app = changes.of(lease?.app ?? session.identity)
    this.code = lease?.code
    this.#isLeased = session.leased
    this.#reading = typeof from === 'object' ? from : this.app?.read(from)
  }

  /** For `RunOptions`. It is brief, since the next step may be meant for a toast. */
  beforeUnchecked(deadline: Deadline): () => Promise<unknown> {
    return async () =>
      this.code && deadline.within(FAILURE_TRACE_MS).race(this.code.noteLastCheck(), () => {})
  }

  /** Never rejects, and never changes the verdict. */
  async note(verdict: Verdict, deadline: Deadline): Promise<ChangeNote> {
    const without = (reason: string): ChangeNote => ({
      change: verdict === 'pass' ? { reason } : undefined,
      warnings: [],
    })
    if (!this.app) return { warnings: [] }
    return deadline
      .within(verdict === 'pass' ? TRACE_MS : FAILURE_TRACE_MS)
      .race(this.#note(this.app, verdict), () => without('Finding what ran of it took too long.'))
      .catch((error: unknown) => without(messageOf(error)))
  }

  async #note(app: AppChanges, verdict: Verdict): Promise<ChangeNote> {
    const change = (await this.#reading) ?? { files: [] }
    const warnings = this.code ? await app.trace(this.code, change, verdict) : []
    const summary = verdict === 'pass' ? await app.summary(change) : undefined
    return {
      change: summary?.neverRan && !this.#isLeased ? { ...summary, reason: NOT_A_LEASE } : summary,
      warnings,
    }
  }
}
