import { setTimeout as delay } from 'node:timers/promises'
import { browsersOf, createRig, renderersOf, signalIfAlive } from '@reticle/testing'
import { afterAll, afterEach, describe, expect, test } from 'vitest'

const rig = await createRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const click = { action: 'click', target: { role: 'button', name: 'Go' } }
const AT_ONCE = { timeoutMs: 0 }
const signalAll = (processes, signal) => processes.forEach(({ pid }) => signalIfAlive(pid, signal))

describe.skipIf(process.platform === 'win32')('a page that does not answer', () => {
  test('is waited for while the machine gives it little time', async () => {
    const tab = await rig.page(`<button onclick="fetch('/begun');
      const end = Date.now() + 6500; while (Date.now() < end); this.after('Done')">Go</button>`)
    const renderers = renderersOf((await rig.daemon()).pid)
    const acting = tab.act(click, { timeoutMs: 1000, expect: [{ kind: 'text', contains: 'Done' }] })
    await expect.poll(() => tab.fixture.requests.some(({ url }) => url === '/begun')).toBe(true)
    // A tenth of a core, on which the handler's 6.5 s are 0.65 s of work.
    for (let isDone = false; !isDone;) {
      signalAll(renderers, 'SIGSTOP')
      await delay(180)
      signalAll(renderers, 'SIGCONT')
      isDone = await Promise.race([acting.then(() => true), delay(20, false)])
    }
    expect(await acting).toMatchObject({ verdict: 'pass' })
  })

  test('is not blamed for a frozen browser, and the verdict is unknown', async () => {
    const tab = await rig.page('<button>Go</button>')
    const browsers = browsersOf((await rig.daemon()).pid)
    signalAll(browsers, 'SIGSTOP')
    const reply = await tab
      .act(click, { ...AT_ONCE, expect: [{ kind: 'text', contains: 'Go' }] })
      .finally(() => signalAll(browsers, 'SIGCONT'))
    expect(reply.error).toMatchObject({ code: 'BROWSER_SLOW' })
    expect(reply.error.message).toContain('The browser does not answer')
    expect(reply.verdict).not.toBe('fail')
    expect((await tab.assert({ kind: 'text', contains: 'Go' })).verdict).toBe('pass')
  })

  test('is blamed for its own endless loop', async () => {
    const tab = await rig.page('<button onclick="for (;;);">Go</button>')
    expect((await tab.act(click, { timeoutMs: 1000 })).error).toMatchObject({
      code: 'PAGE_UNRESPONSIVE',
      message: expect.stringContaining('one of its scripts does not end'),
    })
  })
})
