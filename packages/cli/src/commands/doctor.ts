import type { SessionList } from '@reticle/core'
import { findHome } from '@reticle/core/node'
import { findDaemon, type RunningDaemon } from '@reticle/daemon/client'
import { clientFor, listSessions } from '../daemon-calls.js'
import {
  checkApp,
  checkBrowser,
  checkClients,
  checkNode,
  checkPlugin,
  checkSettings,
  checkTab,
  checkVersions,
  examine,
  fail,
  ok,
  ownApps,
  skip,
  type Finding,
} from '../doctor-checks.js'
import { EXIT, type ExitCode } from '../exit-code.js'
import { detectProject, projectFolder, type ProjectOption } from '../project.js'
import { inert, paint, print } from '../terminal.js'

const COLOURS = { ok: 'green', skip: 'dim', warn: 'yellow', fail: 'red' } as const
const NAME_WIDTH = 10

function printFinding(name: string, finding: Finding): void {
  const state = paint(COLOURS[finding.state], finding.state.padEnd(6))
  print(`${state}${name.padEnd(NAME_WIDTH)}${inert(finding.fact)}`)
  if ('fix' in finding) print(`${'Fix: '.padStart(6 + NAME_WIDTH)}${inert(finding.fix)}`)
}

export async function doctor(options: ProjectOption): Promise<ExitCode> {
  const project = detectProject(projectFolder(options))
  const client = clientFor(project.folder)
  const states: Finding['state'][] = []
  const check = async (name: string, run: () => Finding | Promise<Finding>): Promise<boolean> => {
    const finding = await examine(run)
    printFinding(name, finding)
    states.push(finding.state)
    return finding.state !== 'fail'
  }

  await check('Node', checkNode)
  if (!(await check('Settings', () => checkSettings(project)))) return EXIT.notPassed
  const hasBrowser = await check('Browser', checkBrowser)

  let list: SessionList | undefined
  let daemon: RunningDaemon | undefined
  await check('Daemon', async () => {
    list = await listSessions(client)
    daemon = await findDaemon()
    if (!daemon) return fail('The daemon went away.', `See ${findHome().log}.`)
    const { impaired } = daemon.health
    if (impaired && hasBrowser)
      return fail(`It cannot launch a browser: ${impaired}`, 'Run "reticle stop", then this again.')
    return ok(`pid ${daemon.pid}, port ${daemon.port}, log in ${findHome().log}`)
  })
  const [app] = list ? ownApps(list, project) : []
  await check('Versions', () => checkVersions(project, daemon?.health))
  await check('Plugin', () => checkPlugin(project, app?.folder !== undefined))
  await check('Agents', () => checkClients(project))
  await check('App', () => (list ? checkApp(list, project) : skip('needs the daemon')))
  await check('Tab', () => {
    if (!list || !app) return skip('needs a running app')
    return hasBrowser ? checkTab(client, list, app) : skip('needs a browser')
  })
  client.close()
  return states.includes('fail') ? EXIT.notPassed : EXIT.passed
}
