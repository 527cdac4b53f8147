import { existsSync } from 'node:fs'
import type { LoadedScript, SourceHint } from '@reticle/core'
import type { Deadline } from '../deadline.js'
import type { Session } from '../session/session.js'
import { originOf, trustIn } from './origin.js'
import type { PageView } from './scripts.js'
import { formatSource, locateSite, type Located } from './site.js'
import { parseStack } from './stack-frames.js'
import * as z from 'zod'

export type { Located }

const LOCATE_MS = 5000
const PAGE_MS = 2000

const name = z.string().max(200).optional().catch(undefined)
const hintSchema: z.ZodType<SourceHint> = z.object({
  sites: z
    .array(
      z.object({
        component: name,
        tag: name,
        file: z.string().max(1000).optional(),
        line: z.int().min(1).optional(),
        stack: z.string().optional(),
        shape: z
          .object({
            props: z.record(z.string(), z.string().nullable()),
            children: z.union([z.string(), z.int()]),
          })
          .optional(),
      }),
    )
    .max(50),
})
const scriptsSchema = z.array(z.object({ url: z.string(), at: z.number() }))

function viewOf(session: Session, deadline: Deadline): PageView {
  const folder = session.identity?.folder
  const ask = async (): Promise<LoadedScript[]> =>
    scriptsSchema.parse(await session.driver.frames()[0]?.call('loadedScripts', {}, deadline.within(PAGE_MS)))
  let scripts: Promise<LoadedScript[]> | undefined
  return {
    url: new URL(session.driver.url()),
    folder: folder && existsSync(folder) ? folder : undefined,
    scripts: () => (scripts ??= ask().catch(() => [])),
  }
}

/** A location is a courtesy: whatever goes wrong or takes too long, the call that wanted it goes on without. */
async function attempt<Result>(
  session: Session,
  deadline: Deadline,
  work: (page: PageView) => Promise<Result | undefined>,
): Promise<Result | undefined> {
  try {
    const own = deadline.within(LOCATE_MS)
    return await own.race(work(viewOf(session, own)), () => undefined)
  } catch {
    return undefined
  }
}

/** Where the app's own code made an element, or used the library component that did. Takes any value from a page, and never throws. */
export async function locateElement(session: Session, hint: unknown, deadline: Deadline): Promise<Located> {
  const sites = hintSchema.safeParse(hint).data?.sites
  if (!sites) return {}
  const located = await attempt(session, deadline, async (page) => {
    for (const site of sites) {
      const found = await locateSite(site, page)
      if (found) return found
    }
    return undefined
  })
  return located ?? { component: sites[0]?.component }
}

/** The first frame of a stack trace that lies in the app's own code. `at` is when it was taken, in epoch milliseconds. Never throws. */
export async function locateStack(
  session: Session,
  stack: string | undefined,
  deadline: Deadline,
  at: number = Date.now(),
): Promise<string | undefined> {
  if (!stack) return undefined
  return attempt(session, deadline, async (page) => {
    for (const frame of parseStack(stack)) {
      const origin = await originOf(frame, page)
      if (!origin || origin === 'unreadable') continue
      const trust = await trustIn(origin, frame, page, at)
      return trust === 'nothing'
        ? undefined
        : formatSource(origin.file, trust === 'line' ? origin.line : undefined)
    }
    return undefined
  })
}
