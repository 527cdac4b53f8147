import { ReticleError } from '@reticle/core'
import { EXIT, type ExitCode } from '../exit-code.js'
import { CLIENTS, isInUse, type Client } from '../init/clients.js'
import { writeTextFile } from '../init/edit.js'
import { changesOf, planPlugin, planServer, planSkills } from '../init/plan.js'
import { confirmed, printNextSteps, printTask } from '../init/report.js'
import { detectProject, projectFolder, type Project, type ProjectOption } from '../project.js'
import { inert, print } from '../terminal.js'

export interface InitOptions extends ProjectOption {
  client?: string[]
  skill: boolean
  dryRun?: boolean
  yes?: boolean
}

const CLIENT_IDS = CLIENTS.map(({ id }) => id).join(', ')

function chooseClients(given: string[] | undefined, { folder }: Project): Client[] {
  if (!given) return CLIENTS.filter((client) => isInUse(client, folder))
  const ids = given.flatMap((each) => each.split(',').flatMap((id) => id.trim().toLowerCase() || []))
  const unknown = ids.find((id) => !CLIENTS.some((client) => client.id === id))
  if (unknown === undefined) return CLIENTS.filter(({ id }) => ids.includes(id))
  throw new ReticleError(
    'INVALID_ARGUMENT',
    `--client: "${unknown}" is not known.`,
    `Choose from ${CLIENT_IDS}.`,
  )
}

export async function init(options: InitOptions): Promise<ExitCode> {
  const project = detectProject(projectFolder(options))
  const clients = chooseClients(options.client, project)
  const setup = [planPlugin(project), ...clients.map((client) => planServer(project, client))]
  const skills = options.skill ? planSkills(project, clients) : []
  const tasks = [...setup, ...skills]

  print(
    `${project.toolchain?.title ?? 'An'} app in ${inert(project.folder)}, using ${project.packageManager}.\n`,
  )
  tasks.forEach(printTask)
  if (clients.length === 0) print(`No MCP client was found. Name yours with --client: ${CLIENT_IDS}.`)

  const isLeftToUser =
    clients.length === 0 || tasks.some(({ kind }) => kind === 'by-hand' || kind === 'unsupported')
  const planned = changesOf(tasks)
  if (planned.length === 0) print('Nothing to change.')
  else if (options.dryRun) print('Dry run: nothing was changed.')
  else {
    const changes = options.yes ? planned : await confirmed(changesOf(setup), changesOf(skills))
    for (const { file, text } of changes) writeTextFile(file, text)
    print(
      changes.length
        ? `Wrote ${changes.length} ${changes.length === 1 ? 'file' : 'files'}.`
        : 'Nothing was changed.',
    )
    if (changes.length && !isLeftToUser) printNextSteps(project, clients)
  }
  return isLeftToUser ? EXIT.notPassed : EXIT.passed
}
