import { accessSync, constants, readdirSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { delimiter, join } from 'node:path'
import { ReticleError } from '@reticle/core'

const SHELL_NAMES = [
  'chromium-headless-shell',
  'chrome-headless-shell',
  'chrome-headless-shell.exe',
  'headless_shell',
  'headless_shell.exe',
]
const FULL_NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome', 'microsoft-edge']
const DOWNLOADED_FULL_NAMES = [
  'chrome',
  'chrome.exe',
  'Chromium.app/Contents/MacOS/Chromium',
  'Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing',
]
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge']
const WINDOWS_PROGRAMS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
]

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}

function within(folders: readonly string[], names: readonly string[]): string[] {
  return names.flatMap((name) => folders.map((folder) => join(folder, name)))
}

function subfolders(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true })
    return entries.filter((entry) => entry.isDirectory()).map((entry) => join(folder, entry.name))
  } catch {
    // A cache that is missing or unreadable must not hide a browser elsewhere.
    return []
  }
}

function playwrightCache(env: NodeJS.ProcessEnv): string {
  // Playwright reads "0" as its own package folder.
  if (env.PLAYWRIGHT_BROWSERS_PATH === '0')
    return join(
      createRequire(import.meta.url).resolve('playwright-core/package.json'),
      '..',
      '.local-browsers',
    )
  if (env.PLAYWRIGHT_BROWSERS_PATH) return env.PLAYWRIGHT_BROWSERS_PATH
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'ms-playwright')
  const cache = process.platform === 'win32' ? env.LOCALAPPDATA : env.XDG_CACHE_HOME
  return join(cache || join(homedir(), '.cache'), 'ms-playwright')
}

/** Folders of Playwright's own downloads, newest first. */
function downloads(env: NodeJS.ProcessEnv): string[] {
  return subfolders(playwrightCache(env))
    .filter((folder) => /chromium(_headless_shell)?-\d+$/.test(folder))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .flatMap(subfolders)
}

function installedApps(env: NodeJS.ProcessEnv): string[] {
  if (process.platform === 'darwin') {
    const programs = MAC_APPS.map((name) => `${name}.app/Contents/MacOS/${name}`)
    return within(['/Applications', join(homedir(), 'Applications')], programs)
  }
  // Edge lives in the x86 folder, whose variable MCP clients do not pass on to their servers.
  const x86 = env['PROGRAMFILES(X86)'] ?? (env.PROGRAMFILES && `${env.PROGRAMFILES} (x86)`)
  const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, x86].flatMap((root) => root || [])
  return within(roots, WINDOWS_PROGRAMS)
}

export interface BrowserSearch {
  /** RETICLE_BROWSER_PATH. */
  browserPath?: string
  /** A window is needed, which the headless shell cannot show. */
  visible?: boolean
  env?: NodeJS.ProcessEnv
}

/** Prefers the headless shell, whose contexts are several times faster to make and half the size. */
export function findBrowser({ browserPath, visible, env = process.env }: BrowserSearch = {}): string {
  if (browserPath) {
    if (isExecutable(browserPath)) return browserPath
    const message = `RETICLE_BROWSER_PATH is ${browserPath}, but there is no program there.`
    throw new ReticleError(
      'BROWSER_UNAVAILABLE',
      message,
      'Point it at Chromium, Chrome or Edge, or unset it.',
    )
  }
  const path = (env.PATH ?? '').split(delimiter).filter(Boolean)
  const downloaded = downloads(env)
  const shells = visible ? [] : within([...path, ...downloaded], SHELL_NAMES)
  const full = [
    ...within(downloaded, DOWNLOADED_FULL_NAMES),
    ...within(path, FULL_NAMES),
    ...installedApps(env),
  ]
  const found = [...shells, ...full].find(isExecutable)
  if (found) return found
  const name = visible ? 'chromium' : 'chromium-headless-shell'
  throw new ReticleError(
    'BROWSER_UNAVAILABLE',
    `No ${visible ? 'Chromium with a window' : 'Chromium'}, Chrome or Edge was found.`,
    `Run "${playwrightCommand()} install ${name}" (on Debian, "apt-get install ${name}"), or set RETICLE_BROWSER_PATH.`,
  )
}

/** Pinned, since each Playwright downloads a browser build of its own and looks for no other. */
export function playwrightCommand(): string {
  const { version } = createRequire(import.meta.url)('playwright-core/package.json') as { version: string }
  return `npx playwright-core@${version}`
}
