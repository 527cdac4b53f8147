import { isReticleError, ReticleError, type OpenList, type StepOf, type Target } from '@reticle/core'
import { quote } from '../checks/wording.js'
import type { Aimed } from '../session/driver.js'
import { aimAndClick, unlessReplaced } from './pointer.js'
import { readBack } from './read-back.js'
import type { StepRun } from './step-run.js'

const LABELS_SHOWN = 5
/** The least time for a list to open, however short the step's own. */
const OPENING_MS = 500

/** A list that is not a `<select>`, which is opened and clicked as a person would. */
class CustomList {
  readonly #run: StepRun
  readonly #target: Target
  #control: Aimed
  #mayHaveClosed = false

  constructor(run: StepRun, target: Target, control: Aimed) {
    this.#run = run
    this.#target = target
    this.#control = control
  }

  /** Leaves these options selected, and no other. */
  async choose(labels: string[]): Promise<void> {
    let takesSeveral = false
    for (const wanted of labels) {
      const open = await this.#find({ wanted })
      if (!open?.option) throw this.#lacks(wanted, open)
      takesSeveral = open.takesSeveral
      // In a list that takes one, "selected" often means only that the option is highlighted.
      if (!takesSeveral || !open.option.isSelected) await this.#click({ wanted }, open)
    }
    if (labels.length && !takesSeveral) return
    // An option that stays selected is clicked only once, since it may be one that the app will not let go.
    for (const keep = [...labels]; ;) {
      const open = await this.#find({ keep })
      if (!open?.option || !open.takesSeveral) break
      await this.#click({ keep }, open)
      keep.push(open.option.label)
      const after = await this.#look({ wanted: open.option.label }, 0)
      if (after?.option?.isSelected) this.#warnOfKept(open.option.label)
    }
    if ((await this.#look({ keep: labels }, 0))?.isPopup)
      await this.#run.controls.press('Escape', this.#run.answer())
  }

  #warnOfKept(label: string): void {
    this.#run.outcome.warnings.push(`After select, ${this.#control.description} still holds ${quote(label)}.`)
  }

  #look(which: Which, waitMs: number): Promise<OpenList | null> {
    const { frame, node } = this.#control
    return unlessReplaced(frame.call('findOption', { node, ...which, waitMs }, this.#run.answer()), null)
  }

  async #find(which: Which): Promise<OpenList | null> {
    if (this.#mayHaveClosed && !(await this.#look({ keep: [] }, 0)))
      this.#control = await aimAndClick(this.#run, this.#target, { kind: 'select', values: [] })
    return this.#look(which, Math.max(OPENING_MS, this.#run.time.wait.remaining()))
  }

  /** A list may draw its rows anew as it opens or scrolls, so one that has gone is looked for again. */
  async #click(which: Which, first: OpenList): Promise<void> {
    for (let open: OpenList | null = first; open?.option; open = await this.#find(which)) {
      const ref = this.#run.call.session.refs.show(this.#control.frame, open.option.node)
      try {
        await aimAndClick(this.#run, { ref }, { kind: 'click' }, {}, null)
        this.#mayHaveClosed = true
        return
      } catch (error) {
        if (!isReticleError(error, 'STALE_REF')) throw error
        if (this.#run.time.wait.expired) break
      }
    }
    const message = `The options of ${this.#control.description} were replaced before one could be clicked.`
    throw new ReticleError('NOT_ACTIONABLE', message, 'Try again once the list is still.')
  }

  #lacks(wanted: string, open: OpenList | null): ReticleError {
    const nearest = open?.labels.slice(0, LABELS_SHOWN).map((label) => `option ${quote(label, 40)}`)
    const has = nearest ? `Nearest: ${nearest.join('; ')}` : 'It shows none'
    const message = `${this.#control.description} has no option ${JSON.stringify(wanted)}. ${has}.`
    return new ReticleError('TARGET_NOT_FOUND', message, "Give an option's whole label.")
  }
}

type Which = { wanted: string } | { keep: string[] }

export async function select({ target, value, values }: StepOf<'select'>, run: StepRun): Promise<void> {
  const wanted = [...(value === undefined || (values && !value) ? [] : [value]), ...(values ?? [])]
  const intent = { kind: 'select' as const, values: wanted }
  const control = await aimAndClick(run, target, intent)
  // The page picks the options of a `<select>` itself.
  if (control.next !== 'nothing') await new CustomList(run, target, control).choose(wanted)
  await readBack(run, control, intent)
}
