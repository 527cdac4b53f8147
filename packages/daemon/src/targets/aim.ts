import { setTimeout as sleep } from 'node:timers/promises'
import type { Aim, AimInput, Intent, Miss, Refusal, Target } from '@reticle/core'
import type { Aimed, PageFrame } from '../session/driver.js'
import { RestWatch } from '../session/rest.js'
import type { SessionCall } from '../session/session.js'
import { explainMiss } from './misses.js'
import { frameQueries, type FrameQuery } from './queries.js'
import type { StepTime } from './step-time.js'

const RECHECK_MS = 50
const PERFORMED_IN_PAGE: ReadonlySet<Intent['kind']> = new Set(['fill', 'select', 'focus'])

export interface AimOptions {
  guard?: boolean
  lasting?: boolean
}

/** The one frame to aim in, when the target is searched for in several. */
async function pickFrame(queries: FrameQuery[], time: StepTime): Promise<FrameQuery | Miss> {
  const [first] = queries
  if (first && queries.length === 1) return first
  const ask = (waitMs: number): Promise<FrameQuery & { matches: number; usable: number }>[] =>
    queries.map(async (query) => ({
      ...query,
      ...(await query.frame.call('contenders', { target: query.target, waitMs }, time.answer())),
    }))
  const found = (await Promise.all(ask(0))).filter(({ matches }) => matches > 0)
  const usable = found.filter((query) => query.usable > 0)
  if (usable.length > 1) {
    await sleep(Math.min(RECHECK_MS, time.slice()))
    return { status: 'ambiguous', count: usable.reduce((sum, query) => sum + query.usable, 0) }
  }
  const picked = usable[0] ?? found[0]
  if (picked) return picked
  await Promise.race(ask(time.slice()))
  return { status: 'missing' }
}

async function intoViewport(
  frame: PageFrame,
  aim: Aim,
  reach: boolean,
  time: StepTime,
): Promise<Aim | Refusal> {
  if (!frame.parent) return aim
  const input = { key: frame.key, point: aim.point, box: aim.box, reach }
  const outer = await frame.parent.call('throughFrame', input, time.answer())
  if (outer.status === 'ready') return intoViewport(frame.parent, { ...aim, ...outer }, reach, time)
  await sleep(Math.min(RECHECK_MS, time.slice()))
  return outer
}

async function aimIn({ frame }: FrameQuery, input: AimInput, time: StepTime): Promise<Aimed | Miss> {
  // Nothing is done to a field in a frame before the frame itself is known to be within reach.
  const rehearse = frame.parent !== undefined && PERFORMED_IN_PAGE.has(input.intent.kind)
  const inner = await frame.call('aim', { ...input, rehearse }, time.answer())
  if (inner.status !== 'ready')
    return frame.parent && 'hoverAt' in inner ? { ...inner, hoverAt: undefined } : inner
  const reach = input.intent.kind !== 'locate' && inner.next !== 'files'
  const outer = await intoViewport(frame, inner, reach, time)
  if (outer.status !== 'ready') return outer
  const performed = rehearse ? await frame.call('aim', input, time.answer()) : outer
  return performed.status === 'ready' ? { ...outer, frame } : performed
}

/** Waits for exactly one match that is ready for the intent, or throws an error that says what is in the way. */
export async function aimAt(
  call: SessionCall,
  target: Target,
  intent: Intent,
  time: StepTime,
  options: AimOptions = {},
): Promise<Aimed> {
  const { session } = call
  const { controls, can } = session.driver
  let mayHover = can.movePointer && (intent.kind === 'click' || intent.kind === 'hover')
  const rest = new RestWatch(call, time.wait)
  for (;;) {
    const isLastTry = time.wait.expired
    try {
      await controls.arrived(time.answer())
      call.requireScope()
      const queries = await frameQueries(session, target, time.answer())
      const picked = await pickFrame(queries, time)
      const input = {
        ...options,
        intent,
        waitMs: Math.min(time.slice(), rest.recheckMs),
        patient: time.waitsForLoading,
      }
      const result =
        'status' in picked ? picked : await aimIn(picked, { ...input, target: picked.target }, time)
      if (result.status === 'ready') return result
      if (result.status === 'refused' && result.hoverAt && mayHover) {
        // Row actions and the like are transparent until the pointer is over them.
        mayHover = false
        await controls.hover({ point: result.hoverAt }, [], time.answer())
      } else if (
        isLastTry ||
        result.status === 'stale' ||
        (result.status === 'refused' && result.final) ||
        (result.status === 'missing' && (await rest.isCertain()))
      ) {
        call.requireScope()
        throw await explainMiss(session, target, result, queries, time.answer())
      }
    } catch (error) {
      time.allowAnotherTry(error)
    }
  }
}
