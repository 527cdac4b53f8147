import type { InspectingEngine, RuleResult } from '@reticle/core'
import type Axe from 'axe-core'
import { isBlank, showsSomething } from '../dom/blank.js'
import { InvalidInput, NeedsLease } from '../dom/refusals.js'
import { collapse, quote, shorten, similarityTo } from '../dom/text.js'
import { devTools } from '../dom/tree.js'
import { delay, nextTask } from '../dom/waits.js'
import { named } from './faults.js'
import { awaitStillness, containersOf, ownFrames } from './preparation.js'

const ELEMENTS_SHOWN = 3
const GRAVE = /serious|critical/

let axe: typeof Axe | undefined
/** axe-core refuses a second run while one is under way, as one may be whose call has timed out. */
let latestRun: Promise<unknown> = Promise.resolve()

/** Its timers must neither count as the app's work nor stand still with the page's clock. */
const TIMERS = {
  setTimeout(callback: () => void, ms = 0): { isCleared: boolean } {
    const timer = { isCleared: false }
    void (ms ? delay(ms) : nextTask()).then(() => timer.isCleared || callback())
    return timer
  },
  clearTimeout: (timer?: object) => Object.assign(timer ?? {}, { isCleared: true }),
}

/** Compiles at once: only during the driver's call is the page's ban on eval lifted. */
export const loadAxe: InspectingEngine['loadAxe'] = ({ source }) => {
  const module = { exports: {} }
  const scope = { ...TIMERS, module, define: undefined, Map, Set, WeakMap, Promise, Node }
  // The app may have a copy of its own there.
  const apps = Object.getOwnPropertyDescriptor(window, 'axe')
  try {
    new Function(...Object.keys(scope), source)(...Object.values(scope))
  } catch (error) {
    if ((error as Error).name !== 'EvalError') throw error
    throw new NeedsLease("This page's content security policy forbids loading axe-core.")
  } finally {
    if (apps) Object.defineProperty(window, 'axe', apps)
    else Reflect.deleteProperty(window, 'axe')
  }
  axe = module.exports as typeof Axe
  return null
}

/** A name is a rule's id, or a tag such as `wcag2aa`. */
function rulesNamed(library: typeof Axe, names: string[]): string[] {
  const all = library.getRules()
  return names.flatMap((name) => {
    const found = all.filter(
      ({ ruleId, tags }) =>
        ruleId === name || (tags.includes(name) && !tags.some((tag) => /experimental|deprecated/.test(tag))),
    )
    if (found.length) return found.map(({ ruleId }) => ruleId)
    const similarity = similarityTo(name)
    const nearest = all.map(({ ruleId }) => ruleId).sort((a, b) => similarity(b) - similarity(a))
    throw new InvalidInput(
      `axe-core has no rule or tag ${quote(name, 60)}. The nearest rules are ${nearest.slice(0, 3).join(', ')}.`,
    )
  })
}

interface Contrast {
  messageKey?: string
  contrastRatio?: number
  expectedContrastRatio?: string
  fgColor?: string
  bgColor?: string
}

function contrastOf({ any }: Axe.NodeResult): Contrast {
  return (any.find(({ id }) => id.startsWith('color-contrast'))?.data ?? {}) as Contrast
}

/** axe-core leaves text in the very colour of its background to a person, in case it is hidden on purpose. */
function isUnreadable(node: Axe.NodeResult): boolean {
  return contrastOf(node).messageKey === 'equalRatio'
}

function detailOf(node: Axe.NodeResult): string | undefined {
  const { contrastRatio, expectedContrastRatio, fgColor, bgColor } = contrastOf(node)
  if (contrastRatio && fgColor && bgColor)
    return `${fgColor} on ${bgColor} is ${contrastRatio}:1, and needs ${expectedContrastRatio}`
  // Several under `any` are the ways to mend it, which the rule's help sums up.
  const [check] = [...node.all, ...node.none, ...(node.any.length === 1 ? node.any : [])]
  return check && shorten(collapse(check.message), 140)
}

function resultsOf(results: Axe.Result[], picks: (node: Axe.NodeResult) => boolean): RuleResult[] {
  return results.flatMap(({ id, impact, help, nodes }) => {
    const picked = nodes.filter(picks)
    const elements = picked
      .slice(0, ELEMENTS_SHOWN)
      .map((node) => ({ ...named(node.element ?? document.documentElement), detail: detailOf(node) }))
    return picked.length
      ? { rule: id, impact: impact ?? 'serious', help, count: picked.length, elements }
      : []
  })
}

export const inspectAccessibility: InspectingEngine['inspectAccessibility'] = async ({
  within,
  rules,
  waitMs,
}) => {
  const library = axe
  if (!library) return null
  const runOnly = rules && rulesNamed(library, rules)
  await awaitStillness(waitMs)
  // Rules about a whole page, such as its title, do not apply to a frame.
  const include = within || window === top ? containersOf(within) : [document.body].filter(Boolean)
  if (!include.length) return { isEmpty: true, frames: [], violations: [], undecided: [] }
  const options: Axe.RunOptions = {
    runOnly: runOnly && { type: 'rule', values: runOnly },
    resultTypes: ['violations', 'incomplete'],
    elementRef: true,
    selectors: false,
    // Each frame is asked by itself, and nothing may be fetched in the app's name.
    iframes: false,
    preload: false,
  }
  const run = latestRun.then(() => library.run({ include, exclude: devTools() }, options))
  latestRun = run.catch(() => {})
  const { violations, incomplete } = await run
  const counts = ({ impact }: Axe.NodeResult): boolean => rules !== undefined || GRAVE.test(impact ?? '')
  const failing = [
    ...violations,
    ...incomplete.map((result) => ({ ...result, nodes: result.nodes.filter(isUnreadable) })),
  ]
  return {
    isEmpty: within ? !violations.length && !include.some(showsSomething) : isBlank(),
    frames: ownFrames(within),
    violations: resultsOf(failing, counts),
    undecided: resultsOf(
      incomplete.filter(({ id }) => id !== 'frame-tested'),
      (node) => counts(node) && !isUnreadable(node),
    ),
  }
}
