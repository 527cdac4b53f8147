import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type { ReticleError } from '@reticle/core'
import { identifyApp, TOOLCHAINS, versionProblem } from '@reticle/core/node'
import { installedCommand, installedPlugin, installLine, type Project } from '../project.js'
import { entryFor, rootFor, type Client } from './clients.js'
import { readTextFile, requireWritable, UnsafeEdit, type Edit, type TextFile } from './edit.js'
import { addPlugin, newConfig } from './plugin-edit.js'

export interface Change {
  kind: 'change'
  what: string
  file: TextFile
  text: string
}

/** Something for the user to do, with the lines that it takes. */
export interface ByHand {
  kind: 'by-hand'
  what: string
  path?: string
  why: string
  lines: string
}

export type Task =
  | Change
  | ByHand
  | { kind: 'done'; what: string; path: string }
  | { kind: 'unsupported'; problem: ReticleError }

export const changesOf = (tasks: Task[]): Change[] => tasks.filter((task) => task.kind === 'change')

const PLUGIN = 'the plugin'
export const TOOLCHAIN_TITLES: string = Object.values(TOOLCHAINS)
  .map(({ title }) => title)
  .join(', ')

function planEdit(what: string, path: string, edit: Edit, lines: string): Task {
  try {
    const file = readTextFile(path)
    const text = edit(file.text ?? '')
    if (text === file.text) return { kind: 'done', what, path }
    requireWritable(file)
    return { kind: 'change', what, file, text }
  } catch (error) {
    if (!(error instanceof UnsafeEdit)) throw error
    return { kind: 'by-hand', what, path, why: error.message, lines }
  }
}

/** Angular's CLI takes no plugin, so the app makes the call itself. */
function planAngular({ folder }: Project): Task {
  const path = join(folder, 'src', 'main.ts')
  if (existsSync(path) && readFileSync(path, 'utf8').includes('reticle.connect('))
    return { kind: 'done', what: 'the call to connect', path }
  const projectId = JSON.stringify(identifyApp(folder).projectId)
  const why = `Angular's CLI takes no plugin. Also write { "projectId": ${projectId} } in .reticle.json`
  const lines = `import { isDevMode } from '@angular/core'
import { reticle } from '@reticle/vite/client'

if (isDevMode()) reticle.connect({ projectId: ${projectId} })`
  return { kind: 'by-hand', what: 'the call to connect', path, why, lines }
}

function withoutToolchain({ folder }: Project): ByHand {
  const why = `${folder} has no config of ${TOOLCHAIN_TITLES}. In a monorepo, run init in the app's folder. Without a plugin, call this in the app`
  return {
    kind: 'by-hand',
    what: PLUGIN,
    why,
    lines: "import { reticle } from '@reticle/sdk-browser'\nreticle.connect()\n",
  }
}

export function planPlugin(project: Project): Task {
  if (!project.toolchain)
    return project.dependencies.includes('@angular/core') ? planAngular(project) : withoutToolchain(project)
  const problem = versionProblem(project.toolchain, project.folder)
  if (problem) return { kind: 'unsupported', problem }
  const toolchain = installedPlugin(project, project.toolchain)
  if (!toolchain) {
    const why = `${project.toolchain.packageName} is not installed. Install it, then run init again`
    return { kind: 'by-hand', what: PLUGIN, why, lines: installLine(project, project.toolchain) }
  }
  const lines = newConfig(toolchain)
  const path = project.configFile ?? join(project.folder, `${toolchain.id}.config.mjs`)
  return planEdit(PLUGIN, path, (text) => (text.trim() ? addPlugin(text, toolchain) : lines), lines)
}

/** An entry that is already there is the user's, and stays as it is. */
export function planServer(project: Project, client: Client): Task {
  const { format, key } = client
  const root = rootFor(client, project.folder)
  const entry = entryFor(client, root, installedCommand(project))
  const edit: Edit = (text) => (format.read(text, key) === undefined ? format.add(text, key, entry) : text)
  return planEdit(
    `the MCP server for ${client.title}`,
    join(root, client.file),
    edit,
    format.add('', key, entry),
  )
}

export function planSkills(project: Project, clients: Client[]): Task[] {
  const skill = readFileSync(createRequire(import.meta.url).resolve('@reticle/cli/skill/SKILL.md'), 'utf8')
  const paths = clients.map((client) =>
    join(rootFor(client, project.folder), client.skills, 'reticle', 'SKILL.md'),
  )
  return [...new Set(paths)].map((path) => planEdit('the agent skill', path, (text) => text || skill, skill))
}
