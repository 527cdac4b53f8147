// One small form in each framework, with a branch, a catch, two handlers and a part that is not shown at first.
import { fileURLToPath } from 'node:url'
import { sharedRig } from '@reticle/testing'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { APPS, fixture, nextOnTurbopack, onRspack, onWebpack, VITE_DEV, vueApp } from '../apps/apps.js'
import { bareVite, checkout, click, linesOf, shows } from './checkout.js'

const logic = (set: (value: string) => string, typed = '') => `
  // Comments do not count.
  function save(text${typed}) {
    if (text === '') {
      ${set(`'Empty'`)}
      return undefined
    }
    ${set(`'Saving'`)}
    try {
      ${set(`'Saved ' + JSON.parse(text)`)}
    } catch (error) {
      ${set(`'Refused'`)}
    }
  }

  const remove = async () => {
    await Promise.resolve()
    ${set(`'Removed'`)}
  }

  const submit = () => save(window.name)
`

const react = (header = '', typed = '') => `${header}import { useState } from 'react'
${typed && '\ninterface Unused {\n  name: string\n}\n'}
export function App() {
  const [note, setNote] = useState('New')
  const [count, setCount] = useState(0)
${logic((value) => `setNote(${value})`, typed)}
  return (
    <main>
      <button onClick={submit}>Save</button>
      <button onClick={remove}>Remove</button>
      <button onClick={() => setCount(count + 1)}>More</button>
      <p>{note}</p>
      {count > 0 && (
        <p>Counted {count}</p>
      )}
    </main>
  )
}
`

const vue = `<script setup lang="ts">
  import { ref } from 'vue'

  const note = ref('New')
  const count = ref(0)
${logic((value) => `note.value = ${value}`, ': string')}
</script>

<template>
  <button @click="submit">Save</button>
  <button @click="remove">Remove</button>
  <button @click="count = count + 1">More</button>
  <p>{{ note }}</p>
  <div v-if="count > 0">
    <p class="count">Counted {{ count }}</p>
  </div>
</template>
`

const svelte = `<script>
  let note = $state('New')
  let count = $state(0)
${logic((value) => `note = ${value}`)}
</script>

<button onclick={submit}>Save</button>
<button onclick={remove}>Remove</button>
<button onclick={() => (count = count + 1)}>More</button>
<p>{note}</p>
{#if count > 0}
  <p>Counted {count}</p>
{/if}
`

const plain = `import { show } from './show.js'

export function start() {
  let count = 0
${logic((value) => `show(${value})`)}
  const button = (textContent, onclick) =>
    document.body.append(Object.assign(document.createElement('button'), { textContent, onclick }))
  button('Save', submit)
  button('Remove', remove)
  button('More', () => counted(count + 1))
  document.body.append(document.createElement('output'))
  function counted(times) { show('Counted ' + times) }
}
`
const show = `export const show = (text) => (document.querySelector('output').textContent = text)\n`
const start = `import { start } from './form.js'\nstart()\n`

const reactOnVite = {
  source: fileURLToPath(new URL('../source/fixtures/react', import.meta.url)),
  installed: fixture('').installed,
  dev: VITE_DEV,
}
/** Turbopack would take the copy's repository for its root, and the packages lie outside that. */
const NEXT_CONFIG = `import { withReticle } from '@reticle/next'
export default withReticle({ agentRules: false, turbopack: { root: ${JSON.stringify(fileURLToPath(new URL('../..', import.meta.url)))} } })
`
const onNext = (app) => ({
  app,
  file: 'app/form/form.jsx',
  text: react(`'use client'\n`),
  path: '/form',
  files: {
    'next.config.mjs': NEXT_CONFIG,
    'app/form/page.jsx': `import { App } from './form'\nexport default function Page() { return <App /> }\n`,
  },
})
const bundled = (app, devtool?: string) => ({
  app: { ...app, dev: devtool ? [app.dev[0], 'serve', '--devtool', devtool, ...app.dev.slice(2)] : app.dev },
  file: 'src/form.js',
  text: plain,
  files: { 'src/index.js': start, 'src/show.js': show },
})

const CASES = {
  React: {
    app: reactOnVite,
    file: 'src/Form.tsx',
    text: react('', ': string'),
    files: { 'src/App.jsx': `export { App } from './Form'\n` },
  },
  Vue: { app: vueApp, file: 'src/App.vue', text: vue },
  Svelte: { app: { ...fixture('svelte'), dev: VITE_DEV }, file: 'src/App.svelte', text: svelte },
  'plain JavaScript on Vite': {
    app: bareVite,
    file: 'form.js',
    text: plain,
    files: { 'main.js': start, 'show.js': show },
  },
  'Next on Turbopack': onNext(nextOnTurbopack),
  'Next on webpack': onNext(APPS.find(({ name }) => name === 'Next App Router on webpack')),
  'webpack with no maps': bundled(onWebpack),
  'webpack with a map file': bundled(onWebpack, 'source-map'),
  'webpack with maps of lines only': bundled(onWebpack, 'cheap-module-source-map'),
  Rspack: bundled(onRspack),
}

export async function testLineByLine(names: (keyof typeof CASES)[]) {
  const rig = await sharedRig()
  afterAll(() => rig.close())

  test.each(names)('%s: each line counts once a pass has run it', { timeout: 240_000 }, async (name) => {
    const { app, file, text, files = {}, path = '/' } = CASES[name]
    const work = await checkout(rig, app, { ...files, [file]: text })
    onTestFinished(work.close)
    work.git('rm', '--cached', file)
    work.git('commit', '--amend', '-m', 'Without the form')
    // Next compiles a page when it is first asked for.
    await fetch(work.url + path)
    const line = linesOf(file, text)
    const input = (value) => ({ action: 'evaluate', value: `window.name = ${JSON.stringify(value)}` })
    async function pass(steps, words) {
      const reply = await work.act(steps, [shows(words)], { url: path, timeoutMs: 15_000 })
      expect(reply.verdict, JSON.stringify(reply)).toBe('pass')
      return reply.change
    }
    const [branch, caught] = [line('Empty', 'return undefined'), line('catch', 'Refused')]
    const [inline, hidden] = [line('More'), name === 'Vue' ? line('v-if', 'Counted') : line('Counted')]

    const first = await pass([input('7'), click('Save')], 'Saved 7')
    expect(first.notSeen).toBeUndefined()
    expect(first.neverRan).toEqual([branch, line('catch', 'Removed'), inline, hidden])
    expect(first.of - first.ran).toBe(name === 'Vue' ? 10 : 9)

    expect((await pass([input(''), click('Save')], 'Empty')).neverRan).toEqual([
      line('catch', 'Removed'),
      inline,
      hidden,
    ])
    expect((await pass([click('More'), { action: 'reload' }], 'More')).neverRan).toEqual([
      line('catch', 'Removed'),
    ])
    expect((await pass([click('Remove')], 'Removed')).neverRan).toEqual([caught])
    expect(await pass([input('{'), click('Save')], 'Refused')).toEqual({ ran: first.of, of: first.of })
  })
}
