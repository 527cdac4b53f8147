import { PROTOCOL, type SessionList } from '@reticle/core'
import { probeDaemon, SilentDaemon, versionMismatch } from '@reticle/daemon/client'
import { clientFor, listSessions } from '../daemon-calls.js'
import { EXIT, type ExitCode } from '../exit-code.js'
import { formatTable, inert, paint, print, printJson } from '../terminal.js'

function printProjects({ apps, sessions }: SessionList): void {
  const heading = (entry: { projectId: string | null; checkout?: string }): string =>
    [entry.projectId ?? '(no project)', entry.checkout].filter(Boolean).join('  ')
  const rows = [
    ...apps.map((app) => ({ heading: heading(app), cells: ['app', '', app.url] })),
    ...sessions.map((session) => ({
      heading: heading(session),
      cells: [
        session.leased ? 'lease' : 'tab',
        session.sessionId,
        session.url,
        session.ageS === undefined ? '' : `${session.ageS} s`,
        session.label ?? '',
      ],
    })),
  ]
  for (const project of [...new Set(rows.map((row) => row.heading))].sort()) {
    print(`\n${paint('bold', inert(project))}`)
    const cells = rows.filter((row) => row.heading === project).map((row) => row.cells)
    for (const line of formatTable(cells)) print(`  ${line}`)
  }
  if (rows.length === 0) print('No app is announced. Start a dev server that has the Reticle plugin.')
}

/** Only looks: it never starts or replaces a daemon. */
export async function status({ json }: { json?: boolean }): Promise<ExitCode> {
  const daemon = await probeDaemon().catch((error: unknown) => {
    if (json && error instanceof SilentDaemon)
      printJson({ running: true, pid: error.pid, port: error.port, error: error.toJSON() })
    throw error
  })
  if (!daemon) {
    if (json) printJson({ running: false })
    else print('No daemon is running. One starts with a dev server or an agent that uses Reticle.')
    return EXIT.passed
  }
  if (daemon.health.protocol !== PROTOCOL) throw versionMismatch(daemon.health)
  const client = clientFor(process.cwd(), daemon)
  const list = await listSessions(client).finally(() => client.close())

  const { pid, port, health } = daemon
  if (json) {
    printJson({ running: true, pid, port, version: health.version, ...list })
  } else {
    const { leased, max, queued } = list.pool
    print(`Reticle ${health.version}, pid ${pid}, port ${port}: ${leased} of ${max} leased, ${queued} queued`)
    printProjects(list)
  }
  return EXIT.passed
}
