import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createRig, renderersOf, until } from '@reticle/testing'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { appFiles, serveApp } from '../scope/tiny-app.js'

const IMMUTABLE = 'max-age=31536000,immutable'
const SCRIPTS = {
  bundle: { 'cache-control': IMMUTABLE },
  cached: { 'cache-control': 'max-age=31536000' },
  personal: { 'cache-control': `private,${IMMUTABLE}` },
  varying: { 'cache-control': IMMUTABLE, vary: 'Cookie' },
  marking: { 'cache-control': IMMUTABLE, 'set-cookie': 'seen=1' },
}

/** Each script reports what version.txt held when it was served, and that it has run. */
const SERVES_SCRIPTS = `{ name: 'scripts', configureServer(server) {
  server.middlewares.use('/node_modules/scripts', async (request, response) => {
    const name = request.url.slice(1).replace(/\\..*/, '')
    const version = (await import('node:fs')).readFileSync('version.txt', 'utf8')
    response.writeHead(200, { 'content-type': 'text/javascript', ...${JSON.stringify(SCRIPTS)}[name] })
    response.end(\`(window.ran ??= {}).\${name} = '\${version}'; localStorage.\${name} = +(localStorage.\${name} ?? 0) + 1\`)
  })
} }`

let rig, agent, folder, app
beforeEach(async () => {
  rig = await createRig()
  const files = appFiles('shop')
  const tags = Object.keys(SCRIPTS).map(
    (name) => `<script type="module" vite-ignore src="/node_modules/scripts/${name}.js?v=1"></script>`,
  )
  folder = rig.folder({
    ...files,
    // With hot updates, Vite would keep the edit's reload for the next page that connects.
    'vite.config.mjs': files['vite.config.mjs'].replace(
      'reticle()]',
      `reticle(), ${SERVES_SCRIPTS}], server: { hmr: false }`,
    ),
    'index.html': `<!doctype html>${tags.join('')}<script type="module" src="/main.js"></script>`,
    'main.js': `window.main = 'first'
      document.head.append(Object.assign(document.createElement('script'), { type: 'module', src: '/own.js?v=2' }))`,
    'own.js': `window.own = 'first'`,
    'version.txt': 'first',
  })
  app = await serveApp(rig, folder)
  agent = await rig.agent({ cwd: folder })
})
afterEach(() => rig.close())

async function visit(options?) {
  const tab = await agent.acquire('/', options)
  const seen = await tab.evaluate(
    `return { main, own, ...ran, runs: localStorage.bundle, pages: navigation.entries().length, history: history.length }`,
  )
  await until(async () => renderersOf((await rig.daemon()).pid).length >= 2, 'a spare beside the lease')
  await tab.release()
  return seen
}

async function edit() {
  writeFileSync(join(folder, 'version.txt'), 'edited')
  for (const name of ['main.js', 'own.js']) {
    const file = join(folder, name)
    writeFileSync(file, readFileSync(file, 'utf8').replace('first', 'edited'))
  }
  for (const path of ['/main.js', '/own.js?v=2'])
    await until(async () => (await (await fetch(app.url + path)).text()).includes('edited'), 'the edit')
}

test('the next lease gets an edited file, and only what is immutable for everyone comes from memory', async () => {
  const fresh = await visit()
  expect(fresh).toMatchObject({ main: 'first', bundle: 'first', runs: '1' })
  // The spare that is made during this one has the bundles preloaded.
  expect(await visit()).toEqual(fresh)
  await edit()
  const edited = {
    main: 'edited',
    own: 'edited',
    cached: 'edited',
    personal: 'edited',
    varying: 'edited',
    marking: 'edited',
  }
  expect(await visit()).toEqual({ ...fresh, ...edited })
  // A lease with options of its own takes no spare.
  expect(await visit({ viewport: { width: 400, height: 500 } })).toEqual({ ...fresh, ...edited })
})

test('nothing is kept from before a restart of the dev server', async () => {
  await visit()
  await visit()
  await app.stop()
  writeFileSync(join(folder, 'version.txt'), 'edited')
  await serveApp(rig, folder, app.port)
  expect(await visit()).toMatchObject({ bundle: 'edited' })
})
