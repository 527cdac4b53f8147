// What the layout and a11y checks share.
import { parseUrl, type Described, type Target } from '@reticle/core'
import { locateElement } from '../../source/locate.js'
import { frameQueries } from '../../targets/queries.js'
import type { Inquiry, Inspection, Outcome } from '../kind.js'
import { showTarget } from '../wording.js'
import { placesOf, qualifySearch, type Place } from './search.js'

type OnPage = Pick<Inspection, 'session' | 'deadline'>

export const NOTHING_THERE = 'there is no text, control or image to judge'

export function withinNote(within: Target | undefined): string {
  return within ? ` within ${showTarget(within)}` : ''
}

/** Waits, as any check does, until `within` shows something, and leaves the verdict to `inspect`. */
export async function prepareInspection(
  { within, widths }: { within?: Target; widths?: number[] },
  inquiry: Inquiry,
  inspect: Outcome['inspect'],
): Promise<() => Outcome> {
  const ready: Outcome = {
    verdict: 'pass',
    observed: 'it has yet to be judged',
    inspect,
    resizes: Boolean(widths),
  }
  if (!within) return () => ready
  const queries = await frameQueries(inquiry.session, within, inquiry.deadline)
  const answers = queries.map(({ frame, target }) =>
    inquiry.ask(frame, { kind: 'element', target, state: 'visible', thorough: false }),
  )
  return () => {
    const findings = answers.map((answer) => answer())
    const missing: Outcome = {
      verdict: 'unknown',
      observed: `"within" (${showTarget(within)}) matches nothing visible`,
    }
    return qualifySearch(
      inquiry.session,
      findings.some(({ candidates }) => candidates) ? ready : missing,
      'presence',
      findings,
      undefined,
    )
  }
}

/** A frame of another origin, such as a payment form, is not the app's to mend. It is judged only where `within` lies in it. */
export async function ownPlaces(within: Target | undefined, page: OnPage): Promise<Place[]> {
  const own = parseUrl(page.session.driver.url())?.origin
  const isOwn = (url: string): boolean => url.startsWith('about:') || parseUrl(url)?.origin === own
  return (await placesOf(within, page)).filter((place) => place.within ?? isOwn(place.frame.url()))
}

/** Such as `button.buy "Buy" (src/Cart.tsx:41)`. */
export async function withSource(
  { session, deadline }: OnPage,
  { description, source: hint }: Described,
): Promise<{ text: string; place?: string }> {
  const { source, usedAt } = await locateElement(session, hint, deadline)
  const place = source && usedAt ? `${source}, used at ${usedAt}` : source
  return { text: place ? `${description} (${place})` : description, place }
}
