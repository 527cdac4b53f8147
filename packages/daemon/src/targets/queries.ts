import { ReticleError, type PageTarget, type Target } from '@reticle/core'
import type { Deadline } from '../deadline.js'
import type { PageFrame } from '../session/driver.js'
import type { Session } from '../session/session.js'

/** What one frame is asked. The matches of all queries together are the target's matches. */
export interface FrameQuery {
  frame: PageFrame
  target: PageTarget
}

/** The visible frames inside `parent`, at any depth; with `within`, only those in its matches. */
export async function framesInside(
  session: Session,
  parent: PageFrame,
  within: PageTarget | undefined,
  deadline: Deadline,
): Promise<PageFrame[]> {
  const children = session.driver.frames().filter((frame) => frame.parent === parent)
  if (!children.length) return []
  const keys = await parent.call('childFrames', { within }, deadline)
  const shown = keys.flatMap((key) => children.filter((frame) => frame.key === key))
  const trees = shown.map(async (frame) => [
    frame,
    ...(await framesInside(session, frame, undefined, deadline)),
  ])
  return (await Promise.all(trees)).flat()
}

/** The main frame and every frame that a person could see. It costs no round trip on a page without frames. */
export async function visibleFrames(session: Session, deadline: Deadline): Promise<PageFrame[]> {
  const [main] = session.driver.frames()
  return [main, ...(await framesInside(session, main, undefined, deadline))]
}

function refQuery(session: Session, ref: string, rest: PageTarget): FrameQuery {
  const { frameKey, node } = session.refs.find(ref)
  const frame = session.driver.frames().find(({ key }) => key === frameKey)
  if (!frame) throw new ReticleError('STALE_REF', `Ref ${ref} was in a frame that is gone.`)
  return { frame, target: { ...rest, node } }
}

/** `nth` counts across frames, so it is turned into the count within the one frame that holds that match. */
async function pickNth(queries: FrameQuery[], nth: number, deadline: Deadline): Promise<FrameQuery[]> {
  let remaining = nth
  for (const [index, { frame, target }] of queries.entries()) {
    const isLast = index === queries.length - 1
    const count = isLast ? Infinity : await frame.call('count', { target }, deadline)
    if (remaining < count) return [{ frame, target: { ...target, nth: remaining } }]
    remaining -= count
  }
  return []
}

async function narrowedQueries(
  session: Session,
  within: Target,
  target: PageTarget,
  deadline: Deadline,
): Promise<FrameQuery[]> {
  const containers = await frameQueries(session, within, deadline)
  const perContainer = containers.map(async ({ frame, target: container }) => [
    { frame, target: { ...target, within: container } },
    ...(await framesInside(session, frame, container, deadline)).map((inner) => ({ frame: inner, target })),
  ])
  const queries = (await Promise.all(perContainer)).flat()
  // A frame that lies wholly in a container need not be asked for the containers inside it as well.
  const whole = new Set(queries.filter((query) => !query.target.within).map((query) => query.frame))
  return queries.filter((query) => !query.target.within || !whole.has(query.frame))
}

/** Never empty. Throws STALE_REF for a ref that the session does not know, and DocumentReplaced. */
export async function frameQueries(
  session: Session,
  given: Target,
  deadline: Deadline,
): Promise<FrameQuery[]> {
  const { ref, within, nth, ...target } = given
  if (ref !== undefined) return [refQuery(session, ref, target)]
  const queries = within
    ? await narrowedQueries(session, within, target, deadline)
    : (await visibleFrames(session, deadline)).map((frame) => ({ frame, target }))
  return nth === undefined ? queries : pickNth(queries, nth, deadline)
}
