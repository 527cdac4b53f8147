import { relative } from 'node:path'
import { structuredPatch } from 'diff'
import type { Project } from '../project/detect.js'
import { devLine, reticleLine } from '../project/shell-lines.js'
import { inert, paint, print } from '../terminal.js'
import { rootFor, type Client } from './clients.js'
import type { ByHand, Change, Task } from './plan.js'

const MAX_NEW_LINES = 20

const shown = (path: string): string => inert(relative(process.cwd(), path))
const lineText = (line: string): string => inert(line.replace(/\r$/, '').replaceAll('\t', '  '))

function printChange({ what, file, text }: Change): void {
  print(`${paint('bold', `${file.text === undefined ? 'Create' : 'Edit'} ${shown(file.path)}`)}: ${what}`)
  const { hunks } = structuredPatch('', '', file.text ?? '', text, '', '', { context: 1 })
  const lines = hunks
    .flatMap((hunk, index) => [...(index ? [' …'] : []), ...hunk.lines])
    .filter((line) => !line.startsWith('\\'))
  if (file.text === undefined && lines.length > MAX_NEW_LINES) return print(`  ${lines.length} lines`)
  for (const line of lines.map(lineText)) {
    const style = line.startsWith('+') ? 'green' : line.startsWith('-') ? 'red' : 'dim'
    print(`  ${paint(style, `${line.slice(0, 1)} ${line.slice(1)}`.trimEnd())}`)
  }
}

function printByHand({ what, path, why, lines }: ByHand): void {
  const place = path ? ` to ${shown(path)}` : ''
  print(`${paint('yellow', `Add ${what}${place} by hand`)}: ${inert(why)}.`)
  for (const line of lines.trimEnd().split('\n')) print(`    ${lineText(line)}`.trimEnd())
}

export function printTask(task: Task): void {
  if (task.kind === 'done') return print(`${shown(task.path)} already has ${task.what}.`)
  if (task.kind === 'change') printChange(task)
  else if (task.kind === 'by-hand') printByHand(task)
  else print(`${paint('yellow', inert(task.problem.message))} ${task.problem.hint}`)
  print()
}

export function printNextSteps(project: Project, clients: Client[]): void {
  const dev = devLine(project)
  const doctor = reticleLine(project, 'doctor')
  print(`Next: start your dev server${dev ? ` (${dev})` : ''}, and check the setup with "${doctor}".`)
  for (const root of new Set(clients.map((client) => rootFor(client, project.folder)))) {
    const titles = clients
      .filter((client) => rootFor(client, project.folder) === root)
      .map(({ title }) => title)
    print(
      `Then restart ${titles.join(', ')} in ${inert(root)}, and trust the project's reticle server when asked.`,
    )
  }
  for (const { note } of clients) if (note) print(note)
}
