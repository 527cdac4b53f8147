import { randomUUID } from 'node:crypto'
import {
  parseUrl,
  toReticleError,
  type Failure,
  type FleetLease,
  type FlowStep,
  type RecordedStep,
  type VerdictRecord,
} from '@reticle/core'
import { codeOf, urlsLoadedBy } from '../history/code.js'
import type { Amendment, History, Picture } from '../history/history.js'
import { lastScreenOf } from '../history/last-screen.js'
import { placeOfPage } from '../history/place.js'
import { digest } from '../history/verdict-files.js'
import type { Apps } from '../scope/apps.js'
import { masked } from '../session/masking.js'
import type { Session, SessionCall } from '../session/session.js'
import type { RunResult } from '../steps/runner.js'
import type { Lease } from '../tabs/leased/lease.js'
import type { Leases } from '../tabs/leased/leases.js'
import { problemsOf, STEPS_KEPT, stepsOf, warningsOf } from './run-summary.js'
import { checkLines, clip, describeStep, linesOf } from './step-lines.js'

type Latest = Pick<FleetLease, 'running' | 'lastStep' | 'outcome' | 'hasUncheckedSteps'>
type Caller = Pick<SessionCall, 'session' | 'checkouts'>

/** What a lease or a person's tab has been through. It holds what it needs of a lease, which may end first. */
interface Trail extends Latest {
  series: string
  label?: string
  lease?: Lease
  /** Its verdict is kept by its run, which also gives one where a call would give an error. */
  isFlow?: boolean
  callersFolder: string
  /** The tab that was last used: its own, a popup or another user's. */
  tab: Session
  steps: RecordedStep[]
  stepCount: number
  /** The checks that its latest call ended with, whether or not its steps got that far. */
  goal?: string[]
  warnings: string[]
  /** All that it has done is in the history. */
  isKept?: boolean
  /** When its latest steps began. */
  since: number
  /** Set if its latest steps ended in a verdict. */
  kept?: { warnings: string[]; amend(more: Amendment): void }
}

/** What each session is doing and last did. It gives each verdict of an agent to the history. */
export class Activity {
  readonly #apps: Apps
  readonly #leases: Leases
  readonly #history: History
  readonly #trails = new WeakMap<Session, Trail>()

  constructor(apps: Apps, leases: Leases, history: History) {
    this.#apps = apps
    this.#leases = leases
    this.#history = history
  }

  of(main: Session): Latest {
    const { running, lastStep, outcome, hasUncheckedSteps } = this.#trails.get(main) ?? {}
    return { running, lastStep, outcome, hasUncheckedSteps }
  }

  /** The open tab of a lease in which its agent last worked. */
  tabOf(main: Session): Session {
    const tab = this.#trails.get(main)?.tab
    return tab && !tab.ended.aborted ? tab : main
  }

  /** Notes a run of steps, given as they were written. */
  async record<Result extends RunResult>(
    call: Caller,
    steps: FlowStep[],
    run: (onStep: (index: number) => void) => Promise<Result>,
  ): Promise<Result> {
    const trail = this.#trailOf(call)
    const running = { text: '', since: Date.now() }
    const onStep = (index: number): void => {
      const step = steps[index]
      const place = steps.length > 1 ? `${index + 1}/${steps.length} ` : ''
      if (step) running.text = place + describeStep(step, false)
    }
    onStep(0)
    Object.assign(trail, { running, since: running.since, kept: undefined })
    try {
      const result = await run(onStep)
      trail.tab = result.tab
      this.#note(trail, steps, result)
      return result
    } catch (error) {
      const failure = { verdict: 'unknown', error: toReticleError(error) } as const
      this.#note(trail, steps, { steps: [{}], stoppedAt: 0, failure, warnings: [] })
      throw error
    } finally {
      if (trail.running === running) trail.running = undefined
    }
  }

  /** A look changes nothing, so the latest verdict still stands. */
  noteLook(call: Caller, text: string): void {
    this.#trailOf(call).lastStep = { text, at: Date.now() }
  }

  /** Adds to the verdict that the session's latest steps ended in. */
  amend(session: Session, { warnings = [], ...more }: Amendment): void {
    const kept = this.#trails.get(session.opener ?? session)?.kept
    if (!kept || !(more.change || more.proof || warnings.length)) return
    kept.warnings = warningsOf([...kept.warnings, ...warnings])
    kept.amend(masked({ ...more, warnings: kept.warnings }, session.secrets))
  }

  /** Checks that had passed have been contradicted. */
  noteOverturned(session: Session, failures: Failure[]): void {
    const trail = this.#trails.get(session.opener ?? session)
    if (!trail || trail.isFlow) return
    const checks = checkLines(failures.map(({ check }) => check))
    this.#addSteps(trail, [{ checks, outcome: 'fail' }])
    Object.assign(trail, { outcome: 'fail', hasUncheckedSteps: undefined })
    const late = failures.map((each) => ({
      ...each,
      observed: `it held at first, but later: ${each.observed}`,
    }))
    this.#keep(trail, 'fail', problemsOf({ failures: late }))
  }

  /** A picture of the tab that was last used, for which its lease stays open. There is none if a step gets in between. */
  lastScreen(session: Session): Promise<Picture> | undefined {
    const main = session.opener ?? session
    const trail = this.#trails.get(main)
    if (!trail?.lease || !this.#history.keepsPictures || main.ended.aborted) return undefined
    const { lease, running, stepCount } = trail
    const picturing = lastScreenOf(this.tabOf(main)).then((picture) => {
      if (lease.picturing === picturing) lease.picturing = undefined
      return trail.stepCount === stepCount && (trail.running ?? running) === running ? picture : undefined
    })
    lease.picturing = picturing
    return picturing
  }

  /** A popup's steps count as its lease's. */
  #trailOf({ session, checkouts }: Caller): Trail {
    const main = session.opener ?? session
    const known = this.#trails.get(main)
    if (known) return Object.assign(known, { tab: session })
    const { request, claim } = this.#leases.ticketOf(main) ?? {}
    const trail: Trail = {
      series: randomUUID(),
      label: request?.label && clip(request.label),
      lease: claim?.occupant,
      isFlow: request?.background,
      callersFolder: request?.scope.folders[0] ?? checkouts[0] ?? '',
      tab: session,
      steps: [],
      stepCount: 0,
      since: Date.now(),
      warnings: [...(claim?.occupant?.warnings ?? [])],
    }
    this.#trails.set(main, trail)
    if (main.leased && !trail.isFlow)
      main.ended.addEventListener('abort', () => trail.isKept || this.#keep(trail, 'unchecked', []))
    return trail
  }

  #addSteps(trail: Trail, steps: RecordedStep[], count = steps.length): void {
    trail.stepCount += count
    trail.steps = [...trail.steps, ...steps.map(({ number: _number, ...step }) => step)].slice(-STEPS_KEPT)
    trail.lastStep = { text: steps.flatMap(linesOf).at(-1) ?? '', at: Date.now() }
    trail.isKept = false
  }

  #note(trail: Trail, steps: FlowStep[], run: Omit<RunResult, 'act' | 'userActs' | 'tab'>): void {
    const { failure, judgement, stoppedAt } = run
    if (failure?.error.code === 'CANCELLED') return
    const undone = trail.isFlow && failure ? failure.verdict : 'error'
    const outcome = failure ? undone : judgement?.verdict
    const endsChecked =
      failure !== undefined || stoppedAt !== undefined || run.steps.at(-1)?.judgement !== undefined
    const hadPassed = (outcome ?? trail.outcome) === 'pass' || trail.hasUncheckedSteps
    this.#addSteps(trail, stepsOf(steps, run, undone), run.steps.length)
    const lastChecks = steps.findLast((step) => step.expect)?.expect
    trail.goal = lastChecks && checkLines(lastChecks)
    trail.warnings = warningsOf([...trail.warnings, ...run.warnings])
    // An earlier verdict says nothing about the page after further steps.
    trail.outcome = endsChecked ? outcome : undefined
    trail.hasUncheckedSteps = (!endsChecked && hadPassed) || undefined
    if (!outcome || trail.isFlow) return
    const ending = { error: failure?.error.toJSON(), source: failure?.source, failures: judgement?.failures }
    this.#keep(trail, outcome, problemsOf(ending))
  }

  #keep(trail: Trail, outcome: VerdictRecord['outcome'], problems: VerdictRecord['problems']): void {
    const { tab, lease, label, series, steps, stepCount, warnings } = trail
    Object.assign(trail, { isKept: true, warnings: [] })
    if (!this.#history.isOn) return
    const url = tab.driver.url()
    const appUrl = lease?.startUrl ?? parseUrl(url)
    const path = appUrl?.pathname ?? '/'
    const name = label ?? clip(`agent on ${path}`)
    const told = masked({ name, url: clip(url), steps, problems, warnings }, tab.secrets)
    // With no label, it is the same checks on the same page that make a verdict the same one again.
    const goal = masked(label ?? trail.goal ?? steps.at(-1)?.text, tab.secrets)
    const subject = digest(JSON.stringify([told.name, goal]))
    const about = { at: Date.now(), kind: 'agent', by: 'agent', sessionId: tab.id, series, subject } as const
    const place = placeOfPage(this.#apps, tab.identity ?? lease?.app, trail.callersFolder)
    const earlierSteps = stepCount - steps.length || undefined
    const used = outcome === 'unchecked' ? undefined : { urls: urlsLoadedBy(tab, appUrl), since: trail.since }
    const amend = this.#history.add(
      async () => ({ ...about, ...place, ...(await codeOf(place, used)), outcome, ...told, earlierSteps }),
      this.lastScreen(tab),
    )
    if (outcome !== 'unchecked') trail.kept = { warnings, amend }
  }
}
