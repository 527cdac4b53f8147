// A run's side of the change: which flows are due, and what each pass has run.
import type { ChangeSummary, Flow, Verdict } from '@reticle/core'
import type { SessionServices } from '../calls/call.js'
import { VerdictChange, type ChangeNote } from '../calls/verdict-change.js'
import { digest } from '../change/cache-files.js'
import type { AppChange, AppChanges, Changes } from '../change/changes.js'
import type { FlowKey, Selection, Snapshot } from '../change/flow-records.js'
import type { Deadline } from '../deadline.js'
import { variablesIn, type Vars } from '../session/placeholders.js'
import type { Session } from '../session/session.js'

const RECORD_MS = 20_000

export interface NamedFlow {
  name: string
  flow: Flow
  vars: Vars
}

/** Only the variables that it uses, and those as a hash, since they may be secrets. */
function keyOf({ name, flow, vars }: NamedFlow): FlowKey {
  return { name, digest: digest([flow, variablesIn(flow).map((variable) => vars[variable])]) }
}

export class RunChange {
  readonly #changes: Changes
  readonly #app?: AppChanges
  readonly #base?: string
  readonly #startedAt = performance.now()
  #reading?: Promise<AppChange>
  #snapshot?: Promise<Snapshot | undefined>

  /** `app` is the one whose flows these are. */
  constructor(changes: Changes, app: AppChanges | undefined, base: string | undefined) {
    this.#changes = changes
    this.#app = app
    this.#base = base
  }

  async select(flows: NamedFlow[]): Promise<Selection> {
    const untraced = 'No dev server of this checkout has announced the app at that address.'
    return this.#app?.select(flows.map(keyOf)) ?? { due: new Set(flows.map(({ name }) => name)), untraced }
  }

  /** With no change, a flow that is on record as the checkout stands has nothing to count. */
  async needsCounting(job: NamedFlow): Promise<boolean> {
    const app = this.#app
    if (!app) return false
    const [change, snapshot] = await Promise.all([this.#read(app), (this.#snapshot ??= app.snapshot())])
    return change.files.length > 0 || (snapshot !== undefined && !app.isRecorded(keyOf(job), snapshot))
  }

  /** Undefined for a flow that counts nothing, or has gone to another app. */
  follow(services: SessionServices, session: Session): VerdictChange | undefined {
    const traced = this.#app && new VerdictChange(services, session, this.#read(this.#app))
    return traced?.app === this.#app && traced?.code?.coverage.isOn ? traced : undefined
  }

  /** Takes a flow's verdict while its lease is still open. */
  async note(
    job: NamedFlow,
    verdict: Verdict,
    traced: VerdictChange,
    deadline: Deadline,
  ): Promise<ChangeNote> {
    const { app, code } = traced
    if (!app || !code) return { warnings: [] }
    const note = await traced.note(verdict, deadline)
    const [key, snapshot] = [keyOf(job), await this.#snapshot]
    if (verdict === 'pass' && snapshot && !app.isRecorded(key, snapshot)) {
      const recording = app.record(key, code, snapshot, this.#startedAt)
      await Promise.allSettled([deadline.within(RECORD_MS).race(recording, () => {})])
    }
    return note
  }

  notPassed(name: string): void {
    if (this.#app) this.#changes.records.forget(this.#app.folder, name)
  }

  async summary(): Promise<ChangeSummary | undefined> {
    return this.#app?.summary(await this.#read(this.#app)).catch(() => undefined)
  }

  #read(app: AppChanges): Promise<AppChange> {
    return (this.#reading ??= app.read(this.#base))
  }
}
