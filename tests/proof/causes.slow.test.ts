import { renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { commitBase, createRig, gitIn } from '@reticle/testing'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { click, proofApp, proved, text, unknown, unproved } from './proof-app.js'
import { fillName, SHOP } from './shop.js'

const rig = await createRig({ RETICLE_MAX_CONTEXTS: '1' })
const flow = { url: '/', steps: [{ action: 'assert', expect: [text('Total: 5')] }] }
const { copy, url, agent, run, proofOf, was } = await proofApp(rig, {
  ...SHOP,
  'README.md': 'Shop',
  '.reticle/flows/total.json': JSON.stringify(flow),
})
afterAll(async () => {
  await copy.remove()
  await rig.close()
})

const wrongTotal = was('price.js', '2 + 3', '2 * 3')
const total = [text('Total: 5')]

test('a run names each flow under its proof, and keeps its verdict', async () => {
  commitBase(copy.folder, wrongTotal)
  const flow = (name, check) => ({ name, url: '/', steps: [{ action: 'assert', expect: [check] }] })
  const reply = await run({
    flows: [flow('heading', text('Shop')), flow('total', total[0]), flow('no', text('No'))],
  })
  expect(reply).toMatchObject({
    verdict: 'fail',
    passed: 2,
    proof: { verdict: 'proved', flow: 'total', step: 0 },
  })
  expect(reply.proof.flows).toEqual({ proved: ['total'], unproved: ['heading'] })
})

describe('what the runs write', () => {
  test('proves nothing where the first run used it up', async () => {
    const proof = await proofOf(wrongTotal, [text('Added')], [fillName('ada'), click('Add')])
    expect(proof).toMatchObject(unknown(/did not pass again with the change.*\$\{unique\}/))
  })

  test.each(['2', '3'])('proves nothing where it comes round after %s runs', async (period) => {
    const proof = await proofOf(wrongTotal, [text('Mode 0')], [fillName(period), click('Next')])
    expect(proof.verdict).toBe(period === '2' ? 'unproved' : 'unknown')
  })

  test('does not matter with ${unique}, or after the step that fails on the base', async () => {
    const fresh = await proofOf(wrongTotal, [text('Added'), ...total], [fillName('${unique}'), click('Add')])
    expect(fresh).toMatchObject({ ...proved(/Total: 5/), step: 2 })
    const early = await proofOf(
      wrongTotal,
      [text('Added')],
      [{ ...fillName('bob'), expect: total }, click('Add')],
    )
    expect(early).toMatchObject({ ...proved(/Total: 5/), step: 0 })
  })
})

describe('a base that cannot be served truly', () => {
  test.each([
    [
      "the server's code",
      was('server/api.js', 'Taken', 'In use'),
      /server\/api\.js changed, and the server runs it/,
    ],
    ['code that both sides run', was('shared.js', '10', '9'), /shared\.js changed, and the server runs it/],
    [
      'a dependency',
      { 'package.json': '{"dependencies":{"a":"1"}}' },
      /dependencies changed \(package\.json\)/,
    ],
    ['a lockfile', { 'pnpm-lock.yaml': 'old' }, /dependencies changed \(pnpm-lock\.yaml\)/],
    ['a file that no page loads', { 'api/app.py': 'old' }, /app\.py changed and no page is known to load it/],
    [
      'an import that is not there',
      was('main.js', './price.js', './cost.js'),
      /main\.js does not compile there/,
    ],
    [
      'an export that is not there',
      was('price.js', 'total', 'sum'),
      /does not compile.*export named 'total'/,
    ],
    [
      'a package that is not bundled',
      was('main.js', 'import', "import 'lodash'\nimport"),
      /"lodash".*not bundled/,
    ],
  ])('is unknown for %s', async (_what, before, reason) => {
    expect(await proofOf({ ...wrongTotal, ...before }, total)).toMatchObject(unknown(reason))
  })

  test('is not one with changed notes and tests', async () => {
    const before = { ...wrongTotal, 'README.md': null, 'price.test.js': 'old' }
    expect(await proofOf(before, total)).toMatchObject(proved(/Total: 5/))
  })
})

describe('the plugin', () => {
  test("serves the base to the lease's other users too", async () => {
    const proof = await proofOf(wrongTotal, [text('Shop')], [{ ...fillName('x'), as: 'bob', expect: total }])
    expect(proof).toMatchObject({ ...proved(/Total: 6/), step: 0 })
  })

  test('serves no file of the base that it would refuse today', async () => {
    const before = {
      'private/old.js': 'export const total = "old key"',
      'price.js': "export * from './private/old.js'",
    }
    const proof = await proofOf(before, total)
    expect(proof).toMatchObject(unknown(/may not serve private\/old\.js/))
    expect(JSON.stringify(proof)).not.toContain('old key')
  })

  test("serves today's code without a key, and keeps the key from the app's server", async () => {
    const steps = [
      {
        action: 'evaluate',
        value: "fetch('/api/all').then((r) => r.text()).then((t) => (app.textContent = t))",
      },
    ]
    const checks = [text('"limit":10'), { ...text('x-reticle-base'), absent: true }]
    expect(await proofOf(wrongTotal, checks, steps)).toMatchObject(unproved)
    const guessed = await fetch(`${url}/price.js`, { headers: { 'x-reticle-base': 'guess' } })
    expect(await guessed.text()).toContain('2 + 3')
    expect((await fetch(`${url}/price__reticle_abc0__.js`)).status).toBe(404)
  })
})

describe('git', () => {
  test('with no change there is nothing to prove, until an earlier base is named', async () => {
    const before = commitBase(copy.folder, wrongTotal)
    commitBase(copy.folder)
    expect((await run({})).proof).toEqual({
      verdict: 'unproved',
      reason: expect.stringContaining('Nothing differs'),
    })
    gitIn(copy.folder, ['checkout', '-q', '--detach'])
    onTestFinished(() => void gitIn(copy.folder, ['checkout', '-q', 'main']))
    expect((await run({ base: before })).proof).toMatchObject(proved(/Total: 5/))
  })

  test.each(['nowhere', '--output=out.txt', '$(touch out.txt)'])('the base %s is unknown', async (base) => {
    expect(await run({ base })).toMatchObject({
      verdict: 'pass',
      proof: unknown(/is no branch, tag or commit/),
    })
    expect(gitIn(copy.folder, ['status', '--porcelain'])).not.toContain('out.txt')
  })

  test('with no repository, and with no commit, the verdict comes as always', async () => {
    const [own, aside] = [join(copy.folder, '.git'), join(copy.folder, 'node_modules', '.git-aside')]
    renameSync(own, aside)
    onTestFinished(() => {
      rmSync(own, { recursive: true, force: true })
      renameSync(aside, own)
    })
    const [{ projectId }] = (await agent.sessions()).apps
    const reply = () => run({ flows: [flow], project: projectId })
    expect(await reply()).toMatchObject({ verdict: 'pass', proof: unknown(/not in a git repository/) })
    gitIn(copy.folder, ['init', '-q'])
    expect(await reply()).toMatchObject({ verdict: 'pass', proof: unknown(/no commits yet/) })
  })
})

test('reticle verify --prove prints the proof, and its exit code is that of the verdict', async () => {
  commitBase(copy.folder, wrongTotal)
  const { code, stdout } = await rig.cli(['verify', '--prove'], { cwd: copy.folder })
  expect(stdout).toMatch(
    /pass +total .* proved\n[^]*proved +It fails on HEAD[^]*Proof: 1 proved, 0 unproved, 0 unknown/,
  )
  commitBase(copy.folder, was('main.js', 'Mode', 'Way'))
  const json = await rig.cli(['verify', '--prove', '--json'], { cwd: copy.folder })
  expect(JSON.parse(json.stdout)).toMatchObject({ proof: unproved, flows: [{ proof: unproved }] })
  expect([code, json.code]).toEqual([0, 0])
})
