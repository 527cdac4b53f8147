import type { CheckOf, FrameReading, LayoutFault } from '@reticle/core'
import { Deadline } from '../../deadline.js'
import type { CheckKind, Inspection, Outcome } from '../kind.js'
import { list } from '../wording.js'
import { NOTHING_THERE, ownPlaces, prepareInspection, withinNote, withSource } from './inspected.js'
import { unreadFrame } from './search.js'

type LayoutCheck = CheckOf<'layout'>
type OnPage = Pick<Inspection, 'session' | 'deadline'>

interface AtWidth {
  width: number
  faults: LayoutFault[]
  count: number
  gap?: string
}

const SHOWN_AT_A_WIDTH = 5
/** The viewport is put back even when the call's own time has run out. */
const RESTORE_MS = 5000

async function locateFault(
  page: OnPage,
  { kind, element, problem, other }: LayoutFault,
): Promise<{ text: string; places: string }> {
  const [one, two] = await Promise.all([withSource(page, element), other && withSource(page, other)])
  const text = [one.text, problem, two?.text].filter(Boolean).join(' ')
  return { text, places: one.place ? `${kind} ${one.place} ${two?.place}` : text }
}

/** For sideways overflow that nobody asked about. */
export async function overflowWarning(page: OnPage, { overflow }: FrameReading): Promise<string | undefined> {
  if (!overflow || !page.session.latestAct) return undefined
  return `The page now scrolls sideways at ${overflow.width} px: ${(await locateFault(page, overflow.fault)).text}.`
}

async function measure({ within }: LayoutCheck, inspection: Inspection): Promise<AtWidth> {
  const { session, deadline, waitMs } = inspection
  const places = await ownPlaces(within, inspection)
  const reports = await Promise.all(
    places.map(({ frame, within: container }) =>
      frame.call('inspectLayout', { within: container, waitMs }, deadline),
    ),
  )
  return {
    width: reports[0]?.width ?? 0,
    faults: reports.flatMap(({ faults }) => faults),
    count: reports.reduce((sum, { count }) => sum + count, 0),
    gap:
      unreadFrame(session, reports) ??
      (reports.every(({ isEmpty }) => isEmpty) ? NOTHING_THERE : reports.find(({ gap }) => gap)?.gap),
  }
}

async function sweep(check: LayoutCheck, widths: number[], inspection: Inspection): Promise<AtWidth[]> {
  const { driver } = inspection.session
  const { controls } = driver
  const original = controls.viewport()
  const resize = (width: number): Promise<string[]> => {
    const size = width === original.width ? original : { width, height: original.height }
    return inspection.settleAfter(() => controls.setViewport(size, inspection.deadline))
  }
  const results: AtWidth[] = []
  await driver.frames()[0].call('keepScroll', { restore: false }, inspection.deadline)
  try {
    for (const width of new Set(widths)) {
      const pending = width === controls.viewport().width ? [] : await resize(width)
      const result = await measure(check, inspection)
      results.push({ ...result, width, gap: pending.length ? `still pending: ${list(pending)}` : result.gap })
    }
    if (controls.viewport().width !== original.width) await resize(original.width)
    await driver.frames()[0].call('keepScroll', { restore: true }, inspection.deadline)
    return results
  } catch (error) {
    // The first error says more than a second from a tab that has gone.
    await controls.setViewport(original, new Deadline(RESTORE_MS)).catch(() => {})
    throw error
  }
}

/** One of each kind comes first, and the rows of one list count as one, so that they do not crowd out the rest. */
async function showFaults(page: OnPage, { faults, count }: AtWidth): Promise<string> {
  const isFirst = (fault: LayoutFault): boolean => faults.find(({ kind }) => kind === fault.kind) === fault
  const shown = new Map<string, string>()
  for (const fault of [...faults.filter(isFirst), ...faults.filter((each) => !isFirst(each))]) {
    if (shown.size === SHOWN_AT_A_WIDTH) break
    const { text, places } = await locateFault(page, fault)
    if (!shown.has(places)) shown.set(places, text)
  }
  return [...shown.values(), ...(count > shown.size ? [`${count - shown.size} more`] : [])].join('; ')
}

/** Widths that have the same faults are named together. */
async function showWidths(page: OnPage, results: AtWidth[]): Promise<string> {
  const widths = new Map<string, number[]>()
  for (const result of results) {
    const faults = await showFaults(page, result)
    widths.set(faults, [...(widths.get(faults) ?? []), result.width])
  }
  return [...widths].map(([faults, at]) => `At ${at.join(', ')} px: ${faults}`).join('. ')
}

async function inspect(check: LayoutCheck, inspection: Inspection): Promise<Outcome> {
  const results = check.widths
    ? await sweep(check, check.widths, inspection)
    : [await measure(check, inspection)]
  const faulty = results.filter(({ count }) => count)
  if (faulty.length) {
    return {
      verdict: 'fail',
      observed: await showWidths(inspection, faulty),
      element: faulty[0]?.faults[0]?.element.source,
    }
  }
  const unread = results.find(({ gap }) => gap)
  return unread
    ? { verdict: 'unknown', observed: `at ${unread.width} px, ${unread.gap}` }
    : { verdict: 'pass', observed: 'no fault' }
}

export const layoutCheck: CheckKind<LayoutCheck> = {
  evidence: 'content',
  expected: ({ within, widths }) =>
    `no layout fault${withinNote(within)}${widths ? ` at ${widths.join(', ')} px` : ''}`,
  claim: () => 'absence',
  prepare(check, inquiry) {
    // A tab that cannot be resized refuses here, before any step is taken.
    if (check.widths) inquiry.session.driver.controls.viewport()
    return prepareInspection(check, inquiry, (inspection) => inspect(check, inspection))
  },
}
