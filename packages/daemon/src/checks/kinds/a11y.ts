import type { AccessibilityReport, CheckOf, RuleResult } from '@reticle/core'
import { readAxe } from '../../page-scripts.js'
import { DocumentReplaced } from '../../session/driver.js'
import type { CheckKind, Inspection, Outcome } from '../kind.js'
import { list } from '../wording.js'
import { NOTHING_THERE, ownPlaces, prepareInspection, withinNote, withSource } from './inspected.js'
import { unreadFrame, type Place } from './search.js'

type A11yCheck = CheckOf<'a11y'>

const RULES_SHOWN = 8
const ELEMENTS_SHOWN = 3
const IMPACTS = ['critical', 'serious', 'moderate', 'minor']

async function audit(
  { frame, within }: Place,
  { rules }: A11yCheck,
  { deadline, waitMs }: Inspection,
): Promise<AccessibilityReport> {
  const ask = (): Promise<AccessibilityReport | null> =>
    frame.call('inspectAccessibility', { within, rules, waitMs }, deadline)
  const first = await ask()
  if (first) return first
  await frame.call('loadAxe', { source: await readAxe() }, deadline)
  const report = await ask()
  if (!report) throw new DocumentReplaced('The document was replaced.')
  return report
}

/** One for each rule, whatever the frame, and the gravest first. */
function byRule(results: RuleResult[]): RuleResult[] {
  const merged = new Map<string, RuleResult>()
  for (const result of results) {
    const { count = 0, elements = [] } = merged.get(result.rule) ?? {}
    merged.set(result.rule, {
      ...result,
      count: count + result.count,
      elements: [...elements, ...result.elements],
    })
  }
  return [...merged.values()].sort((a, b) => IMPACTS.indexOf(a.impact) - IMPACTS.indexOf(b.impact))
}

async function showRules(inspection: Inspection, results: RuleResult[]): Promise<string> {
  const rules = results.slice(0, RULES_SHOWN).map(async ({ rule, impact, help, count, elements }) => {
    const shown = elements.slice(0, ELEMENTS_SHOWN).map(async (element, index) => {
      const isNew = element.detail && element.detail !== elements[index - 1]?.detail
      return `${(await withSource(inspection, element)).text}${isNew ? `: ${element.detail}` : ''}`
    })
    const more = count > shown.length ? [`${count - shown.length} more`] : []
    return `[${rule}, ${impact}] ${help}: ${[...(await Promise.all(shown)), ...more].join('; ')}`
  })
  const rest = results.slice(RULES_SHOWN).map(({ rule }) => rule)
  return [...(await Promise.all(rules)), ...(rest.length ? [`Also ${list(rest, 20)}`] : [])].join('. ')
}

async function inspect(check: A11yCheck, inspection: Inspection): Promise<Outcome> {
  const reports: AccessibilityReport[] = []
  for (const place of await ownPlaces(check.within, inspection))
    reports.push(await audit(place, check, inspection))
  if (reports.every(({ isEmpty }) => isEmpty)) return { verdict: 'unknown', observed: NOTHING_THERE }
  const violations = byRule(reports.flatMap((report) => report.violations))
  if (violations.length) {
    const element = violations.flatMap(({ elements }) => elements).find(({ source }) => source)?.source
    return { verdict: 'fail', observed: await showRules(inspection, violations), element }
  }
  const unread = unreadFrame(inspection.session, reports)
  if (unread) return { verdict: 'unknown', observed: unread }
  const undecided = byRule(reports.flatMap((report) => report.undecided))
  const asked = undecided.filter(({ rule }) => check.rules?.includes(rule))
  if (asked.length)
    return { verdict: 'unknown', observed: `axe-core could not decide ${await showRules(inspection, asked)}` }
  const open = list(undecided.map(({ rule, count }) => `${rule} on ${count} element${count > 1 ? 's' : ''}`))
  return {
    verdict: 'pass',
    observed: 'no violation',
    warning: open ? `axe-core could not decide ${open}. Name a rule in "rules" to see why.` : undefined,
  }
}

export const a11yCheck: CheckKind<A11yCheck> = {
  evidence: 'content',
  expected: ({ within, rules }) =>
    `no ${rules ? `violation of ${rules.join(', ')}` : 'serious or critical accessibility violation'}${withinNote(within)}`,
  claim: () => 'absence',
  prepare: (check, inquiry) => prepareInspection(check, inquiry, (inspection) => inspect(check, inspection)),
}
