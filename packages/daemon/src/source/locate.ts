import { existsSync } from 'node:fs'
import type { LoadedScript, SourceHint, SourceSite } from '@reticle/core'
import * as z from 'zod'
import type { Deadline } from '../deadline.js'
import { findAppFile, formatSource, readSource, type AppFile } from './app-files.js'
import { download } from './download.js'
import { jsxLine, templateLine } from './markup-lines.js'
import { findCode, type PageView } from './scripts.js'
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
  /** Where the component is used, if the element is one that it wraps, as a design system's button does. */
  usedAt?: string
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
        code: z.object({ start: z.string().min(1), hasJsx: z.boolean() }).optional(),
        passesOn: z.enum(['nothing', 'some', 'most']).optional(),
        shape: z
          .object({
            name,
            props: z.record(z.string(), z.string().nullable()),
            children: z.union([z.string(), z.int()]),
            firstText: name,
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
  const url = new URL(tab.driver.url())
  const texts = new Map<string, string>()
  return {
    url,
    async textOf(file) {
      const text = texts.get(file.href) ?? (await download(file, url))?.text ?? ''
      texts.set(file.href, text)
      return text
    },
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

async function inFile(file: AppFile, site: SourceSite): Promise<Located> {
  const { tag, shape, component, line: claimed } = site
  const at = (line: number | undefined): Located => ({ source: formatSource(file, line), component })
  const text = file.path && readSource(file.path)
  if (!text) return at(claimed)
  if (!shape) return at(templateLine(text, tag, claimed))
  const line = await jsxLine(text, file.name, { tag, shape, claimed, isComponentFile: claimed === undefined })
  return at(line === 'no-jsx' ? claimed : line)
}

/** React 19.0 keeps no stacks, and later ones none past 10,000 elements in a second. The component's code leads to its file. */
async function throughCode(site: SourceSite, page: PageView): Promise<Located | undefined> {
  const { code, component } = site
  const position = code && (await findCode(code.start, component, page))
  // A library ships its JSX compiled for production.
  if (!position) return code?.hasJsx ? { component } : undefined
  const origin = await originOf(position, page)
  return origin === 'unreadable' ? { component } : origin && inFile(origin.file, site)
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
  if (!site.file) return site.stack ? throughStack(site.stack, site, page) : throughCode(site, page)
  const file = findAppFile(site.file, page.folder)
  return file && inFile(file, site)
}

/** The first of the sites, past wrappers that only hand on what they were given. */
async function whereUsed([site, ...outer]: SourceSite[], page: PageView): Promise<string | undefined> {
  if (!site) return undefined
  const source = (await locateSite(site, page))?.source
  return (site.passesOn === 'most' && (await whereUsed(outer, page))) || source
}

/**
 * Where the app's own code made an element, or used the library component that did. With `anyUse`, `usedAt` is
 * given also for a component that wraps nothing. Takes any value from a page, and never throws.
 */
export async function locateElement(
  tab: SourceTab,
  hint: unknown,
  deadline: Deadline,
  { anyUse = false } = {},
): Promise<Located> {
  const sites = hintSchema.safeParse(hint).data?.sites
  if (!sites) return {}
  // Filled as it goes, so that running out of time for `usedAt` does not lose `source`.
  let located: Located = { component: sites[0]?.component }
  await attempt(tab, deadline, async (page) => {
    for (const [index, site] of sites.entries()) {
      const found = await locateSite(site, page)
      if (!found) continue
      located = found
      if (!found.source || (site.passesOn === 'nothing' && !anyUse)) return
      const usedAt = await whereUsed(sites.slice(index + 1), page)
      if (usedAt !== found.source) located = { ...found, usedAt }
      return
    }
  })
  return located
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
