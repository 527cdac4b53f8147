import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { LOCKS } from 'package-manager-detector/constants'
import { ReticleError } from '../errors.js'
import { findUp } from './paths.js'
import { readManifest, type Manifest } from './project.js'

/** A tool that serves an app in development and takes the plugin. */
export interface Toolchain {
  id: 'vite' | 'next' | 'webpack' | 'rspack' | 'nuxt' | 'astro'
  title: string
  /** The tool's own package, and its first version that the plugin works with. */
  tool: string
  oldest: string
  /** The package of ours that a user installs, and which of the plugins the config takes from it. */
  packageName: string
  plugin: 'vite' | 'next' | 'webpack' | 'rspack'
  /** In the order in which the tool itself looks for them. */
  configFiles: string[]
}

const named = (stem: string, extensions: string): string[] =>
  extensions.split(' ').map((extension) => `${stem}.config.${extension}`)

const onVite = { packageName: '@reticle/vite', plugin: 'vite' } as const

// Vite and webpack come last: other apps often hold a Vite config for tests, or a webpack one from before.
export const TOOLCHAINS: Record<Toolchain['id'], Toolchain> = {
  next: {
    id: 'next',
    title: 'Next',
    tool: 'next',
    oldest: '14',
    packageName: '@reticle/next',
    plugin: 'next',
    configFiles: named('next', 'js mjs ts mts'),
  },
  // Nuxt 3.9 and Astro 4 are the first on Vite 5.
  nuxt: {
    id: 'nuxt',
    title: 'Nuxt',
    tool: 'nuxt',
    oldest: '3.9',
    ...onVite,
    configFiles: named('nuxt', 'js ts mjs cjs mts cts'),
  },
  astro: {
    id: 'astro',
    title: 'Astro',
    tool: 'astro',
    oldest: '4',
    ...onVite,
    configFiles: named('astro', 'mjs js ts mts cjs cts'),
  },
  rspack: {
    id: 'rspack',
    title: 'Rspack',
    tool: '@rspack/core',
    oldest: '1',
    packageName: 'unplugin-reticle',
    plugin: 'rspack',
    configFiles: named('rspack', 'js ts mjs mts cjs cts'),
  },
  vite: {
    id: 'vite',
    title: 'Vite',
    tool: 'vite',
    oldest: '5',
    ...onVite,
    configFiles: named('vite', 'js mjs ts cjs mts cts'),
  },
  webpack: {
    id: 'webpack',
    title: 'webpack',
    tool: 'webpack',
    oldest: '5',
    packageName: 'unplugin-reticle',
    plugin: 'webpack',
    configFiles: named('webpack', 'js mjs cjs ts cts mts'),
  },
}

const PACKAGE_MANAGERS = ['pnpm', 'yarn', 'bun', 'npm'] as const
export type PackageManager = (typeof PACKAGE_MANAGERS)[number]

/** Not the library's `detect`: it is async, and misses the field in a package.json that has a byte-order mark. */
export function packageManagerOf(folder: string): PackageManager {
  const declared = readManifest(folder).packageManager?.split('@')[0]
  const locked = Object.entries(LOCKS).flatMap(([file, name]) => (existsSync(join(folder, file)) ? name : []))
  const found =
    PACKAGE_MANAGERS.find((name) => name === declared) ??
    PACKAGE_MANAGERS.find((name) => locked.includes(name))
  const isTop = existsSync(join(folder, '.git')) || dirname(folder) === folder
  return found ?? (isTop ? 'npm' : packageManagerOf(dirname(folder)))
}

/** The name of the script that starts the dev server. */
export function devScriptOf({ scripts }: Manifest): string | undefined {
  return ['dev', 'start', 'serve'].find((name) => name in scripts)
}

/** What serves the app in `folder`, and its config file if there is one yet. */
export function detectToolchain(folder: string): { toolchain?: Toolchain; configFile?: string } {
  const manifest = readManifest(folder)
  const script = devScriptOf(manifest)
  const words = script ? String(manifest.scripts[script]).split(/\s+/) : []
  const configOf = ({ configFiles }: Toolchain): string | undefined =>
    configFiles.map((name) => join(folder, name)).find((file) => existsSync(file))
  const { next, nuxt, astro } = TOOLCHAINS
  const all = Object.values(TOOLCHAINS)
  const toolchain =
    all.find(({ id }) => words.includes(id)) ??
    all.find(configOf) ??
    // These run without a config.
    [next, nuxt, astro].find(({ tool }) => tool in manifest.dependencies || tool in manifest.devDependencies)
  if (!toolchain) return {}
  const command = words.includes(toolchain.id) ? words.slice(words.indexOf(toolchain.id)).join(' ') : ''
  const chosen = / (?:--config|-c)[ =]["']?([^\s"']+)/.exec(command)?.[1]
  const isChosen = chosen && existsSync(join(folder, chosen))
  return { toolchain, configFile: isChosen ? join(folder, chosen) : configOf(toolchain) }
}

/** Where Node finds a package from `folder`. Links are not followed, so the path survives an upgrade. */
export function findPackage(folder: string, name: string): string | undefined {
  const holder = findUp(folder, [join('node_modules', name, 'package.json')])
  return holder && join(holder, 'node_modules', name)
}

export function installedVersion(folder: string, name: string): string | undefined {
  const installed = findPackage(folder, name)
  return installed && readManifest(installed).version
}

export function isOlder(version: string, than: string): boolean {
  return version.localeCompare(than, 'en', { numeric: true }) < 0
}

/** The one wording for the plugin, `init`, `doctor` and acquire. A version that is not known gets its chance. */
export function versionProblem(
  { title, tool, oldest }: Toolchain,
  folder: string,
  version = installedVersion(folder, tool),
): ReticleError | undefined {
  if (version === undefined || !isOlder(version, oldest)) return undefined
  return new ReticleError(
    'UNSUPPORTED_VERSION',
    `${title} ${version} is not supported: the plugin needs ${title} ${oldest} or later.`,
    `Upgrade ${title}. Until then, acquire the app by its full URL, which works without the plugin.`,
  )
}
