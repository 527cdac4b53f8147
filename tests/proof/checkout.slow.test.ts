import { adoptHead, commitBase, createRig } from '@reticle/testing'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { onWebpack } from '../apps/apps.js'
import { click, found, page, proofApp, reads, text, unknown, unproved, viteConfig } from './proof-app.js'

const rig = await createRig({ RETICLE_MAX_CONTEXTS: '1' })
afterAll(() => rig.close())

const quiet = { kind: 'console', level: 'error', absent: true }
const flow = (steps: object[], check: object = quiet) => ({
  flows: [{ url: '/', steps: [...steps, { action: 'assert', expect: [check] }] }],
})

/** Its server's people and answers come from files that git ignores, as a database would. */
const app = (total: string, state: object) => ({
  '.gitignore': 'state.json\n.env.local\n',
  'state.json': JSON.stringify(state),
  'vite.config.js': viteConfig("import { api } from './api.js'", 'api', 'envDir: false'),
  'api.js': `import state from './state.json' with { type: 'json' }
export const api = { name: 'api', configureServer({ middlewares }) {
  middlewares.use('/api', ({ url }, response) =>
    response.writeHead(state.status?.[url] ?? 200).end(JSON.stringify({ total: ${total}, people: state.people })))
} }`,
  'index.html': page(
    '/main.js',
    '<button>Account</button><button>Orders</button><button>17</button><button>Bill</button><output></output>',
  ),
  'main.js': `const { total, people } = await (await fetch('/api/home')).json()
app.textContent = 'Total ' + total + ' for ' + people
onclick = async ({ target }) => (document.querySelector('output').textContent = (await fetch('/api/' + target.textContent)).ok)`,
})

describe("where the server's code changed", async () => {
  const today = await proofApp(rig, app('2 + 3', { people: ['Ada', 'Grace'] }))
  const base = await proofApp(
    rig,
    app('2 * 3', { people: ['Ada'], status: { '/Account': 401, '/Orders': 502, '/17': 404, '/Bill': 500 } }),
  )
  adoptHead(today.copy.folder, base.copy.folder)
  afterAll(() => Promise.all([today.copy.remove(), base.copy.remove()]))
  const proofOf = async (steps: object[], check?: object) => (await today.run(flow(steps, check))).proof
  const loaded = { action: 'assert', expect: [text('Total')] }
  const total = [loaded, reads('app.textContent.slice(0, 7)', 'Total 5')]

  test('a running checkout at the base is used, and named', async () => {
    const proof = await proofOf([{ action: 'navigate', value: `${today.url}/?again` }, ...total])
    expect(proof).toMatchObject(found('Total 6'))
    expect(proof.reason).toContain('served from ../app-')
    expect(await proofOf([loaded])).toMatchObject(unproved)
  })

  test("an error of the old server's code is a proof", async () => {
    const answered = { ...click('Bill'), expect: [{ kind: 'anyOf', checks: [text('true'), text('false')] }] }
    expect(await proofOf([loaded, answered, reads("one('output').textContent", 'true')])).toMatchObject({
      verdict: 'proved',
    })
  })

  test('what that server lacks in data proves nothing', async () => {
    expect(await proofOf([loaded], text('Grace'))).toMatchObject(
      unknown(/other data: GET \/api\/home has no "Grace"/),
    )
  })

  test.each([
    ['Account', /may not know the user: GET \/api\/Account answered 401/],
    ['Orders', /may have been unavailable: GET \/api\/Orders answered 502/],
    ['17', /other data: GET \/api\/17 answered 404/],
  ])('nor does its refusal of /api/%s', async (name, reason) => {
    const answered = { ...click(name), expect: [{ kind: 'anyOf', checks: [text('true'), text('false')] }] }
    expect(await proofOf([loaded, answered, reads("one('output').textContent", 'true')])).toMatchObject(
      unknown(reason),
    )
  })

  test('nor does its refusal of another user', async () => {
    const asBob = { ...click('Account'), as: 'bob', expect: [text('true')] }
    expect(await proofOf([{ ...loaded, as: 'bob' }, asBob])).toMatchObject(unknown(/may not know the user/))
  })

  test('nor does a checkout that lacks a setting', async () => {
    today.copy.write('.env.local', 'DATABASE_URL=secret\n')
    expect(await proofOf(total)).toMatchObject(unknown(/\.env files lack DATABASE_URL\.$/))
  })

  test('a checkout with an edit of its own is not at the base', async () => {
    base.copy.write('extra.js', 'export {}')
    expect(await proofOf(total)).toMatchObject(
      unknown(/api\.js changed.*A running checkout at \w{7} would be used/),
    )
  })
})

test("a checkout that calls today's backend is no base for a change to that backend", async () => {
  const backend = await rig.serve({
    '/api': (_request, response) =>
      void response.writeHead(200, { 'access-control-allow-origin': '*' }).end('New'),
  })
  const files = (answer: string) => ({
    'server.py': `answer = "${answer}"`,
    'index.html': page('/main.js'),
    'main.js': `app.textContent = await (await fetch('${new URL('/api', backend.url)}')).text()`,
    'vite.config.js': viteConfig('', '[]'),
  })
  const [today, base] = [await proofApp(rig, files('New')), await proofApp(rig, files('Old'))]
  onTestFinished(async () => void (await Promise.all([today.copy.remove(), base.copy.remove()])))
  adoptHead(today.copy.folder, base.copy.folder)
  expect((await today.run(flow([], text('New')))).proof).toMatchObject(
    unknown(/server\.py changed.*same backend/),
  )
})

test('on webpack, a running checkout at the base is used, unless it does not compile', async () => {
  const [today, base] = [await proofApp(rig, {}, onWebpack), await proofApp(rig, {}, onWebpack)]
  onTestFinished(async () => void (await Promise.all([today.copy.remove(), base.copy.remove()])))
  const heading = [{ action: 'assert', expect: [quiet] }, reads("one('h1').textContent", 'Reading list')]

  async function proofWith(before: string, served: string) {
    base.copy.write(
      'src/render.js',
      today.was('src/render.js', 'Reading list', before)['src/render.js'] ?? '',
    )
    await expect.poll(async () => (await fetch(`${base.url}/main.js`)).text()).toContain(served)
    commitBase(base.copy.folder)
    adoptHead(today.copy.folder, base.copy.folder)
    return (await today.run(flow(heading))).proof
  }

  expect(await proofWith('Old list', 'Old list')).toMatchObject(found('Old list'))
  expect(await proofWith('`\'"(', 'Module parse failed')).toMatchObject(unknown(/does not compile/))
})
