import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { findHome } from '@reticle/core/node'
import { launchBrowser } from '@reticle/daemon'
import { findDaemon, stopDaemon, type RunningDaemon } from '@reticle/daemon/client'
import type { Browser, BrowserContextOptions, Page } from 'playwright-core'
import { Agent, type Tab } from './agent.js'
import { spawnGroup, until, type Child, type Env } from './child.js'
import { serveFixture, type Fixture, type Routes } from './fixture-server.js'

export const RETICLE_BIN: string = join(
  dirname(createRequire(import.meta.url).resolve('@reticle/cli/package.json')),
  'bin',
  'reticle.js',
)

export interface RunOptions {
  cwd?: string
  env?: Env
}

/** A user's shell has neither the test runner's variables nor this machine's own Reticle settings. */
function userEnv(): Env {
  const foreign =
    /^(RETICLE_(?!BROWSER_PATH)|VITEST|NODE_ENV$|TEST$|MODE$|BASE_URL$|DEV$|PROD$|SSR$|FORCE_COLOR$)/
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !foreign.test(name)))
}

export async function stopDaemonIn(folder: string): Promise<void> {
  const home = findHome({ RETICLE_HOME: folder })
  const daemon = await findDaemon(home)
  if (daemon) await stopDaemon(daemon, home)
}

/** A throwaway home, and all that is started against it. `close` ends every part. */
export class Rig {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'reticle-test-')))
  readonly home: string
  readonly env: Env
  readonly #agents: Agent[] = []
  readonly #children: Child[] = []
  readonly #fixtures: Fixture[] = []
  readonly #defaultFolder = this.folder({ 'package.json': '{"name":"fixture"}' })
  #sharedAgent?: Promise<Agent>
  #personBrowser?: Promise<Browser>

  constructor(env: Env, home?: string) {
    this.home = home ?? join(this.root, 'home')
    const own = {
      RETICLE_HOME: this.home,
      RETICLE_PORT: '0',
      RETICLE_MAX_CONTEXTS: '4',
      NEXT_TELEMETRY_DISABLED: '1',
    }
    this.env = { ...userEnv(), ...own, ...env }
  }

  /** A new folder with these files in it. */
  folder(files: Record<string, string | Uint8Array> = {}): string {
    const folder = mkdtempSync(join(this.root, 'app-'))
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true })
      writeFileSync(join(folder, name), content)
    }
    return folder
  }

  spawn(command: string, args: string[], { cwd = this.#defaultFolder, env }: RunOptions = {}): Child {
    const child = spawnGroup(command, args, { cwd, env: { ...this.env, ...env } })
    this.#children.push(child)
    return child
  }

  async agent(
    options: RunOptions & { args?: string[]; roots?: string[]; bin?: string } = {},
  ): Promise<Agent> {
    const child = this.spawn(
      process.execPath,
      [options.bin ?? RETICLE_BIN, 'mcp', ...(options.args ?? [])],
      options,
    )
    const agent = await Agent.connect(child, options.roots)
    this.#agents.push(agent)
    return agent
  }

  sharedAgent(): Promise<Agent> {
    return (this.#sharedAgent ??= this.agent())
  }

  async cli(
    args: string[],
    options: RunOptions & { input?: string } = {},
  ): Promise<{ code: number | null; stdout: string; stderr: string }> {
    const child = this.spawn(process.execPath, [RETICLE_BIN, ...args], options)
    const { stdin, stdout, stderr } = child.process
    if (!stdin || !stdout || !stderr) throw new Error('The command has no pipes')
    stdin.end(options.input)
    const [code, out, err] = await Promise.all([child.exited, text(stdout), text(stderr)])
    return { code, stdout: out, stderr: err }
  }

  findDaemon(): Promise<RunningDaemon | undefined> {
    return findDaemon(findHome(this.env))
  }

  /** Waits for the daemon that an agent or a dev server is starting. */
  daemon(): Promise<RunningDaemon> {
    return until(() => this.findDaemon(), 'a daemon')
  }

  async serve(routes: Routes, address?: { port?: number; host?: string }): Promise<Fixture> {
    const fixture = await serveFixture(routes, address)
    this.#fixtures.push(fixture)
    return fixture
  }

  /** Serves one page and leases a tab on it. */
  async page(html: string, routes: Routes = {}, extra: object = {}): Promise<Tab & { fixture: Fixture }> {
    const fixture = await this.serve({ '/': html, ...routes })
    return Object.assign(await (await this.sharedAgent()).acquire(fixture.url, extra), { fixture })
  }

  /** A tab in a browser that Reticle does not own. */
  async personTab(options: BrowserContextOptions = {}): Promise<Page> {
    const browser = await (this.#personBrowser ??= launchBrowser({
      browserPath: process.env.RETICLE_BROWSER_PATH,
    }))
    return (await browser.newContext(options)).newPage()
  }

  async releaseAll(): Promise<void> {
    await Promise.all(this.#agents.flatMap((agent) => [...agent.tabs]).map((tab) => tab.release()))
  }

  async close(): Promise<void> {
    await Promise.allSettled([
      this.#personBrowser?.then((browser) => browser.close()),
      ...this.#children.map((child) => child.stop()),
      ...this.#fixtures.map((fixture) => fixture.close()),
    ])
    await this.leaveHome()
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 })
  }

  protected leaveHome(): Promise<void> {
    return stopDaemonIn(findHome(this.env).folder)
  }
}

export async function createRig(env: Env = {}): Promise<Rig> {
  return new Rig(env)
}
