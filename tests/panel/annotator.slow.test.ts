import { readFileSync } from 'node:fs'
import { LIMITS } from '@reticle/core'
import { expect, test } from 'vitest'
import { button, flag, noteField, openCard, panel, pick, pill, send, startFlag, useDesk } from './person.js'

const desk = useDesk()

/** Notes every input event that reaches the app, at the earliest point at which an app can listen. */
const EARS = `<script>
  heard = []
  for (const type of 'pointerdown pointerup mousedown mouseup click keydown keyup input focusin focusout blur submit'.split(' '))
    addEventListener(type, () => heard.push(type), true)
</script>`

test('picking and typing go unnoticed, on links, fields, disabled buttons and frames', async () => {
  const { page, flags } = await desk.open(
    `${EARS}<a href="/away">Away</a> <input type="checkbox" aria-label="Gift"> <button disabled style="pointer-events:none">Pay</button>
     <iframe title="Map" srcdoc="<body style='height:100px' onclick='parent.heard.push(1)'>"></iframe>`,
  )
  const elements = [
    page.getByRole('link'),
    page.getByLabel('Gift'),
    page.getByText('Pay'),
    page.getByTitle('Map'),
  ]
  for (const [index, element] of elements.entries()) {
    await startFlag(page)
    await pick(page, element)
    await page.keyboard.type(`Note ${index}`)
    await send(page)
  }
  expect(await page.evaluate('heard')).toEqual([])
  expect(await page.getByLabel('Gift').isChecked()).toBe(false)
  expect((await flags()).map(({ element }) => element.target)).toEqual([
    { role: 'link', name: 'Away' },
    { role: 'checkbox', name: 'Gift' },
    { role: 'button', name: 'Pay' },
    { css: 'iframe' },
  ])
  await page.getByLabel('Gift').check()
  expect(await page.evaluate('heard')).toContain('click')
})

test('a field in a modal <dialog> is flagged with the dialog still open, and Escape closes only the note', async () => {
  const { page, flags } = await desk.open(
    `<dialog style="transform:scale(1);overflow:hidden"><label>Name <input></label></dialog>
     <button onclick="document.querySelector('dialog').showModal()">Rename</button>${EARS}`,
  )
  await page.getByText('Rename').click()
  await page.evaluate('heard = []')
  await startFlag(page)
  await pick(page, page.getByLabel('Name'))
  await page.keyboard.press('Escape')
  await startFlag(page)
  await pick(page, page.getByLabel('Name'))
  await page.keyboard.type('Too narrow')
  await send(page)
  expect(await page.evaluate(`[document.querySelector('dialog').open, heard]`)).toEqual([true, []])
  expect(await flags()).toMatchObject([{ note: 'Too narrow', element: { description: 'textbox "Name"' } }])
  await page.evaluate(`document.querySelector('dialog').remove()`)
  await pill(page).click()
})

test('a field keeps the focus through a visit to the panel, and loses it when the person moves on', async () => {
  const field = (name: string) =>
    `<input aria-label="${name}" onfocus="heard.push('focus ${name}')" onblur="heard.push('blur ${name}')">`
  const { page } = await desk.open(`${field('From')}${field('To')}<script>heard = []</script>`)
  await page.getByLabel('From', { exact: true }).click()
  await openCard(page)
  expect(await page.evaluate('heard')).toEqual(['focus From'])
  await page.getByLabel('To', { exact: true }).click()
  expect(await page.evaluate('heard')).toEqual(['focus From', 'blur From', 'focus To'])
})

test('Enter that confirms a composition does not send; a plain Enter does', async () => {
  const { page, flags } = await desk.open('<h1>Orders</h1>')
  await startFlag(page)
  await pick(page, page.getByRole('heading'))
  const input = await page.context().newCDPSession(page)
  await input.send('Input.imeSetComposition', { text: 'ちゅうもん', selectionStart: 5, selectionEnd: 5 })
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 13 })
  await input.send('Input.insertText', { text: '注文' })
  // Safari's order: the composition has ended before its Enter arrives.
  await input.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 })
  await page.keyboard.press('Shift+Enter')
  await page.keyboard.type('is wrong')
  await page.keyboard.press('Enter')
  await expect.poll(() => flags({ again: true })).toMatchObject([{ note: '注文\nis wrong' }])
})

test('an empty or overlong note cannot be sent, markup stays text, and a gone element is still flagged', async () => {
  const { page, project, flags } = await desk.open('<p role="alert">Saved</p>')
  await startFlag(page)
  await pick(page, page.getByText('Saved'))
  for (const note of ['  ', 'x'.repeat(LIMITS.noteChars + 5)]) {
    await noteField(page).fill(note)
    await page.keyboard.press('Enter')
    expect(await button(page, 'Send').isDisabled()).toBe(true)
    expect(await noteField(page).inputValue()).toBe(note)
  }
  await panel(page).getByText('Too long by 5').waitFor()

  await page.evaluate(`document.querySelector('p').remove()`)
  await panel(page).getByText('It has left the page').waitFor()
  const markup = '<img src=x onerror="window.ran=1"><b>bold</b>'
  await noteField(page).fill(markup)
  await send(page)
  const [filed, ...others] = await flags()
  expect(others).toEqual([])
  expect(filed).toMatchObject({ note: markup, element: { description: 'alert "Saved"', gone: true } })
  await desk.agent.call('reticle_session', {
    action: 'resolve',
    id: filed.id,
    note: `Done: ${markup}`,
    project,
  })
  await panel(page).getByText(`Done: ${markup}`).waitFor()
  expect(await panel(page).locator('img, b').count()).toBe(0)
})

test('a flag can be made with the keyboard alone, and the focus returns', async () => {
  const { page, flags } = await desk.open(
    '<input aria-label="Search"><nav aria-label="Pages"><button>One</button><button>Two</button></nav>',
  )
  await page.getByLabel('Search').focus()
  await page.keyboard.press('Alt+Shift+F')
  await panel(page).getByRole('toolbar').waitFor()
  for (const key of ['Shift+Tab', 'ArrowLeft', 'ArrowUp', 'Enter']) await page.keyboard.press(key)
  await noteField(page).waitFor()
  await page.keyboard.type('Wrong order\n')
  await expect
    .poll(() => flags({ again: true }))
    .toMatchObject([{ element: { description: 'navigation "Pages"' } }])
  await page.keyboard.type('tea')
  expect(await page.getByLabel('Search').inputValue()).toBe('tea')
})

test('a note that is being typed survives a reload', async () => {
  const { page, flags } = await desk.open('<h1>Orders</h1>')
  await startFlag(page)
  await pick(page, page.getByRole('heading'))
  await page.keyboard.type('Half a')
  await page.reload()
  await noteField(page).waitFor()
  await page.keyboard.type(' thought')
  await send(page)
  expect(await flags()).toMatchObject([
    { note: 'Half a thought', element: { description: 'heading "Orders"' } },
  ])
})

test('on a large page steps get quick targets, which still replay', async () => {
  const rows = Array.from(
    { length: 400 },
    (_, row) => `<tr><td>#${row}<td><button onclick="document.title += ${row}">Delete</button>`,
  )
  const { page, project, flags } = await desk.open(
    `<h1>Orders</h1><input aria-label="Search" oninput="document.title = value"><table id="orders">${rows.join('')}</table>`,
  )
  await page.locator('input').fill('tea')
  await page.locator('tr:nth-child(8) button').click()
  await flag(page, page.locator('h1'), 'Nothing was deleted')
  const [{ steps }] = await flags()
  expect(steps.slice(1, -1)).toMatchObject([
    { target: { role: 'textbox', name: 'Search' } },
    { target: { css: '#orders > tbody > tr:nth-of-type(8) > td:nth-of-type(2) > button' } },
  ])
  const lease = await desk.agent.acquire(undefined, { project })
  await lease.act(steps, { timeoutMs: 20_000 })
  expect(await lease.evaluate('document.title')).toBe('tea7')
})

test('the screenshot shows the scrolled viewport, fixed elements in place, and not the panel', async () => {
  const { page, project, flags } = await desk.open(
    `<style>body { margin: 0 } div { height: 1000px }</style><div style="background:#00f"></div><div style="background:#0f0"><button style="margin:200px">Pay</button></div>
     <header style="position:fixed;top:0;width:100%;height:40px;background:#f00"></header>`,
    { viewport: { width: 800, height: 600 } },
  )
  await page.evaluate('scrollTo(0, 1000)')
  await flag(page, page.getByText('Pay'), 'Wrong colour')
  const [{ id, screenshot }] = await flags()
  const { image } = await desk.agent.call('reticle_session', { action: 'review', id, project })
  expect(image).toMatchObject({ mimeType: 'image/jpeg', data: readFileSync(screenshot, 'base64') })
  const colours = await page.evaluate(async (data) => {
    const picture = await createImageBitmap(await (await fetch(`data:image/jpeg;base64,${data}`)).blob())
    const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d')!
    context.drawImage(picture, 0, 0)
    const at = (x: number, y: number) =>
      [...context.getImageData(x, y, 1, 1).data.slice(0, 3)].map((part) => Math.round(part / 255)).join('')
    return {
      size: [picture.width, picture.height],
      header: at(400, 20),
      page: at(600, 100),
      underNote: at(400, 330),
    }
  }, image!.data)
  expect(colours).toEqual({ size: [800, 600], header: '100', page: '010', underNote: '010' })
})

test('a flag carries recent errors and failed requests, masked', async () => {
  const { page, flags } = await desk.open(
    `<button onclick="fetch('/api/pay?token=tok-0123456789').then((reply) => reply.text()).then(() => { this.textContent = 'Failed'; throw new Error('No receipt') })">Pay</button>`,
    { routes: { '/api/pay': (_request, response) => response.writeHead(500).end('down') } },
  )
  await page.getByText('Pay').click()
  await flag(page, page.getByText('Failed'), 'Paying fails')
  const [{ errors }] = await flags()
  expect(errors).toHaveLength(2)
  expect(errors).toEqual(
    expect.arrayContaining(['GET /api/pay?token=*** 500', expect.stringContaining('No receipt')]),
  )
})
