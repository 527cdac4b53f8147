import { isReticleError, messageOf, ReticleError } from '@reticle/core'
import { findHome, findUp, notePluginOff, pluginsOff, PROJECT_MARKERS, realPath } from '@reticle/core/node'

export type Warn = (line: string) => void

export const toConsole: Warn = (line) => console.warn(line)

export function logLine(text: string): string {
  return `[reticle] ${text.replace(/\s*[\r\n]\s*/g, ' ')}`
}

function asReason(cause: unknown): ReticleError {
  if (isReticleError(cause, 'UNSUPPORTED_VERSION')) return cause
  if (isReticleError(cause)) {
    return new ReticleError(cause.code, cause.message, `${cause.hint} Then restart the dev server.`)
  }
  const hint = 'Restart the dev server. If it happens again, report this message.'
  return new ReticleError('INTERNAL', `The plugin failed: ${messageOf(cause).replace(/\.$/, '')}.`, hint)
}

/** Says in one line why Reticle is off for the app at `root`, and leaves the same for agents to read. Never throws. */
export function turnOff(root: string, cause: unknown, warn: Warn): void {
  const reason = asReason(cause)
  const line = `Reticle is off. ${reason.message} ${reason.hint}`
  try {
    const home = findHome()
    const folder = findUp(realPath(root), PROJECT_MARKERS) ?? realPath(root)
    // Frameworks load their config several times, also in processes of their own.
    const wasSaid = pluginsOff(home).some(
      (off) =>
        [process.pid, process.ppid].includes(off.pid) &&
        off.folder === folder &&
        off.error.message === reason.message,
    )
    notePluginOff(home, folder, reason)
    if (!wasSaid) warn(logLine(line))
  } catch (error) {
    warn(logLine(`${line} Agents cannot be told so: ${messageOf(error)}`))
  }
}
