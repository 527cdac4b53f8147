// Installs Reticle into a fresh app outside the checkout, as a user would, and verifies the app through MCP.
// Usage, once `npm run setup` has built everything: node scripts/try-install.mjs [route:app ...]
// Routes: npm and pnpm (the packed tarballs), git (this repository's HEAD), root (HEAD from `npm pack`, under pnpm).
// Apps: vite, next.
import assert from 'node:assert/strict'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Agent, createRig, freePort, until } from '../packages/testing/dist/index.js'
import { BUTTON_LINE, FRESH_APPS } from './packaging/fresh-apps.mjs'
import { ROUTES } from './packaging/routes.mjs'
import { ensurePnpm, withoutShell } from './setup/workspace.mjs'

const WAIT = { timeoutMs: 30_000 }

async function verify(rig, cwd, app) {
  const { command, args } = JSON.parse(readFileSync(join(cwd, '.mcp.json'), 'utf8')).mcpServers.reticle
  const agent = await Agent.connect(rig.spawn(command, args, { cwd }))
  await until(async () => (await agent.sessions()).apps.length, 'the app to be announced')
  const tab = await agent.acquire('/')
  assert.equal(tab.acquired.sdk, true, JSON.stringify(tab.acquired))
  const button = { role: 'button', name: 'Count is' }
  const expect = [
    { kind: 'element', target: button, text: 'Count is 1' },
    { kind: 'signal', name: 'counted', count: 1 },
  ]
  const passed = await tab.act({ action: 'click', target: button }, { expect, ...WAIT })
  assert.equal(passed.verdict, 'pass', JSON.stringify(passed))
  const failed = await tab.assert(
    { kind: 'element', target: button, text: 'Count is 2' },
    { timeoutMs: 1000 },
  )
  assert.equal(failed.verdict, 'fail', JSON.stringify(failed))
  assert.equal(failed.failures[0].source, `${app.button}:${BUTTON_LINE}`)
  // axe-core is read from the install only now.
  const audited = await tab.assert({ kind: 'a11y', rules: ['button-name'] }, WAIT)
  assert.equal(audited.verdict, 'pass', JSON.stringify(audited))
  await tab.release()
}

function assertClean(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(js|html)$/.test(file))
  assert.notEqual(files.length, 0)
  assert.deepEqual(
    files.filter((file) => /__reticle|reticle\.bridge/i.test(readFileSync(join(folder, file), 'utf8'))),
    [],
  )
}

async function tryInstall(rig, route, app) {
  const { spec, manifest, install } = route(app.name, rig.folder())
  const devDependencies = { ...app.manifest.devDependencies, [app.name]: spec }
  // Those names are someone else's on the public registry. Here they lead to a server that has nothing.
  const registry = await rig.serve({})
  const cwd = rig.folder({
    ...app.files,
    'package.json': JSON.stringify({
      name: 'fresh',
      private: true,
      ...app.manifest,
      devDependencies,
      ...manifest,
    }),
    '.npmrc': `@reticle:registry=${registry.url}\n`,
  })
  // A shell outside the checkout has none of what `npm test` and pnpm leave in the environment.
  const inherited = Object.keys(process.env).filter((name) =>
    /^(npm_(?!config_(registry|cache|userconfig))|pnpm_|INIT_CWD|NODE_PATH)/.test(name),
  )
  for (const name of inherited) delete rig.env[name]
  const inApp = async (command, ...args) => {
    const child = rig.spawn(...withoutShell(command, args), { cwd })
    assert.equal(await child.exited, 0, `${[command, ...args].join(' ')}\n${child.output()}`)
    return child.output()
  }

  await inApp(...install)
  assert.deepEqual(registry.requests, [])
  const reticle = join(cwd, 'node_modules/.bin/reticle')
  assert.ok(existsSync(reticle), 'The reticle command is not installed.')
  const runReticle = (...args) => inApp('npm', 'exec', '--no', '--', 'reticle', ...args)
  await runReticle('init', '--yes', '--client', 'claude')
  const port = String(await freePort())
  const dev = rig.spawn(...withoutShell('npm', ['run', 'dev', '--', '--port', port]), { cwd })
  await verify(rig, cwd, app).catch((cause) =>
    Promise.reject(new Error(`The dev server said:\n${dev.output()}`, { cause })),
  )
  assert.doesNotMatch(await runReticle('doctor'), /^(warn|skip)/m)
  await dev.stop()
  await inApp('npm', 'run', 'build')
  assertClean(join(cwd, app.output))
}

const all = Object.keys(ROUTES).flatMap((route) => Object.keys(FRESH_APPS).map((app) => `${route}:${app}`))
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all
const unknown = wanted.find((each) => !all.includes(each))
if (unknown) {
  console.error(`"${unknown}" is not one of ${all.join(', ')}.`)
  process.exit(2)
}

ensurePnpm()
for (const each of wanted) {
  const [route, app] = each.split(':')
  const rig = await createRig()
  const interrupt = () => rig.close().finally(() => process.exit(2))
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt)
  try {
    await tryInstall(rig, ROUTES[route], FRESH_APPS[app])
    console.log(`${each} gave a pass and a fail on Node ${process.versions.node}`)
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt)
    await rig.close()
  }
}
