import { resolve } from 'node:path'
import { ReticleError, toReticleError, type FlowRun } from '@reticle/core'
import { realPath, writeFileAtomic } from '@reticle/core/node'
import { EXIT, type ExitCode } from '../exit-code.js'
import { projectFolder, type ProjectOption } from '../project.js'
import { printError, printJson } from '../terminal.js'
import { reportFile } from '../report/file.js'
import { writeRunReport } from '../verify/html.js'
import { toJson } from '../verify/json.js'
import { toJunit } from '../verify/junit.js'
import type { Outcome } from '../verify/outcome.js'
import { printProgress, printSummary } from '../verify/report.js'
import { Screenshots } from '../verify/screenshots.js'
import { runSuite } from '../verify/suite.js'

export interface VerifyOptions extends ProjectOption {
  changed?: boolean
  watch?: boolean
  base?: string
  json?: boolean
  junit?: string
  report?: string
  url?: string
  repeat?: string
  timeout?: string
  prove?: boolean
  screenshots?: string
}

function wholeNumber(option: string, given: string | undefined): number | undefined {
  if (given === undefined) return undefined
  if (/^[1-9]\d*$/.test(given)) return Number(given)
  const message = `${option} is ${JSON.stringify(given)}, but must be a whole number from 1.`
  throw new ReticleError('INVALID_ARGUMENT', message, 'Run "reticle help verify" for usage.')
}

function run(
  names: string[],
  options: VerifyOptions,
  outcomes: Outcome[],
  onRun: (id?: string) => void,
): Promise<FlowRun> {
  const folder = projectFolder(options)
  const screenshots = new Screenshots(folder, options.screenshots)
  // An unset variable in a CI script must not quietly test another server.
  if (options.url === '') throw new ReticleError('INVALID_ARGUMENT', '--url is empty.', "Give the app's URL.")
  const input = {
    names,
    url: options.url,
    changed: options.changed ?? options.watch,
    base: options.base,
    repeat: wholeNumber('--repeat', options.repeat),
    timeoutMs: wholeNumber('--timeout', options.timeout),
    prove: options.prove,
    stream: true,
  }
  return runSuite(folder, input, (progress) => {
    const outcome: Outcome = progress.result
    onRun(progress.runId)
    try {
      outcome.screenshot = screenshots.keep(progress)
    } catch (error) {
      outcome.warnings = [...(outcome.warnings ?? []), `No screenshot: ${toReticleError(error).message}`]
    }
    outcomes.push(outcome)
    if (!options.json) printProgress(outcome, progress.done, progress.total)
  })
}

async function verifyOnce(names: string[], options: VerifyOptions): Promise<ExitCode> {
  const report = options.report === undefined ? undefined : reportFile('--report', options.report)
  const startedAt = performance.now()
  let runId: string | undefined
  const outcomes: Outcome[] = []
  let ended: FlowRun | undefined
  let error: ReticleError | undefined
  try {
    ended = await run(names, options, outcomes, (id) => (runId = id))
  } catch (cause) {
    error = toReticleError(cause)
  }
  const ms = Math.round(performance.now() - startedAt)
  outcomes.sort((a, b) => a.flow.localeCompare(b.flow, 'en') || (a.round ?? 0) - (b.round ?? 0))

  if (options.json) {
    printJson(toJson(ended, outcomes, ms, error))
  } else {
    if (ended ?? outcomes.length) printSummary(outcomes, ms, ended)
    if (error) printError(error)
  }
  if (options.junit !== undefined) {
    // A run that broke off still replaces the report, so that CI never reads an older green one.
    const broken: Outcome[] = error
      ? [{ flow: 'reticle verify', verdict: 'unknown', error: error.toJSON(), ms }]
      : []
    writeFileAtomic(resolve(options.junit), toJunit([...outcomes, ...broken], ms), { shared: true })
  }
  if (report) await writeRunReport(report, realPath(options.project ?? '.'), { runId, outcomes, error })
  if (error || (outcomes.length > 0 && outcomes.every((outcome) => outcome.notRun))) return EXIT.couldNotRun
  return ended?.verdict === 'pass' ? EXIT.passed : EXIT.notPassed
}

export async function verify(names: string[], options: VerifyOptions): Promise<ExitCode> {
  if (!options.watch) return verifyOnce(names, options)
  const { onEachSave } = await import('../verify/watch.js')
  const outputs = [options.junit, options.report, options.screenshots].flatMap((path) =>
    path ? realPath(path) : [],
  )
  return onEachSave(realPath(projectFolder(options)), outputs, () => verifyOnce(names, options))
}
