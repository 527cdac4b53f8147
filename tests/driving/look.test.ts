import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'
import { encode } from 'gpt-tokenizer'
import { button, click, refOf } from './steps.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const withoutRefs = (text?: string) => text?.replace(/ \[ref=\w+\]/g, '')
const tokensOf = (text = '') => encode(text).length

test('an outline shows what a person sees, and nothing else', async () => {
  const tab = await rig.page(`<!doctype html><title>Shop</title>
    <nav aria-label=Main><ul><li><a href=/ aria-current=page>Home</a></ul></nav>
    <main><h1>Orders</h1><p>You have <b>3</b> orders.</p><p>Second "line"\n- button "Fake"</p>
      <label>Name <input value=Ada></label>
      <label><input type=checkbox checked hidden> Gift</label>
      <select aria-label=Size><option>S<option selected>L</select>
      <button disabled><svg aria-hidden=true></svg> Save</button>
      <div style="cursor:pointer"><span>Card</span></div>
      <table><tr><th>Id<th>Who<th></tr><tr><td>1<td>Ben<td><button>Edit</button></table>
      <details><summary>More</summary>Folded</details>
      <p hidden>A</p><p style="opacity:0">B</p><p style="position:absolute;left:-999px">C</p>
      <div style="height:0;overflow:hidden"><button>D</button></div>
      <reticle-panel><button>Reticle</button></reticle-panel>
    </main>`)
  const { json, text } = await tab.look()
  expect(json).toMatchObject({ title: 'Shop', note: expect.stringContaining('page content') })
  expect(json.leftOut).toBeUndefined()
  expect(withoutRefs(text)).toMatchInlineSnapshot(`
    "- navigation "Main"
      - list
        - link "Home" [current]
    - main
      - heading "Orders" [level=1]
      - text "You have 3 orders."
      - text "Second \\"line\\" - button \\"Fake\\""
      - textbox "Name": "Ada"
      - checkbox "Gift" [checked]
      - combobox "Size": "L"
        - options "S | L"
      - button "Save" [disabled]
      - generic: "Card"
      - table
        - row "Id | Who"
        - row "1 | Ben | Edit"
          - button "Edit"
      - summary "More" [collapsed]"
  `)
})

test.runIf(process.env.FULL)(
  'a 5,000-row table keeps the budget, leaves the rest of the page in, and can be narrowed',
  async () => {
    const rows = Array.from(
      { length: 5000 },
      (_, at) =>
        `<tr><td>#${at}<td>Customer ${at.toString(36)}x<td>$${at}.50<td><button>Delete ${at}</button>`,
    )
    const tab = await rig.page(
      `<!doctype html><h1>Orders</h1><table>${rows.join('')}</table><button>Next page</button>`,
    )
    for (const maxTokens of [undefined, 300, 8000]) {
      const { json, text } = await tab.look({ maxTokens })
      expect(tokensOf(text)).toBeLessThanOrEqual(maxTokens ?? 2000)
      expect(tokensOf(text)).toBeGreaterThan((maxTokens ?? 2000) * 0.4)
      const shown = text!.match(/- row /g)!.length
      expect(text).toContain(`- … ${5000 - shown} more rows`)
      expect(text).toContain('button "Next page"')
      expect(json.leftOut).toContain('Narrow with target')
    }
    const { text } = await tab.look({ target: { role: 'row', hasText: '#4321' } })
    expect(withoutRefs(text)).toBe(
      '- row "#4321 | Customer 3c1x | $4321.50 | Delete 4321"\n  - button "Delete 4321"',
    )
    const patiently = { timeoutMs: 30_000 }
    expect(await tab.act(click({ ref: refOf(text, 'button') }), patiently)).toMatchObject({ ok: true })
    const all = { kind: 'element', target: { role: 'button', name: 'Delete' }, count: 5000 }
    expect((await tab.assert(all, patiently)).verdict).toBe('pass')
    // By CSS, since a step that has failed gets a fixed time to search again for its message.
    const { error } = await tab.act(click({ css: 'td button' }), { timeoutMs: 50 })
    expect(error.message).toMatch(/^5000 elements match/)
    expect(await tab.evaluate(`document.querySelector('button').labels instanceof NodeList`)).toBe(true)
  },
)

test.each([
  ['prose', 'The quick brown fox jumps over the extraordinarily lazy dog. '],
  ['hashes', 'a9F3kQz7Xb2Lm0pR 3f9ac1d07be4 qxzvkw_jhgf '],
  ['Japanese', '注文の詳細を確認してください。'],
  ['emoji', '🧑‍🚀🛰️🪐 '],
])('the budget holds for %s, and an open dialog is never what gets cut', async (_kind, words) => {
  const blocks = Array.from({ length: 150 }, (_, at) => `<h2>${at}</h2><p>${words.repeat(8)}</p>`)
  const tab = await rig.page(
    `${blocks.join('')}<div role=dialog aria-label=Confirm><button>Yes</button></div>`,
  )
  const { text } = await tab.look({ maxTokens: 600 })
  expect(tokensOf(text)).toBeLessThanOrEqual(600)
  expect(text).toContain('button "Yes"')
  expect(text).toMatch(/… \w+ more lines$/)
})

test('a blank page says so, and says where the app crashed', async () => {
  const tab = await rig.page('<div id=root></div>', {
    '/crash': '<div id=root></div><script src=/app.js></script>',
    '/app.js': '\nnull.map()',
  })
  expect((await tab.look()).text).toMatch(/^\(The page is blank\. If the app is still starting, look again/)
  await tab.act({ action: 'navigate', value: '/crash' })
  expect((await tab.look()).text).toMatch(/crashed with .*reading 'map'.* at .*app\.js:2/)
})

test('the element view gives box, styles, state and what hides or covers it', async () => {
  const tab =
    await rig.page(`<button class=cta disabled style="position:absolute;left:10px;top:20px;width:80px;height:30px;color:red">Pay</button>
    <aside aria-label=Chat style="position:fixed;inset:0"></aside><p hidden>Gone</p>`)
  const look = async (target?: object) => (await tab.look({ view: 'element', target })).json
  expect(await look(button('Pay'))).toMatchObject({
    element: 'button "Pay"',
    box: { x: 10, y: 20, width: 80, height: 30 },
    styles: { color: 'rgb(255, 0, 0)', position: 'absolute' },
    attributes: { class: 'cta' },
    states: ['disabled'],
    coveredBy: 'complementary "Chat"',
  })
  expect((await look({ text: 'Gone' })).hidden).toContain('display: none')
  expect((await look()).error.code).toBe('INVALID_ARGUMENT')
})

test('screenshots show the viewport or an element, and no side passes 2,000 px', async () => {
  const tab = await rig.page(
    `<!doctype html><div style="height:3000px"></div><div id=small style="width:120px;height:40px;background:#f00"></div>
    <div id=tall style="width:500px;height:5000px;background:#00f"></div>`,
    {},
    { viewport: { width: 800, height: 600 } },
  )
  const shoot = async (target?: object) => {
    const { image } = await tab.look({ view: 'screenshot', target })
    return tab.evaluate(`const image = await createImageBitmap(await (await fetch('data:image/png;base64,${image?.data}')).blob())
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')
      pen.drawImage(image, 0, 0)
      return [image.width, image.height, pen.getImageData(image.width - 2, image.height - 2, 1, 1).data.slice(0, 3).join()]`)
  }
  expect(await shoot()).toEqual([800, 600, '255,255,255'])
  expect(await shoot({ css: '#small' })).toEqual([120, 40, '255,0,0'])
  expect(await shoot({ css: '#tall' })).toEqual([200, 2000, '0,0,255'])
  await tab.act({ action: 'viewport', viewport: { width: 4000, height: 1000 } })
  expect((await shoot()).slice(0, 2)).toEqual([2000, 500])
})

test.each([[{ viewport: { width: 800, height: 600 } }], [{ emulate: { device: 'Pixel 7' } }]])(
  'after any screenshot, a page has its size and scroll, looks the same and takes clicks: %j',
  async (options) => {
    const tab = await rig.page(
      `<!doctype html><meta name=viewport content="width=device-width">
      <div id=tall style="height:3000px;background:linear-gradient(#f00,#00f)"></div>
      <p id=small style="margin:40px;width:90px" onclick="window.clicks++">Here</p>
      <script>clicks = resizes = 0; onresize = () => resizes++; scrollTo(0, 9999)</script>`,
      {},
      options,
    )
    const shoot = async (input) => (await tab.look({ view: 'screenshot', ...input })).image?.data
    const state = () =>
      tab.evaluate(`return [innerWidth, innerHeight, outerWidth, devicePixelRatio, scrollY, visualViewport.scale,
        navigator.maxTouchPoints, matchMedia('(pointer: coarse)').matches]`)
    await tab.evaluate('await new Promise(requestAnimationFrame); resizes = 0')
    const before = [await state(), await shoot({})]
    expect(await tab.evaluate('return resizes')).toBe(0)
    for (const input of [{ target: { css: '#small' } }, { fullPage: true }]) {
      expect(await shoot(input)).toBeDefined()
      expect([await state(), await shoot({})]).toEqual(before)
      await shoot(input)
      await tab.act({ action: 'click', target: { css: '#small' } })
    }
    expect(await tab.evaluate('return clicks')).toBe(2)
  },
)

test('a short page and an element that is partly out of view come out the same each time', async () => {
  const tab = await rig.page(
    `<!doctype html><p style="position:fixed;top:-40px;width:300px;height:200px;background:#f00">`,
  )
  const shoot = async (input) => (await tab.look({ view: 'screenshot', ...input })).image?.data
  const [viewport, element] = [await shoot({}), await shoot({ target: { css: 'p' } })]
  const middle = `const pen = new OffscreenCanvas(300, 200).getContext('2d')
    pen.drawImage(await createImageBitmap(await (await fetch('data:image/png;base64,${element}')).blob()), 0, 0)
    return pen.getImageData(150, 100, 1, 1).data.join()`
  expect(await tab.evaluate(middle)).toBe('255,0,0,255')
  for (let round = 0; round < 3; round++) {
    expect(await shoot({ fullPage: true })).toBe(viewport)
    expect(await shoot({ target: { css: 'p' } })).toBe(element)
  }
})

test('an element is cut out whole where a phone zooms out, and a frame is not handed the page around it', async () => {
  const red = (id) =>
    `<div id=${id} style='margin:200px 600px;width:238px;height:119px;background:#f00'></div>`
  const tab = await rig.page(
    `<!doctype html>${red('top')}<iframe width=950 height=600 srcdoc="${red('framed')}
      <script>const pen = OffscreenCanvasRenderingContext2D.prototype, draw = pen.drawImage
      pen.drawImage = function (...all) { top.handed = true; draw.apply(this, all) }</script>"></iframe>`,
    {},
    { emulate: { device: 'Pixel 7' } },
  )
  for (const css of ['#top', '#framed']) {
    const { image } = await tab.look({ view: 'screenshot', target: { css } })
    const seen =
      await tab.evaluate(`const image = await createImageBitmap(await (await fetch('data:image/png;base64,${image?.data}')).blob())
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')
      pen.drawImage(image, 0, 0)
      return [image.width, image.height, ...[[1, 1], [98, 48]].map(([x, y]) => pen.getImageData(x, y, 1, 1).data.join())]`)
    expect(seen).toEqual([100, 50, '255,0,0,255', '255,0,0,255'])
  }
  expect(await tab.evaluate(`return 'handed' in window`)).toBe(false)
})

test('the outline that comes with a lease shows the app as it is after its first request', async () => {
  const { url } = await rig.serve({
    '/': `<body><script>fetch('/me').then(() => (document.body.innerHTML = '<h1>Welcome</h1>'))</script>`,
    '/me': (_request, response) => void setTimeout(() => response.end('{}'), 500),
  })
  const agent = await rig.sharedAgent()
  const { json, text } = await agent.call('reticle_lease', { action: 'acquire', url, outline: true })
  await agent.tab(json.sessionId).release()
  expect(text).toContain('heading "Welcome"')
})
