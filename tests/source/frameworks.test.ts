import { fileURLToPath } from 'node:url'
import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'
import { AppCopy } from '../apps/app-copy.js'
import { fixture, VITE_DEV, vueApp } from '../apps/apps.js'
import { click, editAndWait, errorSource, lineWith, placeOf } from './expected.js'

const rig = await sharedRig()
let app: AppCopy
afterEach(async () => {
  await rig.releaseAll()
  await app.remove()
})
afterAll(() => rig.close())

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url))

async function open(copy: AppCopy) {
  app = copy
  await app.start()
  const tab = await (await rig.agent({ cwd: app.folder })).acquire()
  // A look waits only briefly, and the app may not have rendered yet.
  const { verdict } = await tab.assert({ kind: 'text', contains: 'Title' }, { timeoutMs: 30_000 })
  expect(verdict).toBe('pass')
  return tab
}

const UI_KIT = {
  'node_modules/ui-kit/package.json': '{"name":"ui-kit","type":"module","main":"index.js"}',
  'node_modules/ui-kit/index.js': `import { createElement } from 'react'
    export const KitButton = ({ label, onPress }) => createElement('button', { onClick: onPress }, label)
    export function explode(message) { throw new Error(message) }`,
}

const REACTS = [['19', here('..')], ...(process.env.FULL ? [['18', here('fixtures/react18')]] : [])]

test.each(REACTS)('React %s', async (_version, installed) => {
  const tab = await open(
    new AppCopy(rig, { source: here('fixtures/react'), installed, dev: VITE_DEV }, UI_KIT),
  )
  const file = 'src/App.jsx'
  const at = (text: string, component = 'App') => ({ source: lineWith(app, file, text), component })
  const expectPlaces = async () => {
    expect(await placeOf(tab, { role: 'main' })).toEqual(at('<main>'))
    expect(await placeOf(tab, { role: 'heading' })).toEqual(at('<h1>'))
    expect(await placeOf(tab, { role: 'listitem', nth: 1 })).toEqual(at('second'))
    expect(await placeOf(tab, { role: 'button', name: 'Fail' })).toEqual(at('<KitButton'))
    expect(await placeOf(tab, { text: 'Raw' })).toEqual(at('dangerously'))
  }
  await expectPlaces()
  expect(await placeOf(tab, { role: 'status' })).toEqual(at('Waiting', 'Status'))
  await click(tab, 'Load')
  expect(await placeOf(tab, { role: 'status' })).toEqual(at('>Ready', 'Status'))
  await click(tab, 'Fail')
  expect(await errorSource(tab, 'from the handler')).toBe(at('explode(').source)

  const shift = (text: string) =>
    `// one\n// two\n${text}`.replace('Title', 'Edited').replace('the handler', 'the edit')
  await editAndWait(app, tab, file, shift, 'Edited')
  await expectPlaces()
  await click(tab, 'Fail')
  expect(await errorSource(tab, 'from the edit')).toBe(at('explode(').source)
})

const TEMPLATE = (value: string) => `<main>
  <h1>Title</h1>
  <p>${value}</p><!-- first -->
  <p>${value}</p><!-- second -->
  <Card><b>Slotted</b></Card>
  <Kit />
</main>`

test.runIf(process.env.FULL).each([
  {
    extension: 'vue',
    base: vueApp,
    wrap: (markup: string) => `<template>\n${markup}\n</template>`,
    script: '<script setup>',
    value: '{{ count }}',
  },
  {
    extension: 'svelte',
    base: { ...fixture('svelte'), dev: VITE_DEV },
    wrap: (markup: string) => markup,
    script: '<script>',
    value: '{count}',
  },
])('$extension', async ({ extension, base, wrap, script, value }) => {
  const [file, card] = [`src/App.${extension}`, `src/Card.${extension}`]
  const tab = await open(
    new AppCopy(rig, base, {
      [card]: wrap('<section>\n<h2>Card</h2>\n<slot />\n</section>'),
      [`node_modules/ui-kit/Kit.${extension}`]: wrap('<output>Library</output>'),
      [file]: `${script}
        import Card from './Card.${extension}'
        import Kit from 'ui-kit/Kit.${extension}'
        const count = 1
        setTimeout(() => {
          throw new Error('from the script')
        })
        </script>\n${wrap(TEMPLATE(value))}`,
    }),
  )
  const at = (text: string) => ({ source: lineWith(app, file, text), component: 'App' })
  const expectPlaces = async () => {
    expect(await placeOf(tab, { css: 'p', nth: 1 })).toEqual(at('second'))
    expect(await placeOf(tab, { css: 'h2' })).toEqual({
      source: lineWith(app, card, '<h2>'),
      component: 'Card',
    })
    expect(await placeOf(tab, { css: 'b' })).toEqual(at('Slotted'))
    expect(await placeOf(tab, { css: 'output' })).toEqual(at('<Kit'))
  }
  await expectPlaces()
  expect(await errorSource(tab, 'from the script')).toBe(at('throw').source)
  expect(await tab.evaluate('document.querySelector("main").outerHTML')).not.toMatch(
    /<(p|h1|section|output) /,
  )
  expect(await tab.assert({ kind: 'console', level: 'warn', absent: true }, { since: 0 })).toMatchObject({
    verdict: 'pass',
  })

  await editAndWait(app, tab, file, (text) => text.replace('<h1>Title', '\n<h1>Edited'), 'Edited')
  await expectPlaces()
})
