import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join, win32 } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))
const tools = join(root, '.tools')
export const PNPM = join(tools, 'node_modules', 'pnpm', 'bin', 'pnpm.cjs')
const read = (...path) => (existsSync(join(...path)) ? readFileSync(join(...path), 'utf8') : '')

const pathName = Object.keys(process.env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH'
const env = {
  ...process.env,
  [pathName]: [join(tools, 'node_modules', '.bin'), process.env[pathName]].join(delimiter),
  TURBO_TELEMETRY_DISABLED: '1',
  NEXT_TELEMETRY_DISABLED: '1',
}

/**
 * On Windows npm and pnpm are batch files. Only a shell runs those, and it would split a path at its spaces,
 * so Node is given their scripts instead.
 */
export function withoutShell(command, args, { platform, execPath, env: { npm_execpath = '' } } = process) {
  if (command === 'pnpm') return [execPath, [PNPM, ...args]]
  if (command !== 'npm' || platform !== 'win32') return [command, args]
  const besideNode = win32.join(execPath, '../node_modules/npm/bin/npm-cli.js')
  return [execPath, [npm_execpath.endsWith('npm-cli.js') ? npm_execpath : besideNode, ...args]]
}

/** Runs a command with the pinned pnpm on the PATH, and returns whether it succeeded. */
export function attempt(command, args, options = {}) {
  const settings = { cwd: root, stdio: 'inherit', ...options, env: { ...env, ...options.env } }
  return spawnSync(...withoutShell(command, args), settings).status === 0
}

export function run(command, args, options) {
  if (attempt(command, args, options)) return
  console.error(`\n"${[command, ...args].join(' ')}" failed.`)
  process.exit(1)
}

/** Keeps the pinned pnpm inside the checkout, so that nothing is installed globally. */
export function ensurePnpm() {
  const version = JSON.parse(read(root, 'package.json')).packageManager.split('@')[1]
  if (JSON.parse(read(tools, 'node_modules', 'pnpm', 'package.json') || '{}').version === version) return
  console.log(`Getting pnpm ${version}`)
  mkdirSync(tools, { recursive: true })
  writeFileSync(
    join(tools, 'package.json'),
    JSON.stringify({ private: true, dependencies: { pnpm: version } }),
  )
  run(
    'npm',
    ['install', '--prefix', '.', '--no-audit', '--no-fund', '--no-package-lock', '--loglevel=error'],
    { cwd: tools },
  )
}

export function ensureInstalled() {
  const stamp = join(root, 'node_modules', '.reticle-installed')
  const lockfile = createHash('sha256').update(read(root, 'pnpm-lock.yaml')).digest('hex')
  if (read(stamp) === lockfile) return
  run('pnpm', ['install', '--frozen-lockfile', '--config.confirm-modules-purge=false'])
  writeFileSync(stamp, lockfile)
}
