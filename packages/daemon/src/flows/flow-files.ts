import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { FLOW_VERSION, flowSchema, isRecord, ReticleError, toReticleError, type Flow } from '@reticle/core'
import { clearDrafts, identifyApp, readJsonDocument, writeFileAtomic } from '@reticle/core/node'
import type { AnnouncedApp } from '../scope/apps.js'
import { appAmbiguous } from '../scope/refusals.js'
import type { Scope } from '../scope/scope.js'

export const FLOWS_FOLDER = '.reticle/flows'
const LINE_WIDTH = 110

/** A flow, or why its file could not be read. */
export type LoadedFlow = { name: string; file?: string } & (
  { flow: Flow; stepLines?: number[] } | { error: ReticleError }
)

/** The flow files in an app's folder, by flow name. Editors' hidden lock and backup files are none. */
export function flowFilesIn(folder: string): Map<string, string> {
  const flows = join(folder, FLOWS_FOLDER)
  clearDrafts(flows)
  const files = statSync(flows, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(flows).sort() : []
  return new Map(
    files.flatMap((file) => {
      const name = /^([^.].*)\.json$/i.exec(file)?.[1]
      return name === undefined ? [] : [[name.normalize(), `${FLOWS_FOLDER}/${file}`]]
    }),
  )
}

/** The folder whose flows a scope means, and the app that runs from it. */
export function flowsHome(scope: Scope): { folder: string; app?: AnnouncedApp } {
  const running = scope.runningApps()
  const local = running.filter((app) => app.checkout !== undefined && scope.checkouts.includes(app.checkout))
  const apps = (local.length ? local : running).filter((app) => !app.byPage)
  const withFlows = apps.filter((app) => app.folder !== undefined && flowFilesIn(app.folder).size > 0)
  const [app] = withFlows
  if (withFlows.some((other) => other.folder !== app?.folder)) throw appAmbiguous(withFlows)
  if (app?.folder) return { folder: app.folder, app }
  const isOwn = (folder: string): boolean =>
    scope.projectId === undefined || identifyApp(folder).projectId === scope.projectId
  const own = scope.folders.filter(isOwn).flatMap((folder) => [folder, identifyApp(folder).folder])
  const folder = own.find((candidate) => flowFilesIn(candidate).size > 0) ?? apps[0]?.folder ?? own[0]
  if (folder !== undefined) return { folder }
  throw new ReticleError(
    'APP_NOT_RUNNING',
    `${scope.projectId} is not running, so its folder is not known.`,
    'Start its dev server, or pass its folder as "project".',
  )
}

export function loadFlow(folder: string, name: string, file: string): LoadedFlow {
  try {
    const { value: flow, lineOf } = readJsonDocument(join(folder, file), flowSchema, FLOW_VERSION)
    return { name, file, flow, stepLines: flow.steps.map((_step, index) => lineOf(['steps', index])) }
  } catch (error) {
    return { name, file, error: toReticleError(error) }
  }
}

/** Names are looked up among the folder's files and never joined to a path. No names means all. */
export function loadFlows(folder: string, names?: string[]): LoadedFlow[] {
  const files = flowFilesIn(folder)
  const place = join(folder, FLOWS_FOLDER)
  const wanted = names?.map((name) => name.normalize()) ?? [...files.keys()]
  if (wanted.length === 0) throw new ReticleError('FLOW_NOT_FOUND', `There are no flows in ${place}.`)
  return [...new Set(wanted)].map((given) => {
    const name = files.has(given) ? given : given.replace(/^(\.\/)?\.reticle[\\/]flows[\\/]|\.json$/gi, '')
    const file = files.get(name)
    if (file) return loadFlow(folder, name, file)
    const hint = files.size ? `The flows there are ${[...files.keys()].slice(0, 50).join(', ')}.` : undefined
    throw new ReticleError('FLOW_NOT_FOUND', `There is no flow ${JSON.stringify(given)} in ${place}.`, hint)
  })
}

/** Whatever fits on a line stays on one, so a diff shows one step or one check at a time. */
function format(value: unknown, indent = '', used = 0): string {
  const isList = Array.isArray(value)
  if (!isList && !isRecord(value)) return JSON.stringify(value)
  const entries = Object.entries(value).filter(([, item]) => item !== undefined)
  const label = (key: string): string => (isList ? '' : `${JSON.stringify(key)}: `)
  if (entries.length === 0) return isList ? '[]' : '{}'
  const inline = entries.map(([key, item]) => label(key) + format(item, indent, -Infinity)).join(', ')
  const line = isList ? `[${inline}]` : `{ ${inline} }`
  if (used + line.length < LINE_WIDTH) return line
  const inner = `${indent}  `
  const lines = entries.map(([key, item]) => {
    const lead = inner + label(key)
    return lead + format(item, inner, key === 'steps' && !indent ? Infinity : lead.length)
  })
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`
}

export function writeFlow(folder: string, name: string, flow: Flow): { file: string; replaced: boolean } {
  const file = join(folder, FLOWS_FOLDER, `${name}.json`)
  const replaced = existsSync(file)
  writeFileAtomic(file, `${format(flow, '', Infinity)}\n`, { shared: true })
  return { file, replaced }
}
