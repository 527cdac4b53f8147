import { dirname, join } from 'node:path'
import { findHome, writeFileAtomic } from '@reticle/core/node'
import { ensureDaemon, fetchEvidence } from '@reticle/daemon/client'
import { EXIT, type ExitCode } from '../exit-code.js'
import { projectFolder, type ProjectOption } from '../project.js'
import { reportFile, writeReport } from '../report/file.js'
import { tallyOf, timeOf, type Report } from '../report/page.js'
import { parseSince } from '../report/since.js'
import { inert, print } from '../terminal.js'

export interface ReportOptions extends ProjectOption {
  out?: string
  since?: string
}

export async function report(options: ReportOptions): Promise<ExitCode> {
  const folder = projectFolder(options)
  const since = options.since === undefined ? undefined : parseSince(options.since)
  const file = reportFile('--out', options.out ?? join(folder, '.reticle', 'reports', 'report.html'))
  const daemon = await ensureDaemon({ home: findHome(), folder })
  const made: Report = {
    ...(await fetchEvidence(daemon, { folder, since })),
    scope: `The latest verdict of each flow and agent${since ? ` since ${timeOf(since)}` : ''}.`,
    notRun: since ? 'not run' : 'never run',
  }
  writeReport(file, made)
  if (options.out === undefined) writeFileAtomic(join(dirname(file), '.gitignore'), '*\n', { shared: true })
  print(
    tallyOf(made)
      .map(([, text]) => text)
      .join(', '),
  )
  print(`Report: ${inert(file)}`)
  return EXIT.passed
}
