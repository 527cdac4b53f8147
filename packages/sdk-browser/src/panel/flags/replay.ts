import type { Check, Step } from '@reticle/core'
import { LIMITS } from '@reticle/core/page'
import { pageOf } from './list.js'
import { partsOf, patternOf, type Aftermath } from './waits.js'

/** One step as it was made. */
export interface Entry extends Aftermath {
  step: Step
  /** Where the tab was when the step began. */
  path: string
  at: number
  /** A field for a password or a code was on the page. */
  atSignIn?: boolean
  /** In place of what was typed. `print` is too short to give it away, and tells two values apart. */
  secret?: { name: 'PASSWORD' | 'SECRET'; print: number; wrong: string }
  /** What happened next that no step can repeat. */
  gaps?: string[]
}

/** The tab as it is when the flag is made. */
export interface Ending {
  path: string
  atSignIn: boolean
  /** The step to the flagged element. */
  last?: Step
}

const MOST_SIGN_IN_STEPS = 8
const MOST_GAPS = 15

const isSameField = ({ step: a }: Entry, { step: b }: Entry): boolean =>
  'target' in a && 'target' in b && JSON.stringify(a.target) === JSON.stringify(b.target)

/** The entries after `index` that were made while the form for its secret was still there. */
function restOfForm(entries: Entry[], index: number): Entry[] {
  const later = entries.slice(index + 1)
  const end = later.findIndex(({ atSignIn }) => !atSignIn)
  return end < 0 ? later : later.slice(0, end)
}

/** With the right password in place of a wrong one, a replay would be signed in before the second try. */
function withWrongSecrets(entries: Entry[], ending: Ending): Entry[] {
  return entries.map((entry, index) => {
    const { step, secret, gaps = [] } = entry
    if (!secret || step.action !== 'fill') return entry
    const rest = restOfForm(entries, index)
    const retyped = rest.findLast((later) => later.secret && isSameField(later, entry))?.secret
    const isStuck = ending.atSignIn && index + rest.length === entries.length - 1
    const sent = rest.filter((later) => later.step.action === 'click' || later.step.action === 'press')
    const isWrong = retyped ? retyped.print !== secret.print : isStuck && sent.some(({ refused }) => refused)
    if (isWrong) return { ...entry, secret: undefined, step: { ...step, value: secret.wrong } }
    const doubt = 'its form stayed on the page, so what was typed may have been wrong'
    return isStuck && sent.length && !retyped ? { ...entry, gaps: [...gaps, doubt] } : entry
  })
}

/** Whether the first address fails a check for the second, which asks only for the parameters that it gives. */
function hasMoved(from: string, to: string): boolean {
  const [before, after] = [from, to].map((path) => new URL(path, location.origin)) as [URL, URL]
  const isNew = [...after.searchParams].some(([name, value]) => before.searchParams.get(name) !== value)
  return isNew || pageOf(from) !== pageOf(to)
}

/** Gives each step, as its checks, what the person saw before they made the next. */
function withWaits(entries: Entry[], ending: Ending): Entry[] {
  const newIds: string[] = []
  return entries.map((entry, index) => {
    const { step, path, wait, wrote } = entry
    const next = entries[index + 1]
    const reached = next?.step.action === 'navigate' ? path : (next ?? ending).path
    if (wrote)
      newIds.push(...partsOf(pageOf(reached)).filter((id) => /\d/.test(id) && !partsOf(path).includes(id)))
    const moved = hasMoved(path, reached)
    const expect: Check[] = [...(step.expect ?? [])]
    // A lease that is not signed in is sent elsewhere.
    if (moved || (step.action === 'navigate' && next?.step.action !== 'navigate'))
      expect.push({ kind: 'route', path: patternOf(reached, newIds) })
    // An address may follow each key, and the results only the last.
    if (wait && step.action !== 'scroll' && (!moved || step.action === 'fill'))
      expect.push(withPatterns(wait, newIds))
    return expect.length ? { ...entry, step: { ...step, expect } } : entry
  })
}

function withPatterns<Kind extends Check>(check: Kind, newIds: string[]): Kind {
  if (check.kind === 'anyOf')
    return { ...check, checks: check.checks.map((each) => withPatterns(each, newIds)) }
  return check.kind === 'net' && check.url ? { ...check, url: patternOf(check.url, newIds) } : check
}

function opening(entries: Entry[]): Entry[] {
  const [first] = entries
  if (!first || first.step.action === 'navigate') return entries
  const { path, at } = first
  const step: Step = { action: 'navigate', value: path, expect: [{ kind: 'route', path: patternOf(path) }] }
  return [{ step, path, at }, ...entries]
}

/** The last sign-in before `end`, with the steps on its page that led up to it. */
function signInBefore(entries: Entry[], end: number): [from: number, to: number] {
  const typed = entries.slice(0, end).findLastIndex(({ secret }) => secret?.name === 'PASSWORD')
  if (typed < 0) return [0, 0]
  const page = pageOf(entries[typed]?.path ?? '/')
  const from = entries.slice(0, typed).findLastIndex(({ path }) => pageOf(path) !== page) + 1
  const to = typed + 1 + Math.min(restOfForm(entries, typed).length, MOST_SIGN_IN_STEPS / 2)
  return [Math.max(from, to - MOST_SIGN_IN_STEPS), to]
}

/** Too many steps are cut where the address changed, so as not to begin in the middle of a form. */
function fitting(entries: Entry[], room: number): { kept: Entry[]; cut?: string } {
  if (opening(entries).length <= room) return { kept: opening(entries) }
  const [from, to] = signInBefore(entries, entries.length - room + 1)
  const signIn = opening(entries.slice(from, to))
  const earliest = Math.max(to, entries.length - (room - signIn.length - 1))
  const arrival = entries.findIndex(
    ({ path }, index) => index >= earliest && path !== entries[index - 1]?.path,
  )
  const start = arrival < 0 ? earliest : arrival
  const left = `Steps before step ${signIn.length} are left out, since a flag keeps ${LIMITS.flagSteps}`
  const where =
    arrival < 0 ? 'Some were made on that same page, so it may differ' : 'What they changed is not repeated'
  return {
    kept: [...signIn, ...opening(entries.slice(start))],
    cut: `${left}${signIn.length ? '; only the sign-in stays' : ''}. ${where}.`,
  }
}

/** Each different secret gets a variable of its own: PASSWORD, then PASSWORD_2. */
function withVariables(entries: Entry[]): Step[] {
  return entries.map(({ step, secret }) => {
    if (!secret || step.action !== 'fill') return step
    const prints = entries.flatMap((other) =>
      other.secret?.name === secret.name ? [other.secret.print] : [],
    )
    const place = [...new Set(prints)].indexOf(secret.print) + 1
    return { ...step, value: `\${var.${secret.name}${place > 1 ? `_${place}` : ''}}` }
  })
}

/** The steps that lead to the flagged screen, and what they leave out. The last one fails without the element. */
export function replayOf(recorded: Entry[], ending: Ending): { steps: Step[]; missing?: string[] } {
  const { path } = ending
  const arrived: Entry = { step: { action: 'navigate', value: path }, path, at: 0 }
  const entries = withWaits(withWrongSecrets(recorded.length ? recorded : [arrived], ending), ending)
  const last = ending.last ? [ending.last] : []
  const { kept, cut } = fitting(entries, LIMITS.flagSteps + 1 - last.length)
  const gaps = kept.flatMap(({ gaps = [] }, index) => gaps.map((gap) => `After step ${index}, ${gap}.`))
  const missing = [...(cut ? [cut] : []), ...gaps.slice(-MOST_GAPS)]
  return { steps: [...withVariables(kept), ...last], missing: missing.length ? missing : undefined }
}
