import { sharedRig } from '@reticle/testing'
import { build } from 'esbuild'
import { afterAll, expect, test } from 'vitest'
import { click } from './steps.js'

const rig = await sharedRig()
afterAll(() => rig.close())

/** React claims the button at once, and commits only when `Slow`, which comes after it, has its data. */
const APP = `import { createElement as h, startTransition, Suspense, use, useState } from 'react'
  import { hydrateRoot } from 'react-dom/client'
  const data = new Promise((resolve) => setTimeout(resolve, 1000))
  const Slow = () => (use(data), h('i'))
  function Shop() {
    const [bought, setBought] = useState(0)
    return h('main', null, h('button', { onClick: () => setBought(bought + 1) }, 'Buy'), h('p', null, 'Bought ' + bought), h(Slow))
  }
  const shop = root.firstChild.nodeType === Node.COMMENT_NODE ? h(Suspense, null, h(Shop)) : h(Shop)
  startTransition(() => void hydrateRoot(root, shop))`
const bundled = await build({
  stdin: { contents: APP, resolveDir: import.meta.dirname },
  bundle: true,
  write: false,
})
const SHOP = '<main><button>Buy</button><p>Bought 0</p><i></i></main>'

async function buy(markup: string, scriptDelayMs = 0) {
  const script = (_request, response) =>
    setTimeout(
      () => response.writeHead(200, { 'content-type': 'text/javascript' }).end(bundled.outputFiles[0].text),
      scriptDelayMs,
    )
  const tab = await rig.page(
    `<script>self.__next_f = []</script><div id="root">${markup}</div><script async src="/app.js"></script>`,
    { '/app.js': script },
  )
  const reply = await tab.act(click('Buy'), {
    expect: [{ kind: 'text', contains: 'Bought 1' }],
    timeoutMs: 8000 + scriptDelayMs,
  })
  await tab.release()
  return reply
}

test.each([
  ['of the page', SHOP],
  ['of a part that was suspended', `<!--$-->${SHOP}<!--/$-->`],
])('a click waits until React has committed the hydration %s', async (_name, markup) => {
  expect(await buy(markup)).toMatchObject({ verdict: 'pass' })
})

test.runIf(process.env.FULL)('a click waits for scripts that take over 10 s to arrive', async () => {
  expect(await buy(SHOP, 11_000)).toMatchObject({ verdict: 'pass' })
})
