import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core'
import { publint } from 'publint'
import { afterAll, expect, test } from 'vitest'
import { packPackages, readManifest } from '../../scripts/packaging/packages.mjs'
import { root } from '../../scripts/setup/workspace.mjs'

const out = mkdtempSync(join(tmpdir(), 'reticle-tarballs-'))
afterAll(() => rmSync(out, { recursive: true, force: true }))
const tarballs: Record<string, string> = packPackages(out)
const workspace = readManifest(root)

test.each(Object.keys(tarballs))('%s is a sound package', async (name) => {
  const data = new Uint8Array(readFileSync(tarballs[name].slice('file:'.length)))
  const { messages, pkg } = await publint({ pack: { tarball: data.buffer }, level: 'warning' })
  expect(messages).toEqual([])
  expect(pkg).toMatchObject({ license: 'MIT', engines: workspace.engines })

  // A private package would be missing from the overrides, and so be asked of a registry.
  for (const [dependency, range] of Object.entries(pkg.dependencies ?? {})) {
    expect(range).not.toMatch(/^(workspace|catalog):/)
    if (dependency.includes('reticle')) expect(tarballs).toHaveProperty([dependency])
  }

  const packed = createPackageFromTarballData(data)
  const files = packed.listFiles().map((file) => file.replace(`/node_modules/${name}/`, ''))
  expect(files).toEqual(expect.arrayContaining(['LICENSE', 'README.md']))
  expect(files.filter((file) => /^(src|test)\//.test(file))).toEqual([])

  const entrypoints = Object.keys(pkg.exports).filter((entry) => pkg.exports[entry].types)
  const analysis = await checkPackage(packed, { entrypoints })
  if (!analysis.types) throw new Error(`${name} has no types`)
  // The packages are ES modules, which the supported Nodes can also require, and have `exports` only.
  const problems = analysis.problems.filter(
    (problem) =>
      problem.kind !== 'CJSResolvesToESM' &&
      !('resolutionKind' in problem && problem.resolutionKind === 'node10'),
  )
  expect(problems).toEqual([])
})

test('all are versioned together', () => {
  const { fixed } = JSON.parse(readFileSync(join(root, '.changeset/config.json'), 'utf8'))
  expect(fixed[0].toSorted()).toEqual(Object.keys(tarballs).toSorted())
})

test('the root can be installed by npm', () => {
  expect(workspace.dependencies).toBeUndefined()
  expect(JSON.stringify(workspace.devDependencies)).not.toMatch(/workspace:|catalog:|reticle/)
})

test.each([
  ['pnpm, from anywhere', { npm_execpath: '/x/pnpm.cjs', INIT_CWD: tmpdir() }],
  ['npm, in the checkout', { npm_execpath: '/x/npm-cli.js', npm_command: 'install', INIT_CWD: root }],
  ['itself', { npm_execpath: '/x/npm-cli.js', INIT_CWD: tmpdir(), RETICLE_PREPARING: '1' }],
])('prepare does nothing when run by %s', (_who, env) => {
  // With no PATH, any attempt to build fails.
  const result = spawnSync(process.execPath, ['scripts/prepare.mjs'], {
    cwd: root,
    env: { ...env, PATH: '' },
    encoding: 'utf8',
  })
  expect(result).toMatchObject({ status: 0, stdout: '', stderr: '' })
})
