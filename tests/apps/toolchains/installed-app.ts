import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { freePort, type Child, type Rig } from '@reticle/testing'
import { expect } from 'vitest'
import { packPackages } from '../../../scripts/packaging/packages.mjs'
import { PNPM } from '../../../scripts/setup/workspace.mjs'
import type { Row } from './rows.js'

const NEW_NODE = '24.24.0'
const NO_TELEMETRY = {
  NEXT_TELEMETRY_DISABLED: '1',
  NUXT_TELEMETRY_DISABLED: '1',
  ASTRO_TELEMETRY_DISABLED: '1',
  ASTRO_DISABLE_UPDATE_CHECK: 'true',
  NG_CLI_ANALYTICS: 'false',
  DO_NOT_TRACK: '1',
}
/** A user's shell has none of what `npm test` and pnpm leave in the environment. */
const NOT_INHERITED = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /^(npm_(?!config_(registry|cache|userconfig))|pnpm_|INIT_CWD|NODE_PATH)/.test(name))
    .map((name) => [name, undefined]),
)

async function finish(child: Child): Promise<string> {
  expect(await child.exited, child.output()).toBe(0)
  return child.output()
}

/** Installs apps outside the workspace, from the packed packages and the package manager's own cache. */
export class Installer {
  private tarballs?: Record<string, string>
  private newNode?: Promise<string>

  constructor(private readonly rig: Rig) {}

  async install(row: Row): Promise<InstalledApp> {
    const overrides = (this.tarballs ??= packPackages(this.rig.folder()))
    const ours =
      row.plugin === 'unplugin-reticle' ? [row.plugin, '@reticle/sdk-browser', '@reticle/cli'] : [row.plugin]
    const manifest = {
      name: 'starter',
      private: true,
      scripts: { dev: row.dev.replace(' --port', ''), build: row.build },
      dependencies: row.packages,
      devDependencies: Object.fromEntries(ours.map((name) => [name, overrides[name]])),
      pnpm: { overrides: { ...overrides, ...row.overrides } },
    }
    const folder = this.rig.folder({ ...row.files, 'package.json': JSON.stringify(manifest) })
    const node = row.newNode ? [await (this.newNode ??= this.installNode())] : []
    const PATH = [join(folder, 'node_modules/.bin'), ...node, process.env.PATH].join(delimiter)
    const app = new InstalledApp(this.rig, row, folder, {
      ...NOT_INHERITED,
      ...NO_TELEMETRY,
      ...row.env,
      PATH,
    })
    await finish(
      app.spawn('node', PNPM, 'install', '--no-frozen-lockfile', '--prefer-offline', '--ignore-scripts'),
    )
    return app
  }

  /** The folder that holds a later Node's `node`. */
  private async installNode(): Promise<string> {
    const cwd = this.rig.folder({ 'package.json': JSON.stringify({ dependencies: { node: NEW_NODE } }) })
    const flags = ['--prefer-offline', '--no-audit', '--no-fund']
    await finish(this.rig.spawn('npm', ['install', ...flags], { cwd, env: NOT_INHERITED }))
    const bin = join(cwd, 'node_modules/node/bin')
    expect(existsSync(join(bin, 'node')), `npm did not install Node ${NEW_NODE}`).toBe(true)
    return bin
  }
}

export class InstalledApp {
  server?: Child

  constructor(
    private readonly rig: Rig,
    private readonly row: Row,
    readonly folder: string,
    private readonly env: Record<string, string | undefined>,
  ) {}

  read(file: string): string {
    return readFileSync(join(this.folder, file), 'utf8')
  }

  write(file: string, text: string): void {
    writeFileSync(join(this.folder, file), text)
  }

  spawn(command: string, ...args: string[]): Child {
    return this.rig.spawn(command, args, { cwd: this.folder, env: this.env })
  }

  /** Runs the app's own copy of the command. */
  async reticle(...args: string[]) {
    const child = this.spawn('reticle', ...args)
    return { code: await child.exited, output: child.output() }
  }

  /** Starts the dev server, and gives the app's URL once its first page is compiled. */
  async start(): Promise<string> {
    const port = await freePort()
    const [command = '', ...args] = this.row.dev.replace(/--port$/, `$& ${port}`).split(/ +/)
    this.env.APP_PORT = String(port)
    this.server = this.spawn(command, ...args)
    await this.server.waitFor(new RegExp(`//\\S+:${port}`))
    const url = `http://localhost:${port}${this.row.base ?? '/'}`
    const status = () => fetch(url, { headers: { accept: 'text/html' } }).then(({ status }) => status, String)
    await expect.poll(status, { timeout: 120_000, interval: 250 }).toBe(200)
    return url
  }

  async build(): Promise<void> {
    await this.server?.stop()
    const [command = '', ...args] = this.row.build.trim().split(/ +/)
    await finish(this.spawn(command, ...args))
  }

  async remove(): Promise<void> {
    await this.server?.stop()
    // The daemon runs from this app's copy of the packages.
    await this.rig.cli(['stop'])
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 })
  }
}
