import { existsSync } from 'node:fs'
import type { LoadedScript, SourceHint, SourceSite } from '@reticle/core'
import * as z from 'zod'
import type { Deadline } from '../deadline.js'
import { findAppFile, readSource, type AppFile } from './app-files.js'
import { jsxLine, templateLine } from './markup-lines.js'
import type { PageView } from './scripts.js'
import { originOf, parseStack, trustIn } from './stack-frames.js'

/** The part of a tab that locating reads. */
export interface SourceTab {
  identity?: { folder?: string }
  driver: {
    url(): string
    frames(): readonly {
      call(method: 'loadedScripts', input: Record<string, never>, deadline: Deadline): Promise<unknown>
    }[]
  }
}

export interface Located {
  /** `file:line`, relative to the app's folder; the file alone where no line can be proved. */
  source?: string
  component?: string
}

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

function viewOf(tab: SourceTab, deadline: Deadline): PageView {
  const folder = tab.identity?.folder
  const ask = async (): Promise<LoadedScript[]> =>
    scriptsSchema.parse(await tab.driver.frames()[0]?.call('loadedScripts', {}, deadline.within(PAGE_MS)))
  let scripts: Promise<LoadedScript[]> | undefined
  return {
    url: new URL(tab.driver.url()),
    folder: folder && existsSync(folder) ? folder : undefined,
    scripts: () => (scripts ??= ask().catch(() => [])),
  }
}

/** A location is a courtesy: whatever goes wrong or takes too long, the call that wanted it goes on without. */
async function attempt<Result>(
  tab: SourceTab,
  deadline: Deadline,
  work: (page: PageView) => Promise<Result | undefined>,
): Promise<Result | undefined> {
  try {
    const own = deadline.within(LOCATE_MS)
    return await own.race(work(viewOf(tab, own)), () => undefined)
  } catch {
    return undefined
  }
}

function formatSource(file: AppFile, line: number | undefined): string {
  return line === undefined ? file.name : `${file.name}:${line}`
}

async function inNamedFile(name: string, site: SourceSite, page: PageView): Promise<string | undefined> {
  const file = findAppFile(name, page.folder)
  if (!file) return undefined
  const text = file.path && readSource(file.path)
  if (!text) return formatSource(file, site.line)
  const { tag, shape, line: claimed } = site
  if (!shape) return formatSource(file, templateLine(text, tag, claimed))
  const line = await jsxLine(text, file.name, { tag, shape, claimed })
  return formatSource(file, line === 'no-jsx' ? claimed : line)
}

async function throughStack(stack: string, site: SourceSite, page: PageView): Promise<Located | undefined> {
  const { tag, shape, component } = site
  for (const frame of parseStack(stack)) {
    const origin = await originOf(frame, page)
    if (origin === 'unreadable') return { component }
    if (!origin) continue
    const { file, text, line: claimed } = origin
    const trust = await trustIn(origin, frame, page, Infinity)
    if (trust === 'nothing' && !(component && text?.includes(component))) return { component }
    const line = text && shape ? await jsxLine(text, file.name, { tag, shape, claimed }) : 'no-jsx'
    if (typeof line === 'number') return { source: formatSource(file, line), component }
    if (trust === 'nothing') return { component }
    return {
      source: formatSource(file, line === 'no-jsx' && trust === 'line' ? claimed : undefined),
      component,
    }
  }
  return undefined
}

/** Undefined for a site that is known not to be the app's own. */
async function locateSite(site: SourceSite, page: PageView): Promise<Located | undefined> {
  if (!site.file) return site.stack ? throughStack(site.stack, site, page) : undefined
  const source = await inNamedFile(site.file, site, page)
  return source ? { source, component: site.component } : undefined
}

/** Where the app's own code made an element, or used the library component that did. Takes any value from a page, and never throws. */
export async function locateElement(tab: SourceTab, hint: unknown, deadline: Deadline): Promise<Located> {
  const sites = hintSchema.safeParse(hint).data?.sites
  if (!sites) return {}
  const located = await attempt(tab, deadline, async (page) => {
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
  tab: SourceTab,
  stack: string | undefined,
  deadline: Deadline,
  at: number = Date.now(),
): Promise<string | undefined> {
  if (!stack) return undefined
  return attempt(tab, deadline, async (page) => {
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
