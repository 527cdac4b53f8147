import { relative } from 'node:path'
import { createInterface } from 'node:readline/promises'
import { ReticleError } from '@reticle/core'
import { structuredPatch } from 'diff'
import { devLine, reticleLine, type Project } from '../project.js'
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

/** Asks at the terminal, and gives the changes that were agreed to. */
export async function confirmed(setup: Change[], skills: Change[]): Promise<Change[]> {
  if (!process.stdin.isTTY) {
    const message = 'Nothing was changed: there is no terminal to ask in.'
    throw new ReticleError('INVALID_ARGUMENT', message, 'Run it again with --yes to make these changes.')
  }
  const terminal = createInterface({ input: process.stdin, output: process.stdout })
  // Ctrl+C and the end of input close the prompt, which takes back an earlier yes too.
  const closed = new Promise<undefined>((resolve) => terminal.once('close', () => resolve(undefined)))
  const agrees = async (question: string): Promise<boolean | undefined> => {
    const answer = await Promise.race([
      terminal.question(`${question} (Y/n) `).catch(() => undefined),
      closed,
    ])
    if (answer !== undefined) return /^(y|yes)?$/i.test(answer.trim())
    print()
    return undefined
  }
  try {
    if (setup.length && !(await agrees('Make these changes?'))) return []
    const withSkills = skills.length > 0 && (await agrees('Add the agent skill?'))
    if (withSkills === undefined) return []
    return withSkills ? [...setup, ...skills] : setup
  } finally {
    terminal.close()
  }
}
