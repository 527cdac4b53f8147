import { stat } from 'node:fs/promises'
import { homedir, tmpdir } from 'node:os'
import { resolve } from 'node:path'
import { ReticleError, type StepOf } from '@reticle/core'
import { findHome, isAtOrBelow, realPath } from '@reticle/core/node'
import type { SessionCall } from '../session/session.js'
import { aimAndClick } from './pointer.js'
import type { StepRun } from './step-run.js'

const SHORTEST_CHOOSER_WAIT_MS = 1000

/** On macOS the temp folder lies under /var/folders, while agents write to /tmp all the same. */
function tempFolders(): string[] {
  return process.platform === 'darwin' ? [tmpdir(), '/tmp'] : [tmpdir()]
}

/** A page can talk an agent into uploading anything, so only the project's files and temporary ones are read. */
async function readablePath(given: string, call: SessionCall): Promise<string> {
  const refuse = (problem: string, hint: string): never => {
    throw new ReticleError('INVALID_ARGUMENT', `${JSON.stringify(given)} ${problem}.`, hint)
  }
  if (given.includes('\0')) refuse('is not a path', 'Give the path of a file.')
  const start = call.session.identity?.folder ?? call.checkouts.at(-1) ?? tmpdir()
  const path = realPath(resolve(start, given))
  // An agent that was started outside any project has the home folder or the root as its checkout.
  const isProject = (folder: string): boolean => !isAtOrBelow(realPath(homedir()), realPath(folder))
  const allowed = [...call.checkouts.filter(isProject), ...tempFolders()].map(realPath)
  const hint = `Put the file in ${allowed.join(' or ')}.`
  if (isAtOrBelow(path, realPath(findHome().folder))) refuse("lies in Reticle's home folder", hint)
  if (!allowed.some((folder) => isAtOrBelow(path, folder)))
    refuse('lies outside your checkout and the temp folder', hint)
  const stats = await stat(path).catch(() => undefined)
  if (!stats?.isFile())
    refuse(stats ? 'is not a file' : 'does not exist', `A relative path starts at ${start}.`)
  return path
}

export async function upload({ target, value, values }: StepOf<'upload'>, run: StepRun): Promise<void> {
  const given = [...(value === undefined ? [] : [value]), ...(values ?? [])]
  const paths = await Promise.all(given.map((path) => readablePath(path, run.call)))
  const aimed = await run.aim(target, { kind: 'upload' })
  if (aimed.next === 'files') return run.controls.setFiles(aimed, paths, run.answer())

  const open = async (): Promise<void> => void (await aimAndClick(run, target, { kind: 'click' }))
  const wait = run.call.deadline.within(Math.max(run.time.wait.remaining(), SHORTEST_CHOOSER_WAIT_MS))
  if (await run.controls.chooseFiles(open, paths, wait, run.answer())) return
  const hint = 'Target the button that opens one, or the input itself: {"css":"input[type=file]"}.'
  throw new ReticleError(
    'NOT_ACTIONABLE',
    `${aimed.description} was clicked, but opened no file chooser.`,
    hint,
  )
}
