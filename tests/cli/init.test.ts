import { spawnSync } from 'node:child_process'
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseToolInput } from '@reticle/core'
import { Agent, createRig, RETICLE_BIN } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'

const rig = await createRig()
afterAll(() => rig.close())

const VITE_CONFIG = "import a from 'a'\n\nexport default { plugins: [a()] }\n"
const EDITED =
  "import a from 'a'\nimport reticle from '@reticle/vite'\n\nexport default { plugins: [a(), reticle()] }\n"
const VITE_APP = { 'package.json': '{"scripts":{"dev":"vite"}}', 'vite.config.ts': VITE_CONFIG }
const BIN = 'node_modules/@reticle/vite/bin/reticle.js'

function app(files: Record<string, string | Uint8Array>, { name = 'vite', at = '' } = {}) {
  const folder = rig.folder(files)
  const scope = join(folder, at, 'node_modules/@reticle')
  mkdirSync(scope, { recursive: true })
  symlinkSync(
    fileURLToPath(new URL(`../../packages/${name}`, import.meta.url)),
    join(scope, name),
    'junction',
  )
  return folder
}

const init = (cwd: string, args: string[] = [], home = rig.folder()) =>
  rig.cli(['init', ...args], { cwd, env: { HOME: home, USERPROFILE: home } })
const read = (folder: string, file: string) => readFileSync(join(folder, file), 'utf8')

function filesOf(folder: string): Record<string, string> {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => name !== 'node_modules')
  return Object.fromEntries(
    entries.flatMap((entry) =>
      entry.isDirectory()
        ? Object.entries(filesOf(join(folder, entry.name))).map(([name, text]) => [
            `${entry.name}/${name}`,
            text,
          ])
        : [[entry.name, read(folder, entry.name)]],
    ),
  )
}

test('sets up the plugin and every client in its own format, once', async () => {
  const folder = app(VITE_APP)
  const args = ['--yes', '--client', 'claude,cursor', 'vscode', 'codex', 'gemini']
  const first = await init(folder, args)
  expect(first).toMatchObject({ code: 0, stderr: '' })
  expect(first.stdout).toContain("+ import reticle from '@reticle/vite'")
  expect(first.stdout).toMatch(/npm run dev.*"npx --no reticle doctor"/)

  const files = filesOf(folder)
  const plain = { command: 'node', args: [BIN, 'mcp'] }
  const fromAnyFolder = ['-e', expect.stringContaining('import('), BIN, 'mcp']
  const inEditor = {
    type: 'stdio',
    command: 'node',
    args: [`\${workspaceFolder}/${BIN}`, 'mcp', '--project', '${workspaceFolder}'],
  }
  expect(files['vite.config.ts']).toBe(EDITED)
  expect(JSON.parse(files['.mcp.json'])).toEqual({
    mcpServers: { reticle: { type: 'stdio', command: 'node', args: fromAnyFolder } },
  })
  expect(JSON.parse(files['.cursor/mcp.json'])).toEqual({ mcpServers: { reticle: inEditor } })
  expect(JSON.parse(files['.vscode/mcp.json'])).toEqual({ servers: { reticle: inEditor } })
  expect(JSON.parse(files['.gemini/settings.json'])).toEqual({ mcpServers: { reticle: plain } })
  expect(files['.codex/config.toml']).toBe(
    `[mcp_servers.reticle]\ncommand = "node"\nargs = [ "-e", "${JSON.parse(files['.mcp.json']).mcpServers.reticle.args[1]}", "${BIN}", "mcp" ]\n`,
  )
  for (const holder of ['.claude', '.agents', '.github']) {
    expect(files[`${holder}/skills/reticle/SKILL.md`]).toMatch(/^---\nname: reticle\n/)
  }

  const second = await init(folder, args)
  expect(second.code).toBe(0)
  expect(second.stdout).toContain('Nothing to change.')
  expect(filesOf(folder)).toEqual(files)

  const example = /```json\n([^`]+)```/.exec(files['.claude/skills/reticle/SKILL.md'])![1]
  expect(parseToolInput('reticle_act', JSON.parse(example))).toMatchObject({ expect: { length: 3 } })
})

test('a dry run, and a run that cannot ask, show the changes and make none', async () => {
  const folder = app({ ...VITE_APP, 'CLAUDE.md': '' })
  const files = filesOf(folder)
  const [dry, unasked] = await Promise.all([init(folder, ['--dry-run']), init(folder)])
  expect(dry.code).toBe(0)
  expect(dry.stdout).toMatch(/Edit vite.config.ts[^]*Create .mcp.json/)
  expect(dry.stdout).not.toContain('\u001b')
  expect(unasked.code).toBe(2)
  expect(unasked.stderr).toContain('--yes')
  expect(filesOf(folder)).toEqual(files)
})

// util-linux's `script` gives the command a real terminal.
const hasScript = spawnSync('script', ['--version']).status === 0
const SKILL = '.claude/skills/reticle/SKILL.md'

test.skipIf(!hasScript).each([
  ['Enter twice', ['\r', '\r'], [SKILL, '.mcp.json', 'vite.config.ts']],
  ['yes, then no', ['y\r', 'n\r'], ['.mcp.json', 'vite.config.ts']],
  ['no', ['n\r'], []],
  ['yes, then Ctrl+C', ['y\r', '\u0003'], []],
])('at a terminal, %s writes what was agreed to', async (_name, answers, written) => {
  const folder = app(VITE_APP)
  const env = { SHELL: '/bin/sh', NODE: process.execPath, BIN: RETICLE_BIN }
  const terminal = rig.spawn('script', ['-qec', '"$NODE" "$BIN" init --client claude', '/dev/null'], {
    cwd: folder,
    env,
  })
  for (const [index, answer] of answers.entries()) {
    await terminal.waitFor([/Make these changes\?/, /Add the agent skill\?/][index])
    terminal.process.stdin!.write(answer)
  }
  expect(await terminal.exited).toBe(0)
  const changed = Object.entries(filesOf(folder)).filter(([name, text]) => VITE_APP[name] !== text)
  expect(changed.map(([name]) => name).toSorted()).toEqual(written)
})

test("in a monorepo, a found client gets an entry at the checkout's root that starts the server", async () => {
  const root = app(
    {
      '.git/HEAD': '',
      'pnpm-lock.yaml': '',
      'apps/my web/package.json': '{"scripts":{"dev":"next dev"}}',
      'apps/my web/vite.config.ts': VITE_CONFIG,
    },
    { name: 'next', at: 'apps/my web' },
  )
  const { code, stdout } = await init(
    join(root, 'apps/my web'),
    ['-y', '--no-skill'],
    rig.folder({ '.claude/x': '' }),
  )
  expect(code).toBe(0)
  expect(stdout).toMatch(/^Next app in .*using pnpm/)
  expect(stdout).toContain('"pnpm exec reticle doctor"')
  expect(stdout).toContain(`restart Claude Code in ${root},`)
  expect(read(root, 'apps/my web/next.config.mjs')).toContain('export default withReticle({})')
  expect(read(root, 'apps/my web/vite.config.ts')).toBe(VITE_CONFIG)
  expect(Object.keys(filesOf(root)).filter((name) => /mcp|skill/.test(name))).toEqual(['.mcp.json'])

  const { command, args } = JSON.parse(read(root, '.mcp.json')).mcpServers.reticle
  const agent = await Agent.connect(rig.spawn(command, args, { cwd: root }))
  expect((await agent.sessions()).pool.leased).toBe(0)
})

test('keeps links, modes, byte-order marks, legacy encodings and an entry of the user', async () => {
  const own = '{"servers":{"reticle":{"command":"mine"}}}'
  const folder = app({
    ...VITE_APP,
    'vite.config.ts': Buffer.from(`// café\n${VITE_CONFIG}`, 'latin1'),
    'shared.json': '\uFEFF{"mcpServers":{"a":{}}}',
    '.vscode/mcp.json': own,
  })
  symlinkSync('shared.json', join(folder, '.mcp.json'))
  chmodSync(join(folder, 'shared.json'), 0o600)
  expect((await init(folder, ['-y'])).code).toBe(0)
  expect(readFileSync(join(folder, 'vite.config.ts'), 'latin1')).toBe(`// café\n${EDITED}`)
  expect(lstatSync(join(folder, '.mcp.json')).isSymbolicLink()).toBe(true)
  expect(statSync(join(folder, 'shared.json')).mode & 0o777).toBe(0o600)
  expect(read(folder, 'shared.json')).toMatch(/^\uFEFF{"mcpServers":{"a":{}, "reticle": {/)
  expect(read(folder, '.vscode/mcp.json')).toBe(own)
})

test('prints the lines to add where it cannot edit safely, and does the rest', async () => {
  const unsafe = {
    'vite.config.ts': 'export default make()',
    '.mcp.json': '{\n"mcpServers": {',
    '.gemini/settings.json': Buffer.from('\uFEFF{}', 'utf16le'),
  }
  const folder = app({ ...VITE_APP, ...unsafe, '.cursor/rules/a.md': '' })
  const { code, stdout } = await init(folder, ['-y'])
  expect(code).toBe(1)
  expect(stdout).toMatch(/vite.config.ts by hand: .*\n.*import reticle from '@reticle\/vite'/)
  expect(stdout).toMatch(/\.mcp\.json by hand: line 2 is not valid JSON/)
  expect(stdout).toMatch(/settings\.json by hand: it is saved as UTF-16/)
  for (const [file, content] of Object.entries(unsafe))
    expect(readFileSync(join(folder, file))).toEqual(Buffer.from(content))
  expect(read(folder, '.cursor/mcp.json')).toContain('"reticle"')
})

test('never imports a package that is not installed, and refuses an unknown client', async () => {
  const folder = rig.folder(VITE_APP)
  const [missing, unknown] = await Promise.all([
    init(folder, ['-y']),
    init(folder, ['-y', '--client', 'emacs']),
  ])
  expect(missing.code).toBe(1)
  expect(missing.stdout).toContain('npm install -D @reticle/vite@git+')
  expect(missing.stdout).toContain('No MCP client was found')
  expect(unknown).toMatchObject({ code: 2, stderr: expect.stringContaining('claude, cursor') })
  expect(filesOf(folder)).toEqual(VITE_APP)
})
