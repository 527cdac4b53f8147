// Builds the published packages into one node_modules folder, with npm alone. It works on a copy, and
// leaves out all that only tests, lint and type checks need, which is most of the workspace.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { root, run } from '../setup/workspace.mjs'
import { readManifest, workspacePackages } from './packages.mjs'

const BUILD_TOOLS = ['tsup', 'typescript', '@types/node']
/** An app imports none of these, so their types are not made. */
const WITHOUT_TYPES = ['@reticle/cli', '@reticle/daemon', '@reticle/fleet-ui', '@reticle/mcp']

const allDependencies = ({ dependencies, devDependencies }) => ({ ...dependencies, ...devDependencies })
const isOurs = ([, range]) => range.startsWith('workspace:')

/** The packages that the published ones need, each after its own dependencies. */
function inBuildOrder(packages) {
  const ordered = new Set()
  const add = (each) => {
    const needs = allDependencies(each.manifest)
    packages.filter(({ manifest }) => manifest.name in needs).forEach(add)
    ordered.add(each)
  }
  packages.filter(({ manifest }) => !manifest.private).forEach(add)
  return [...ordered]
}

/** The versions that pnpm's lockfile gives for a package's own dependencies. No YAML parser is installed yet. */
export function lockedVersions(folder, lockfile = readFileSync(join(root, 'pnpm-lock.yaml'), 'utf8')) {
  const [, importer] = lockfile.replaceAll('\r', '').split(`\n  packages/${basename(folder)}:\n`)
  const entries = importer.split('\n\n')[0].matchAll(/^ {6}'?([^':]+)'?:\n.*\n {8}version: ([^(\n]+)/gm)
  return Object.fromEntries([...entries].map(([, name, version]) => [name, version]))
}

function runtimeDependencies({ manifest }) {
  return Object.entries(manifest.dependencies ?? {}).flatMap((entry) => (isOurs(entry) ? [] : entry[0]))
}

/** The build tools, and the development dependencies whose code a package bundles. */
export function buildDependencies({ folder, manifest }) {
  const files = readdirSync(folder).filter((name) => name.endsWith('.ts'))
  const sources = readdirSync(join(folder, 'src'), { recursive: true }).filter((name) => /\.tsx?$/.test(name))
  const code = [...files, ...sources.map((name) => join('src', name))]
    .map((file) => readFileSync(join(folder, file), 'utf8').replace(/^(import|export) type [^']+'.*/gm, ''))
    .join('\n')
  const imported = [...code.matchAll(/(?:from |import\(?\s*)'((?:@[^/']+\/)?[^/']+)/g)].map(
    ([, name]) => name,
  )
  return Object.entries(manifest.devDependencies ?? {})
    .filter((entry) => !isOurs(entry) && [...BUILD_TOOLS, ...imported].includes(entry[0]))
    .map(([name]) => name)
}

function install(into, packages, namesOf) {
  const pinned = packages.flatMap((each) => {
    const versions = lockedVersions(each.folder)
    return namesOf(each).map((name) => [name, versions[name]])
  })
  mkdirSync(into, { recursive: true })
  const manifest = { private: true, type: 'module', dependencies: Object.fromEntries(pinned) }
  writeFileSync(join(into, 'package.json'), JSON.stringify(manifest, null, 2))
  const flags = ['--no-package-lock', '--no-bin-links', '--ignore-scripts', '--no-audit', '--no-fund']
  run('npm', ['install', '--prefix', '.', '--legacy-peer-deps', ...flags], { cwd: into })
}

/** Leaves every published package, and all that they need to run, in `dist/node_modules`. */
export function bundlePackages(dist) {
  const packages = inBuildOrder(workspacePackages())
  // Below `dist`, so that a build finds the runtime dependencies too.
  const stage = join(dist, 'build')
  install(dist, packages, runtimeDependencies)
  install(stage, packages, buildDependencies)
  cpSync(join(root, 'tsconfig.base.json'), join(stage, 'tsconfig.base.json'))

  const copyOf = (folder) => join(stage, 'packages', basename(folder))
  const runTool = (name, command, args, cwd) => {
    const tool = join(stage, 'node_modules', name)
    run(process.execPath, [join(tool, readManifest(tool).bin[command]), ...args], { cwd })
  }
  for (const { folder, manifest } of packages) {
    const copy = copyOf(folder)
    const generated = ['node_modules', 'dist', 'types'].map((name) => join(folder, name))
    cpSync(folder, copy, { recursive: true, filter: (path) => !generated.includes(path) })
    for (const other of packages.filter((each) => each.manifest.name in allDependencies(manifest))) {
      const link = join(copy, 'node_modules', other.manifest.name)
      mkdirSync(dirname(link), { recursive: true })
      symlinkSync(copyOf(other.folder), link, 'junction')
    }
    runTool('tsup', 'tsup', [], copy)
    if (!WITHOUT_TYPES.includes(manifest.name)) runTool('typescript', 'tsc', ['--noCheck'], copy)
  }

  for (const { folder, manifest } of packages.filter(({ manifest }) => !manifest.private)) {
    const files = manifest.files.filter((file) => file !== 'types' || !WITHOUT_TYPES.includes(manifest.name))
    for (const file of [...files, 'package.json']) {
      cpSync(join(copyOf(folder), file), join(dist, 'node_modules', manifest.name, file), { recursive: true })
    }
  }
  rmSync(stage, { recursive: true })
  // npm would obey these when it packs the root, and leave out files that their packages need.
  for (const file of readdirSync(dist, { recursive: true })) {
    if (/^\.(git|npm)ignore$/.test(basename(file))) rmSync(join(dist, file))
  }
}
