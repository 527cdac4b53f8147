import { freePort, sharedRig, type Agent, type Tab } from '@reticle/testing'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { AppCopy } from '../apps/app-copy.js'
import { fixture, VITE_DEV } from '../apps/apps.js'
import { lineWith } from './expected.js'

const rig = await sharedRig()
const app = new AppCopy(
  rig,
  { ...fixture('bare-vite'), dev: VITE_DEV },
  {
    'index.html': `<link rel="icon" href="data:,"><input aria-label="Path"><button>Send</button>
      <script>document.querySelector('button').onclick = () =>
        fetch(document.querySelector('input').value, { method: 'POST', body: '{}' }).then((reply) => reply.text())</script>`,
    // Here from the start, since Vite would keep a reload for a page that is added while it runs.
    'hydrate.html': `<div id="root"><main><h1>Shop</h1><p>Total: 10 EUR</p></main></div>
      <script type="module">
        import { createElement as h } from 'react'
        import { hydrateRoot } from 'react-dom/client'
        hydrateRoot(root, h('main', null, h('h1', null, 'Shop'), h('p', null, 'Total: 10 USD')))
      </script>`,
    'vite.config.js': `import reticle from '@reticle/vite'
      import { api } from './api.ts'
      export default { plugins: [reticle(), { name: 'api', configureServer: (vite) => void api(vite) }] }`,
    'api.ts': `import express from 'express'
      interface Order {
        total: number
      }
      const waiting: (() => void)[] = []
      export function api(vite) {
        vite.middlewares.use('/secure', async (request, response, next) => {
          await Promise.resolve()
          next(new Error('Refused over HTTP/' + request.httpVersion))
        })
        const routes = express()
        routes.post('/orders', express.json(), (request) => {
          throw new Error('No stock for <b>tea</b>')
        })
        routes.post('/quiet', (request, response) => {
          request.resume().on('end', () => {
            console.error(new Error('The mail was not sent'))
            response.json({})
          })
        })
        routes.post('/warns', (request, response) => {
          console.warn('This route is slow')
          response.json({})
        })
        routes.post('/render', async () => (await vite.ssrLoadModule('/render.ts')).render())
        routes.post('/pair/:name', async (request, response) => {
          await new Promise<void>((resolve) => {
            if (waiting.push(resolve) === 2) for (const go of waiting.splice(0)) go()
          })
          if (request.params.name !== 'fine') console.error('Failed for ' + request.params.name)
          response.status(500).end()
        })
        const standalone = express().post('/late', () => {
          throw new Error('Logged after the answer')
        })
        routes.post('/late', (request, response) => void standalone(request, response))
        // Express cannot serve HTTP/2.
        if (!vite.config.configFile.includes('secure')) vite.middlewares.use(routes)
      }`,
    'render.ts': `import { EOL } from 'node:os'
      interface Page {
        title: string
      }
      export function render(page?: Page) {
        return page!.title + EOL
      }`,
  },
)
let agent: Agent
let port: number
beforeAll(async () => {
  port = await app.start()
  agent = await rig.agent({ cwd: app.folder })
})
afterEach(() => rig.releaseAll())
afterAll(async () => {
  await rig.close()
  await app.remove()
})

const open = () => agent.acquire(`http://localhost:${port}/`)
async function failureAfter(tab: Tab, path: string) {
  const steps = [
    { action: 'fill', target: { label: 'Path' }, value: path },
    { action: 'click', target: { role: 'button' } },
  ]
  await tab.act(steps, {
    expect: [{ kind: 'net', method: 'POST', status: /quiet|warns/.test(path) ? 200 : 500 }],
    timeoutMs: 30_000,
  })
  const { failures } = await tab.assert({ kind: 'text', contains: 'Saved' }, { timeoutMs: 0 })
  return failures[0]
}

test.each([
  ['Vite', '/orders', 'No stock for <b>tea</b>', 'No stock'],
  ['Express', '/late', 'Error: Logged after the answer', 'Logged after'],
])('a route in the dev server throws, and %s logs it', async (_who, path, message, code) => {
  const { observed, source } = await failureAfter(await open(), path)
  expect(observed).toContain(`POST ${path} 500, and the server logged "${message}"`)
  expect(source).toBe(lineWith(app, 'api.ts', code))
})

test('a check of the request itself carries the error too', async () => {
  const tab = await open()
  await failureAfter(tab, '/orders')
  const { failures } = await tab.assert({ kind: 'net', url: '/orders', status: 201 }, { timeoutMs: 0 })
  expect(failures[0].observed).toContain('No stock for <b>tea</b>')
  expect(failures[0].observed).not.toMatch(/DOCTYPE|<pre/)
  expect(`${failures[0].observed} ${failures[0].source}`).toContain(lineWith(app, 'api.ts', 'No stock'))
})

test('an error that is logged behind a 200 explains a failure, and a warning does not', async () => {
  const { observed, source } = await failureAfter(await open(), '/quiet')
  expect(observed).toContain('POST /quiet 200, and the server logged "Error: The mail was not sent"')
  expect(source).toBe(lineWith(app, 'api.ts', 'The mail'))
  expect((await failureAfter(await open(), '/warns')).observed).not.toContain('slow')
})

test('a module that Vite compiles for the server gives the line of its source', async () => {
  const { observed, source } = await failureAfter(await open(), '/render')
  expect(observed).toContain("reading 'title'")
  expect(source).toBe(lineWith(app, 'render.ts', 'page!.title'))
})

test("requests that overlap never get another lease's error, and the log is printed as it was", async () => {
  const [first, second] = await Promise.all([open(), open()])
  const both = (...names: string[]) =>
    Promise.all([first, second].map((tab, index) => failureAfter(tab, `/pair/${names[index]}`)))
  const logged = (failures: { observed: string }[]) =>
    failures.map(({ observed }) => observed.match(/Failed for \w+/g))
  expect(logged(await both('ada', 'bob'))).toEqual([['Failed for ada'], ['Failed for bob']])
  expect(logged(await both('cy', 'fine'))).toEqual([['Failed for cy'], null])
  expect(
    app
      .log()
      .match(/^.*Failed for.*$/gm)
      ?.sort(),
  ).toEqual(['Failed for ada', 'Failed for bob', 'Failed for cy'])
})

test('an Express server of its own gives the message and line from its error page', async () => {
  app.write(
    'server.mjs',
    `import express from 'express'
    import { readFileSync } from 'node:fs'
    const server = express()
      .get('/', (request, response) => response.send(readFileSync('index.html', 'utf8')))
      .post('/pay', () => {
        throw new RangeError('"Total" must be > 0')
      })
      .listen(0, '127.0.0.1', () => console.log('port', server.address().port))`,
  )
  const [, own] = await app.run(['./server.mjs']).waitFor(/port (\d+)/)
  const { observed, source } = await failureAfter(await agent.acquire(`http://127.0.0.1:${own}/`), '/pay')
  expect(observed).toMatch(/POST \/pay 500 answering "RangeError: \\"Total\\" must be > 0"$/)
  expect(source).toBe(lineWith(app, 'server.mjs', 'throw'))
})

test.runIf(process.env.FULL)('over HTTPS, which Vite serves on HTTP/2', async () => {
  const config = app.read('vite.config.js').replace('reticle(),', 'reticle(), ssl(),')
  app.write('secure.config.js', `import ssl from '@vitejs/plugin-basic-ssl'\n${config}`)
  const secure = app.run([...VITE_DEV, String(await freePort()), '--config', 'secure.config.js'])
  const [url] = await secure.waitFor(/https:\/\/localhost:\d+\//)
  const { observed, source } = await failureAfter(await agent.acquire(url), '/secure')
  expect(observed).toContain('the server logged "Refused over HTTP/2.0"')
  expect(source).toBe(lineWith(app, 'api.ts', 'Refused over'))
  await secure.stop()
})

test('a hydration mismatch gives the text that differs', async () => {
  const tab = await agent.acquire(`http://localhost:${port}/hydrate.html`)
  await tab.assert({ kind: 'console', contains: 'Hydration' }, { since: 0, timeoutMs: 30_000 })
  for (const check of [
    { kind: 'text', contains: 'EUR' },
    { kind: 'console', level: 'error', absent: true },
  ]) {
    const { failures } = await tab.assert(check, { since: 0, timeoutMs: 0 })
    expect(failures[0].observed).toMatch(/client has Total: 10 USD.*server sent Total: 10 EUR/)
  }
})
