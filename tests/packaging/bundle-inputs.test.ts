import { join } from 'node:path'
import { expect, test } from 'vitest'
import { buildDependencies, lockedVersions } from '../../scripts/packaging/bundle.mjs'
import { readManifest, workspacePackages } from '../../scripts/packaging/packages.mjs'

const published = workspacePackages().filter(({ manifest }) => !manifest.private)

test('the git install reads from the lockfile the versions that pnpm installs', () => {
  for (const { folder, manifest } of published) {
    const others = Object.entries({ ...manifest.dependencies, ...manifest.devDependencies })
      .filter(([, range]) => range !== 'workspace:*')
      .map(([name]) => [name, readManifest(join(folder, 'node_modules', name)).version])
    expect(lockedVersions(folder)).toMatchObject(Object.fromEntries(others))
  }
})

test('it installs what a build bundles, and no framework or test runner', () => {
  const names = published.flatMap(buildDependencies)
  expect(names).toEqual(expect.arrayContaining(['tsup', 'preact', '@modelcontextprotocol/sdk']))
  expect(names.filter((name) => /^(next|vite|vitest|webpack|@rspack\/core|react)$/.test(name))).toEqual([])
})
