import type { EngineInput, EngineOutput } from '@reticle/core'
import type { Frame } from 'playwright-core'

/** With fewer, a shared round trip saves less than the chance of having to ask again costs. */
const LEAST_FRAMES = 3

type Calls = EngineInput<'askSiblings'>

interface Member {
  frame: Frame
  key: string
  /** Asks this frame's engine to pass the calls on. */
  relay(calls: Calls): Promise<EngineOutput<'askSiblings'>>
}

/**
 * The calls that are put to one frame's children of one origin in the same turn. A round trip costs several times
 * what a small frame takes to answer, so one of the frames asks the others.
 */
export class SiblingCalls {
  readonly #gathering = new Map<
    string,
    { members: Member[]; calls: Calls; answers: Promise<Map<string, string>> }
  >()

  /** Undefined when the frame has to be asked by itself. */
  async ask(member: Member, method: string, input: unknown): Promise<string | undefined> {
    const origin = URL.canParse(member.frame.url()) ? new URL(member.frame.url()).origin : ''
    let group = this.#gathering.get(origin)
    if (!group) {
      const [members, calls]: [Member[], Calls] = [[], {}]
      const answers = new Promise(setImmediate).then(() => {
        this.#gathering.delete(origin)
        return askTogether(members, calls)
      })
      this.#gathering.set(origin, (group = { members, calls, answers }))
    }
    if (member.key in group.calls) return undefined
    group.members.push(member)
    group.calls[member.key] = [method, JSON.stringify(input)]
    return (await group.answers).get(member.key)
  }
}

async function askTogether(members: Member[], calls: Calls): Promise<Map<string, string>> {
  const [first] = members
  if (!first || members.length < LEAST_FRAMES) return new Map()
  const page = first.frame.page()
  let onChange = (_frame: Frame): void => {}
  // A document that goes away never answers, and would hold up the rest.
  const changed = new Promise<[]>((resolve) => {
    onChange = (changing) => {
      if (members.some(({ frame }) => frame === changing)) resolve([])
    }
  })
  page.on('framenavigated', onChange).on('framedetached', onChange)
  try {
    return new Map(await Promise.race([first.relay(calls), changed]))
  } catch {
    // Each frame then meets the cause by itself, and reports it.
    return new Map()
  } finally {
    page.off('framenavigated', onChange).off('framedetached', onChange)
  }
}
