import { readFileSync } from 'node:fs'
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { flag, useDesk } from './person.js'

const desk = useDesk()

const BASE = `<style>body { font: 16px sans-serif } td, th { padding: 8px; border: 1px solid #999; text-align: left } button { border: 1px solid; background: #fff }</style>`
const colour = (at: number) => `hsl(${(at * 67) % 360} 70% 75%)`
const times = (count: number, make: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => make(at)).join('')
const mark = (at: number, flagged: number) => (at === flagged ? 'id="flagged"' : '')
const table = (count: number, flagged: number, style = '') =>
  `<table style="width:100%;${style}"><caption>Orders</caption><thead><tr><th style="width:30%">Order<th>Customer<th>Total</thead><tbody>${times(
    count,
    (at) =>
      `<tr style="background:${colour(at)}"><td>#${at}<td ${mark(at, flagged)}>Customer ${at}${at % 7 ? '' : '<br>Pays late'}<td>$${at}.00`,
  )}</table>`
const cards = (count: number, flagged: number) =>
  times(
    count,
    (at) =>
      `<div style="background:${colour(at)};min-width:150px"><h3>Card ${at}</h3><button ${mark(at, flagged)}>Open</button></div>`,
  )
const sections = (count: number, flagged: number) =>
  times(
    count,
    (at) =>
      `<section><h2 style="position:sticky;top:40px;background:${colour(at)}">Part ${at}</h2>${times(4, (line) => `<p style="background:${colour(at + line + 1)}" ${line === 3 ? mark(at, flagged) : ''}>${'Some words here. '.repeat(9)}<b>End</b></p>`)}</section>`,
  )
const STICKY_HEAD = '<style>th { position: sticky; top: 0; background: #223; color: #fff }</style>'
const BAR = 'height:40px;top:0;background:#223;color:#fff'

const PAGES = {
  'a table that runs below the fold': `<h1>Orders</h1><div style="overflow:auto">${table(60, 4, 'width:1000px')}</div>`,
  'a scrolled table with collapsed borders': `<h1>Orders</h1>${table(200, 120, 'border-collapse:collapse')}`,
  'row 1,200 of 1,500 under a sticky head': STICKY_HEAD + table(1500, 1200, 'table-layout:fixed'),
  'a table with cells that span rows': `<table>${times(60, (at) => `<tr style="background:${colour(at)}">${at % 20 ? '' : `<td rowspan="20">Group ${at}`}<td ${mark(at, 35)}>Item ${at}`)}</table>`,
  'a pane that scrolls both ways, with a sticky head and column': `${STICKY_HEAD}<style>td:first-child { position: sticky; left: 0; background: #fd0 } th { z-index: 1; width: 90px !important } th + th { width: auto !important }</style>
    <div style="display:flex;height:90vh"><nav style="width:150px;background:#cde">Menu</nav><main style="flex:1;overflow:auto;padding:12px">${table(300, 150, 'width:1600px')}</main></div>`,
  'sticky headings below a sticky bar': `<header style="position:sticky;z-index:1;${BAR}">Shop</header><main>${sections(40, 25)}</main>`,
  'a root of full height, with a fixed bar inside what has scrolled away': `<style>html, body, #root { height: 100%; margin: 0 }</style>
    <div id="root"><div style="display:contents"><div style="height:40px"><header style="position:fixed;width:100%;${BAR}">Shop</header></div>${sections(30, 20)}</div></div>`,
  'a grid of 1,500 cards beside a sticky menu': `<div style="display:flex;gap:16px;align-items:start"><nav style="position:sticky;top:16px;width:120px;height:200px;background:#f80">Menu</nav>
    <div style="flex:1;display:grid;grid-template-columns:repeat(3,1fr);gap:12px">${cards(1500, 1201)}</div></div>`,
  'a row of cards scrolled sideways, right to left': `<div dir="rtl" style="display:flex;gap:10px;overflow:auto;height:400px">${cards(40, 22)}</div>`,
  'loose text between blocks, and a badge placed on the page': `Welcome <a href="/">home</a>${times(50, (at) => `<div><p style="margin:30px 0;background:${colour(at)}" ${mark(at, 30)}>Line ${at}</p></div>and more`)}
    <div style="position:absolute;top:2900px;left:500px;width:200px;height:200px;background:#00f"></div>`,
  'a virtual list': `<div style="position:relative;height:500px;overflow:auto"><div style="height:40000px"></div>${times(40, (at) => `<div ${mark(at, 20)} style="position:absolute;top:0;width:90%;height:40px;transform:translateY(${20000 + at * 40}px);background:${colour(at)}">Row ${at}</div>`)}</div>`,
  'a numbered list in a modal dialog over a scrolled page': `${cards(40, -1)}<div style="transform:scale(1);overflow:hidden;height:0"><dialog style="width:400px;height:300px"><ol>${times(90, (at) => `<li ${mark(at, 60)} style="background:${colour(at)}">Step ${at}`)}</ol></dialog></div>
    <script>scrollTo(0, 900); document.querySelector('dialog').showModal()</script>`,
  'a form, a popover, a shadow root and a scrolled frame': `<div style="height:900px"></div><label>Name <input id="flagged" value="Ada"></label> <select><option>Free<option selected>Team</select> <input type="checkbox" checked>
    <div><template shadowrootmode="open"><p style="background:#0c8;padding:20px"><slot></slot></p></template><b>Slotted</b></div>
    <iframe width="500" height="200" srcdoc='${cards(20, -1)}' onload="contentWindow.scrollTo(0, 500)"></iframe><div style="height:900px"></div>
    <div popover="manual" style="inset:20px auto auto 400px;padding:50px;background:#f0f">Saved</div><script>document.querySelector('[popover]').showPopover()</script>`,
}

/** The share of small squares whose colour differs. Squares forgive JPEG's noise. */
function compare(page: Page, ours: Buffer, browsers: Buffer) {
  return page.evaluate(
    async (pictures) => {
      const [a, b] = await Promise.all(
        pictures.map(async (data) => {
          const picture = await createImageBitmap(await (await fetch(`data:;base64,${data}`)).blob())
          const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d')!
          context.drawImage(picture, 0, 0)
          return context.getImageData(0, 0, picture.width, picture.height)
        }),
      )
      const SIDE = 4
      let different = 0
      for (let top = 0; top < b.height; top += SIDE) {
        for (let left = 0; left < b.width; left += SIDE) {
          const sums = [0, 0, 0]
          for (let at = 0; at < SIDE ** 2; at++) {
            const pixel = 4 * ((top + Math.floor(at / SIDE)) * b.width + left + (at % SIDE))
            for (const part of [0, 1, 2]) sums[part] += a.data[pixel + part] - b.data[pixel + part]
          }
          if (sums.some((sum) => Math.abs(sum) / SIDE ** 2 > 40)) different++
        }
      }
      return { size: [a.width, a.height], different: (different * SIDE ** 2) / (b.width * b.height) }
    },
    [ours, browsers].map((picture) => picture.toString('base64')),
  )
}

/** The browser's own picture, with the box that a flag draws and without the panel. */
async function photograph(page: Page) {
  await page.evaluate(() => {
    const { left, top, width, height } = document.querySelector('#flagged')!.getBoundingClientRect()
    const box = document.body.appendChild(Object.assign(document.createElement('div'), { popover: 'manual' }))
    box.style.cssText = `inset:auto;margin:0;padding:0;background:none;box-sizing:content-box;border:3px solid #f5365c;left:${left - 4.5}px;top:${top - 4.5}px;width:${width + 3}px;height:${height + 3}px`
    box.showPopover()
    document.querySelector('reticle-panel')!.shadowRoot!.querySelector('div')!.style.opacity = '0'
  })
  return page.screenshot()
}

test.each(Object.entries(PAGES))("the screenshot is the browser's own: %s", async (_name, body) => {
  const { page, flags } = await desk.open(BASE + body, { viewport: { width: 800, height: 600 } })
  const flagged = page.locator('#flagged')
  await flagged.evaluate((element) => element.scrollIntoView({ block: 'center', inline: 'center' }))
  await flag(page, flagged, 'Looks wrong')
  const [{ screenshot }] = await flags()
  const [ours, browsers] = [readFileSync(screenshot), await photograph(page)]
  const { size, different } = await compare(page, ours, browsers)
  expect(size).toEqual([800, 600])
  expect(different).toBeLessThan(0.003)
})
