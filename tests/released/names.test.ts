// names.json lists every name that has been released. Add to it with a release, and never take from it.
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ERRORS } from '@reticle/core'
import { findHome, readPreferredPort, readProjectConfig, readSettings, readVars } from '@reticle/core/node'
import { describe, expect, test } from 'vitest'
import { useDaemon } from '../guard/shared-daemon.js'
import { exportedFile, helpOf, inputNames, PACKAGES, ROOT } from './built-names.js'
import released from './names.json'

const daemon = useDaemon()
const missing = (names: string[], built: string[]) => names.filter((name) => !built.includes(name))

describe('tools', () => {
  test('an MCP client is offered each', async () => {
    const agent = await daemon.rig.agent()
    const { tools } = await agent.client.listTools()
    // Later tests block this process, and an adapter that found the daemon silent would start another.
    expect(await agent.sessions()).toHaveProperty('pool')
    await agent.close()
    const offered = tools.map(({ name }) => name)
    expect(missing(Object.keys(released.tools), offered)).toEqual([])
  })

  test.each(Object.entries(released.tools))('%s takes each field and value', (tool, names) => {
    expect(missing(names, inputNames(tool))).toEqual([])
  })

  test('each error code is in the catalogue', () => {
    expect(missing(released.errorCodes, Object.keys(ERRORS))).toEqual([])
  })
})

describe('packages', () => {
  const modules = Object.entries(released.modules)

  test('each module exports its values', () => {
    const urls = modules.map(([specifier]) => pathToFileURL(exportedFile(specifier, 'default')))
    // In plain Node, as a user's config is loaded.
    const script = `const modules = await Promise.all(${JSON.stringify(urls)}.map((url) => import(url)))
      console.log(JSON.stringify(modules.map(Object.keys)))`
    const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' })
    const built = JSON.parse(output)
    const lost = modules.flatMap(([specifier, { values }], index) =>
      missing(values, built[index]).map((name) => `${specifier}: ${name}`),
    )
    expect(lost).toEqual([])
  })

  test('each module declares its values and types', () => {
    const imports = modules.map(([specifier, { values, types }], index) => {
      const names = [...values, ...types].map((name, at) => `'${name}' as name${index}_${at}`)
      const file = exportedFile(specifier, 'types').replace(/\.d\.ts$/, '.js')
      return `import type { ${names.join(', ')} } from ${JSON.stringify(file)}`
    })
    const compilerOptions = { module: 'preserve', types: [], skipLibCheck: true, noEmit: true }
    const project = daemon.rig.folder({
      'names.ts': imports.join('\n'),
      'tsconfig.json': JSON.stringify({ compilerOptions }),
    })
    const tsc = join(ROOT, 'packages/core/node_modules/typescript/bin/tsc')
    const result = spawnSync(process.execPath, [tsc, '-p', project], { encoding: 'utf8' })
    expect(result).toMatchObject({ stdout: '', stderr: '', status: 0 })
  })

  test('each exported file is there', () => {
    expect(released.files.filter((specifier) => !existsSync(exportedFile(specifier, 'default')))).toEqual([])
    expect(existsSync(exportedFile('@reticle/sdk-browser', 'production'))).toBe(true)
  })

  test('the root, which is built only as it is installed, keeps its export paths', () => {
    const { exports } = PACKAGES['reticle-monorepo'].manifest
    expect(missing(released.rootExportPaths, Object.keys(exports))).toEqual([])
  })

  test.each(released.packagesWithTheCommand)('%s installs the command', (name) => {
    expect(PACKAGES[name].manifest.bin).toHaveProperty('reticle')
  })
})

test.each(Object.entries(released.commands))('"%s" takes each flag', (command, names) => {
  const { usage, flags } = helpOf(...command.split(' ').slice(1))
  expect(usage).toContain(`Usage: ${command} [options]`)
  expect(missing(names, flags)).toEqual([])
})

test('the daemon serves each route', () => {
  const served = daemon.routes.map(({ method, path }) => `${method} ${path}`)
  expect(missing(released.routes, served)).toEqual([])
})

test.each(Object.entries(released.env))('%s is read', (name, value) => {
  const folder = daemon.project
  const read = (env: Record<string, string>) =>
    JSON.stringify([readSettings(env), readPreferredPort(folder, env), readVars(env), findHome(env)])
  expect(read({})).not.toContain(value)
  expect(read({ [name]: value })).toContain(value)
})

test('each key of .reticle.json is read', () => {
  const folder = daemon.rig.folder({ '.reticle.json': JSON.stringify(released.config) })
  expect(readProjectConfig(folder)).toMatchObject(released.config)
})
