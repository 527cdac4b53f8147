import { ReticleError, type Described, type Miss, type Refusal, type Target } from '@reticle/core'
import type { Deadline } from '../deadline.js'
import type { Session } from '../session/session.js'
import { locateElement } from '../source/locate.js'
import type { FrameQuery } from './queries.js'

const SHOWN = 5
const LOCATING_MS = 1500

/** Such as `dialog "Cookies" (src/Consent.tsx:14)`. */
export async function withSource(session: Session, element: Described, deadline: Deadline): Promise<string> {
  const { source, usedAt } = await locateElement(session, element.source, deadline.within(LOCATING_MS))
  if (!source) return element.description
  return `${element.description} (${source}${usedAt ? `, used at ${usedAt}` : ''})`
}

async function refused(session: Session, refusal: Refusal, deadline: Deadline): Promise<ReticleError> {
  const element = await withSource(session, refusal.element, deadline)
  const culprit = refusal.culprit ? ` ${await withSource(session, refusal.culprit, deadline)}` : ''
  return new ReticleError('NOT_ACTIONABLE', `${element} ${refusal.reason}${culprit}.`, refusal.hint)
}

async function missing(target: Target, queries: FrameQuery[], deadline: Deadline): Promise<ReticleError> {
  const perFrame = queries.map(({ frame, target }) => frame.call('nearest', { target }, deadline))
  const nearest = (await Promise.all(perFrame)).flat().slice(0, SHOWN)
  const message = `Nothing matches ${JSON.stringify(target)}.`
  if (!nearest.length) return new ReticleError('TARGET_NOT_FOUND', message)
  const hint = 'Use one of these, or see what is there with reticle_look.'
  return new ReticleError('TARGET_NOT_FOUND', `${message} Nearest: ${nearest.join('; ')}.`, hint)
}

async function ambiguous(
  session: Session,
  what: string,
  queries: FrameQuery[],
  deadline: Deadline,
): Promise<ReticleError> {
  const lines: Promise<string>[] = []
  let before = 0
  for (const { frame, target } of queries) {
    for (const candidate of await frame.call('candidates', { target }, deadline)) {
      const place = [candidate.context, frame.parent && 'an iframe'].map((part) =>
        part ? ` in ${part}` : '',
      )
      const nth = before + candidate.nth
      if (lines.length === SHOWN) break
      lines.push(
        withSource(session, candidate, deadline).then((text) => `nth ${nth}: ${text}${place.join('')}`),
      )
    }
    before += await frame.call('count', { target }, deadline)
  }
  return new ReticleError('TARGET_AMBIGUOUS', `${what}: ${(await Promise.all(lines)).join('; ')}.`)
}

/** Why a target could not be used, with what an agent needs to put it right. */
export function explainMiss(
  session: Session,
  target: Target,
  miss: Miss,
  queries: FrameQuery[],
  deadline: Deadline,
): Promise<ReticleError> | ReticleError {
  switch (miss.status) {
    case 'refused':
      return refused(session, miss, deadline)
    case 'missing':
      return missing(target, queries, deadline)
    case 'ambiguous':
      return ambiguous(session, `${miss.count} elements match ${JSON.stringify(target)}`, queries, deadline)
    case 'stale':
      return new ReticleError('STALE_REF', `Ref ${target.ref ?? target.within?.ref} ${miss.reason}.`)
  }
}
