import { existsSync, mkdirSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { stripVTControlCharacters } from 'node:util'
import { messageOf, ReticleError } from '@reticle/core'
import type { Browser } from 'playwright-core'
import { findBrowser, playwrightCommand, type BrowserSearch } from './find-browser.js'

const LAUNCH_MS = 40_000
/** A browser may be killed as it starts, which says nothing about the next one. */
const LAUNCHES = 3
/** With these, Chromium contacts nothing by itself. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
]
/** By default the headless shell also prints each console line in full, and Playwright keeps the last 150. */
const LOG_FLAGS = ['--enable-logging=stderr', '--log-level=2']
/**
 * A watched page takes stack traces all the time, and by default V8 parses each function again for its first.
 * It would also drop the code that a spare has compiled ahead.
 */
const V8_FLAGS = '--js-flags=--no-enable-lazy-source-positions --no-flush-bytecode'
/**
 * By default each new document gets a new frame, and V8's counts of what the last one ran are dropped with the old.
 * This replaces Playwright's own list. The first is repeated from there, and `CDPScreenshotNewSurface` must not be:
 * with it, a page that dies during its screenshot crashes the whole browser.
 */
const FEATURES = '--enable-features=SkipListAccountsWithoutGaiaCookies,RenderDocument:level/crashed-frame'

export function hasLostOwnFiles(): boolean {
  return !existsSync(fileURLToPath(import.meta.url))
}

function launchFailure(path: string, cause: unknown): ReticleError {
  const output = stripVTControlCharacters(messageOf(cause))
  const library = /error while loading shared libraries: ([^:\s]+)/.exec(output)?.[1]
  if (library) {
    const hint = `Install its system libraries with "sudo ${playwrightCommand()} install-deps chromium".`
    return new ReticleError('BROWSER_UNAVAILABLE', `The browser at ${path} cannot load ${library}.`, hint, {
      cause,
    })
  }
  const lastWords = [...output.matchAll(/\[err\] (.+)/g)].at(-1)?.[1] ?? output.split('\n')[0]
  const hint = 'Run it by hand to see why, or set RETICLE_BROWSER_PATH to another browser.'
  return new ReticleError('BROWSER_UNAVAILABLE', `The browser at ${path} did not start: ${lastWords}`, hint, {
    cause,
  })
}

/** Playwright has no option for where it makes a profile; it asks the environment. */
async function withTempFolder<Result>(
  folder: string | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  if (!folder) return work()
  // macOS and systemd clear out old temp folders, also under a daemon that is still running.
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  const name = process.platform === 'win32' ? 'TEMP' : 'TMPDIR'
  const before = process.env[name]
  process.env[name] = folder
  try {
    return await work()
  } finally {
    if (before === undefined) delete process.env[name]
    else process.env[name] = before
  }
}

/** Playwright is loaded here, on first need, so a daemon that only serves people's tabs stays small. */
export async function launchBrowser(options: BrowserSearch & { tempFolder?: string } = {}): Promise<Browser> {
  if (hasLostOwnFiles()) {
    const message = 'The checkout that the daemon was started from is gone.'
    throw new ReticleError('BROWSER_UNAVAILABLE', message, 'Run "reticle stop", then try again.')
  }
  const executablePath = findBrowser(options)
  const { chromium, errors } = await import('playwright-core')
  for (let launch = 1; ; launch++) {
    try {
      return await withTempFolder(options.tempFolder, () =>
        chromium.launch({
          executablePath,
          headless: !options.visible,
          args: [...QUIET_FLAGS, ...LOG_FLAGS, V8_FLAGS, FEATURES],
          timeout: LAUNCH_MS,
          handleSIGINT: false,
          handleSIGTERM: false,
          handleSIGHUP: false,
        }),
      )
    } catch (cause) {
      if (launch === LAUNCHES || cause instanceof errors.TimeoutError)
        throw launchFailure(executablePath, cause)
    }
  }
}
