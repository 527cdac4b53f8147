import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, describe, expect, onTestFinished, test } from 'vitest'
import { bareVite, checkout, click, page, shows } from './checkout.js'

const rig = await sharedRig()

const MAIN = `import { greet } from './greet.js'
const say = (text) => (document.querySelector('output').textContent += text)
document.querySelector('#greet').onclick = () => say(greet())
document.querySelector('#later').onclick = () => import('./later.js').then(({ later }) => say(later()))
document.querySelector('#again').onclick = () => {
  sessionStorage.note = 'Again'
  location.reload()
}
document.querySelector('#popup').onclick = () => open('/frame.html')
say(sessionStorage.note ?? '')
if (import.meta.hot) import.meta.hot.accept('./greet.js', (next) => (window.greet = next.greet))
`
const GREET = `export function greet() {\n  return 'Hello'\n}\n`
const FILES = {
  'index.html': page(
    ['greet', 'later', 'again', 'popup'].map((id) => `<button id="${id}">${id}</button>`).join('') +
      '<output></output>',
  ),
  'frame.html': page('', '/frame.js'),
  'framed.html': '<!doctype html><iframe src="/frame.html"></iframe>',
  'frame.js': `document.body.append('Inside')\n`,
  // Vite answers an HTML file that is added with a reload of every page.
  'other.html': page('', '/other.js'),
  'other.js': '',
  'main.js': MAIN,
  'greet.js': GREET,
  'later.js': `export const later = () => 'Later'\n`,
  'style.css': 'p { color: red }\n',
  'server/api.js': `export const answer = () => 1\n`,
}
const work = await checkout(rig, bareVite, FILES)
const first = work.git('rev-parse', 'HEAD')
let edits = 0
/** Lines stay run for as long as a file is the same, so no two tests make the same edit. */
const edit = (file, find, replace) => work.edit(file, find, replace.replace('#', String(++edits)))
const greeted = (extra = {}) => work.act([click('greet')], [shows('Hello')], extra)

afterEach(async () => {
  await rig.releaseAll()
  work.git('checkout', '-f', 'main')
  work.git('reset', '--hard', first)
  work.git('clean', '-fd')
  for (const file of ['main.js', 'greet.js', 'later.js', 'frame.js'])
    await expect
      .poll(async () => (await (await fetch(`${work.url}/${file}`)).text()).replace(/sourceMappingURL.*/, ''))
      .not.toMatch(/(Hello|Later|Again|Inside|Bye) ?\d/)
})
afterAll(async () => {
  await work.close()
  await rig.close()
})

describe('a pass', () => {
  test('has no change in a clean checkout, nor for a saved flow', async () => {
    expect(await greeted({ save: 'greet' })).not.toHaveProperty('change')
    expect(await greeted()).not.toHaveProperty('change')
  })

  test('names code that no page has loaded, and what no page runs', async () => {
    await edit('later.js', 'Later', 'Later #')
    await edit('greet.js', `'Hello'`, `'Hello #' // a comment\n  // and another`)
    work.copy.write('server/api.js', `export const answer = () => 2\n`)
    work.copy.write('style.css', 'p { color: blue }\n')
    work.copy.write('greet.test.js', 'test()\n')
    const notSeen = ['server/api.js', 'style.css']
    expect(await greeted()).toMatchObject({ change: { ran: 1, of: 2, neverRan: ['later.js:1'], notSeen } })
    expect((await work.act([click('later')], [shows('Later')])).change).toEqual({ ran: 2, of: 2, notSeen })
  })

  test('counts a line anew once its file is edited, also at the same length', async () => {
    await edit('greet.js', 'Hello', 'Hello #a')
    expect((await greeted()).change).toEqual({ ran: 1, of: 1 })
    await edit('greet.js', `a'`, `b'`)
    expect((await work.act([], [shows('greet')])).change).toEqual({ ran: 0, of: 1, neverRan: ['greet.js:2'] })
  })

  test('does not count what ran under a verdict that failed', async () => {
    await edit('greet.js', 'Hello', 'Hello #')
    const failed = await work.act([click('greet')], [shows('Goodbye')])
    expect([failed.verdict, failed.change]).toEqual(['fail', undefined])
    const tab = work.agent.tab(failed.sessionId)
    expect((await tab.act(click('later'), { expect: [shows('Later')] })).change.ran).toBe(0)
    await tab.act([click('greet'), click('missing')])
    expect((await tab.act(click('later'), { expect: [shows('Later')] })).change.ran).toBe(0)
    await tab.act(click('greet'), { expect: [shows('Goodbye')] })
    expect((await tab.assert(shows('Hello'))).change).toEqual({ ran: 1, of: 1 })
    await tab.release()
  })

  test('does not count the steps after its last check', async () => {
    await edit('greet.js', 'Hello', 'Hello #')
    const steps = [{ ...click('later'), expect: [shows('Later')] }, click('greet')]
    expect(await work.act(steps, undefined)).toMatchObject({ verdict: 'pass', change: { ran: 0, of: 1 } })
  })

  test('counts what ran before a reload, in a frame and in a popup', async () => {
    await edit('main.js', `'Again'`, `'Again #'`)
    expect((await work.act([click('again')], [shows('Again ')])).change).toEqual({ ran: 1, of: 1 })
    await edit('frame.js', 'Inside', 'Inside #')
    expect((await work.act([], [shows('Inside')], { url: '/framed.html' })).change).toEqual({ ran: 2, of: 2 })
    await edit('frame.js', 'Inside', 'Inside #')
    const { effects } = await (await work.agent.acquire('/')).act(click('popup'))
    expect((await work.agent.tab(effects.popups[0].sessionId).assert(shows('Inside'))).change).toEqual({
      ran: 2,
      of: 2,
    })
  })

  test('counts a hot update in a lease that began with no change', async () => {
    const tab = await work.agent.acquire('/')
    await tab.assert(shows('greet'))
    await edit('greet.js', 'Hello', 'Bye #')
    await expect.poll(() => tab.evaluate('typeof window.greet')).toBe('function')
    // The button still calls the module's older instance.
    expect((await tab.act(click('greet'), { expect: [shows('Hello')] })).change.ran).toBe(0)
    await tab.evaluate('document.body.append(window.greet())')
    expect((await tab.assert(shows('Bye'))).change).toEqual({ ran: 1, of: 1 })
  })
})

test('a lease that runs an older version says so, whatever its verdict, until it reloads', async () => {
  const config = `import reticle from '@reticle/vite'\nexport default { server: { hmr: false }, plugins: [reticle()] }`
  const deaf = await checkout(rig, bareVite, { ...FILES, 'vite.config.js': config })
  onTestFinished(deaf.close)
  const tab = await deaf.agent.acquire('/')
  await tab.act({ action: 'reload' })
  await deaf.edit('greet.js', 'Hello', 'Bye')
  const stale = expect.stringContaining('older version of greet.js')
  expect(await tab.act(click('greet'), { expect: [shows('Hello')] })).toMatchObject({
    verdict: 'pass',
    warnings: [stale],
    change: { ran: 0, of: 1 },
  })
  expect(await tab.assert(shows('Bye'))).toMatchObject({ verdict: 'fail', warnings: [stale] })
  const fresh = await tab.act([{ action: 'reload' }, click('greet')], { expect: [shows('Bye')] })
  expect([fresh.warnings, fresh.change]).toEqual([undefined, { ran: 1, of: 1 }])
})

describe('the base', () => {
  test('is where a branch left the default one, on a detached head too, unless one is named', async () => {
    work.git('checkout', '-B', 'feature')
    await edit('greet.js', 'Hello', 'Hello #')
    work.commitAll()
    expect((await greeted()).change).toEqual({ ran: 1, of: 1 })
    work.git('checkout', '--detach')
    expect((await greeted()).change).toEqual({ ran: 1, of: 1 })
    expect(await greeted({ base: 'feature' })).not.toHaveProperty('change')
    work.copy.write('.reticle.json', '{ "base": "feature" }')
    expect((await greeted()).change).toEqual({ ran: 0, of: 0, notSeen: ['.reticle.json'] })
  })

  test.each(['nowhere', '--output=pwned', '$(touch pwned)'])(
    '%s costs no verdict, and is named',
    async (base) => {
      const { verdict, change } = await greeted({ base })
      expect([verdict, change]).toEqual(['pass', { reason: expect.stringContaining(JSON.stringify(base)) }])
      expect(work.git('status', '--short')).toBe('')
    },
  )
})

test('a file that was renamed, with CRLF, spaces and another script in its name, has only its edited line', async () => {
  const name = 'src/привет мир.js'
  const body = `${GREET}export const one = () => 1\nexport const two = () => 2\n`
  work.copy.write('kept.js', body)
  work.commitAll()
  work.git('rm', '--cached', 'other.html')
  work.git('commit', '--amend', '-m', 'Without the page')
  rmSync(join(work.copy.folder, 'kept.js'))
  work.copy.write(name, `\uFEFF${body.replace('Hello', 'Hello again').replaceAll('\n', '\r\n')}`)
  work.copy.write('other.js', `import { greet } from './${name}'\ndocument.body.append(greet())\n`)
  const { change } = await work.act([], [shows('Hello again')], { url: '/other.html' })
  expect(change).toEqual({ ran: 2, of: 2, notSeen: ['other.html'] })
})

test.runIf(process.env.FULL)(
  'a file that a plugin rewrites with no map is not seen, and not called stale',
  async () => {
    const config = `import reticle from '@reticle/vite'
const transform = (code) => ({ code: code.replace('__VERSION__', '7'), map: null })
export default { plugins: [{ name: 'version', enforce: 'pre', transform }, reticle()] }`
    const main = `const version: number = __VERSION__\ndocument.body.append('Hello ' + version)\n`
    const app = await checkout(rig, bareVite, {
      'vite.config.js': config,
      'index.html': page('', '/app.ts'),
      'app.ts': main,
    })
    onTestFinished(app.close)
    await app.edit('app.ts', 'Hello', 'Bye')
    const { warnings, change } = await app.act([], [shows('Bye 7')])
    expect([warnings, change]).toEqual([undefined, { ran: 0, of: 0, notSeen: ['app.ts'] }])
  },
)

describe.runIf(process.env.FULL)('where git cannot tell', () => {
  test('5,000 changed files cost no verdict', async () => {
    mkdirSync(join(work.copy.folder, 'made'))
    for (let index = 0; index < 5000; index++)
      writeFileSync(join(work.copy.folder, `made/${index}.txt`), `${index}`)
    expect(await greeted()).toMatchObject({
      verdict: 'pass',
      change: { reason: expect.stringContaining('5000 files') },
    })
  })

  test('a repository with no commits, and a folder with no repository, have no change', async () => {
    const bare = await checkout(rig, bareVite, FILES, { commit: false })
    onTestFinished(bare.close)
    for (const round of ['no commits', 'no repository']) {
      const { verdict, change } = await bare.act([click('greet')], [shows('Hello')])
      expect([round, verdict, change]).toEqual([round, 'pass', undefined])
      rmSync(join(bare.copy.folder, '.git'), { recursive: true, force: true })
    }
  })
})
