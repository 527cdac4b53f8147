import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createRig } from '@reticle/testing'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { click, found, page, proofApp, reads, text, unknown, unproved, viteConfig } from './proof-app.js'

const rig = await createRig()
afterAll(() => rig.close())

const quiet = { kind: 'console', level: 'error', absent: true }
const [RED, GREEN] = ['rgb(255, 0, 0)', 'rgb(0, 128, 0)']
/** The base has got as far as today's code, with no error. */
const add = (...checks: object[]) => ({ ...click('Add'), expect: [quiet, ...checks] })

/** Starts the app for one group of tests, with a person's tab on it that must notice none of their proofs. */
function withApp(files: Record<string, string>, setup?: object) {
  const state = {} as Awaited<ReturnType<typeof proofApp>> & { expectUnnoticed(): Promise<void> }
  beforeAll(async () => {
    Object.assign(state, await proofApp(rig, files, setup))
    const person = await rig.personTab()
    const heard: string[] = []
    person.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        if (/"type":"(update|full-reload|error|prune)"/.test(String(payload))) heard.push(String(payload))
      }),
    )
    await person.goto(state.url)
    await person.locator('#app button').waitFor()
    const look = () =>
      person.$$eval('#app :is(h1, p, button)', (all) =>
        all.map((each) => each.textContent + getComputedStyle(each).color),
      )
    const before = await look()
    state.expectUnnoticed = async () => {
      expect(heard).toEqual([])
      await person.reload()
      await expect.poll(look).toEqual(before)
      const cache = readdirSync(join(state.copy.folder, 'node_modules', '.vite'))
      expect(cache.filter((name) => name.includes('reticle'))).toEqual([])
    }
    return async () => {
      await person.context().close()
      await state.copy.remove()
    }
  })
  return state
}

describe('React', () => {
  const app = withApp({
    'vite.config.js': viteConfig(
      "import react from '@vitejs/plugin-react'",
      'react()',
      "resolve: { alias: { '@': import.meta.dirname + '/src' } }",
    ),
    'index.html': page('/src/main.jsx', '<h2>Welcome</h2>'),
    'public/motto.txt': 'Read more',
    'src/main.jsx': `import { createRoot } from 'react-dom/client'
import { App } from './App'
import { Theme } from './theme'
import './main.css'
createRoot(document.querySelector('#app')).render(<Theme value="dark"><App /></Theme>)`,
    'src/theme.js': "import { createContext } from 'react'\nexport const Theme = createContext('none')",
    'src/App.jsx': `import { lazy, use, useEffect, useState } from 'react'
import { Theme } from './theme'
import { Badge } from './Badge'
import { price } from '@/lib/price'
import { greeting } from './größe 日本/greet ing'
import words from './words.json'
import classes from './App.module.css'
const Later = lazy(() => import('./Later'))
export function App() {
  const [count, setCount] = useState(0)
  const [heard, hear] = useState({})
  useEffect(() => {
    fetch('/motto.txt').then((answer) => answer.text()).then((motto) => hear((all) => ({ ...all, motto })))
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })
    worker.onmessage = ({ data }) => hear((all) => ({ ...all, data }))
  }, [])
  return <>
    <h1>Theme {use(Theme)}</h1>
    <p className={classes.note}>{price(3)} {words.hello} {greeting}</p>
    <button onClick={() => setCount(count + 1)}>Add</button>
    <output>Count {count} {heard.motto} {heard.data}</output>
    <Badge />{count > 0 && <Later />}
  </>
}`,
    'src/Badge.jsx': 'export const Badge = () => <b>New badge</b>',
    'src/Later.jsx': 'export default function Later() { return <i>Loaded later</i> }',
    'src/worker.js': "postMessage('Worker says 4')",
    'src/lib/price.ts': 'export const price = (amount: number) => `$${amount}.00`',
    'src/größe 日本/greet ing.js': 'export const greeting = "Servus"\r\n',
    'src/words.json': '{ "hello": "Hello" }',
    'src/main.css': "@import './styles/colours.css';",
    'src/styles/colours.css': "@import './deep.css';\nbutton { color: blue }",
    'src/styles/deep.css': 'h1 { color: red }',
    'src/App.module.css': '.note { color: red }',
  })

  const loaded = add(text('Read'), text('Worker says'), text('Loaded'), text('Theme dark'))

  test("components, lazy modules, workers, JSON, public files and index.html are the base's", async () => {
    const before = {
      ...app.was('src/App.jsx', 'count + 1', 'count + 2'),
      ...app.was('src/theme.js', 'none', 'light'),
      ...app.was('src/Later.jsx', 'later', 'late'),
      ...app.was('src/worker.js', '4', '5'),
      ...app.was('src/words.json', 'Hello', 'Hi'),
      ...app.was('src/größe 日本/greet ing.js', 'Servus', 'Ciao'),
      ...app.was('public/motto.txt', 'more', 'less'),
      ...app.was('index.html', 'Welcome', 'Enter'),
    }
    const words = reads(
      "['h2', 'p', 'output', 'i'].map((css) => one(css).textContent)",
      'Welcome,$3.00 Hello Servus,Count 1 Read more Worker says 4,Loaded later',
    )
    const base = 'Enter,$3.00 Hi Ciao,Count 2 Read less Worker says 5,Loaded late.'
    expect(await app.proofOf(before, [quiet], [loaded, words])).toMatchObject({ ...found(base), step: 1 })
    expect(await app.proofOf(before, [text('New badge')], [loaded])).toMatchObject(unproved)
  })

  test('so are added, deleted and renamed files, CSS modules, and a stylesheet behind two imports', async () => {
    const before = {
      ...app.was('src/App.jsx', "'./Badge'", "'@/old/Label'"),
      'src/Badge.jsx': null,
      'src/old/Label.jsx':
        "import { word } from './word'\nimport './label.css'\nexport const Badge = () => <b>{word} badge</b>",
      'src/old/word.js': 'export const word = "Old"',
      'src/old/label.css': 'b { font-weight: 300 }',
      'src/lib/price.ts': null,
      'src/lib/price.js': 'export const price = (amount) => `$${amount}`',
      ...app.was('src/styles/deep.css', 'red', 'green'),
      ...app.was('src/App.module.css', 'red', 'green'),
    }
    const look = reads(
      "[one('b').textContent, style('b').fontWeight, one('p').textContent, style('h1').color, style('p').color]",
      `New badge,700,$3.00 Hello Servus,${RED},${RED}`,
    )
    const base = `Old badge,300,$3 Hello Servus,${GREEN},${GREEN}`
    expect(await app.proofOf(before, [quiet], [loaded, look])).toMatchObject(found(base))
  })

  test('a base that does not compile is unknown', async () => {
    const before = app.was('src/Badge.jsx', '</b>', '</i>')
    expect(await app.proofOf(before, [text('New badge')])).toMatchObject(
      unknown(/Badge\.jsx does not compile/),
    )
  })

  test('no other tab has noticed', () => app.expectUnnoticed())

  test('an edit afterwards is still a hot update', async () => {
    const tab = await app.agent.acquire('/')
    await tab.act(click('Add'))
    app.copy.write('src/Badge.jsx', 'export const Badge = () => <b>Edited badge</b>')
    expect(await tab.assert([text('Edited badge'), text('Count 1')], { timeoutMs: 30_000 })).toMatchObject({
      verdict: 'pass',
    })
    await tab.release()
  })
})

describe('Vue', () => {
  const app = withApp(
    {
      'vite.config.js': viteConfig("import vue from '@vitejs/plugin-vue'", 'vue()'),
      'index.html': page('/src/main.js'),
      'src/main.js':
        "import { createApp } from 'vue'\nimport App from './App.vue'\ncreateApp(App).mount('#app')",
      'src/App.vue': `<script setup lang="ts">
import { ref } from 'vue'
import Tree from './Tree.vue'
const count = ref<number>(0)
</script>
<template><h1>Count {{ count }}</h1><button @click="count += 1">Add</button><Tree :depth="2" /></template>
<style scoped>h1 { color: red }</style>`,
      'src/Tree.vue': `<script setup>defineProps(['depth'])</script>
<template><p>Level {{ depth }}</p><Tree v-if="depth" :depth="depth - 1" /></template>
<style scoped>@import './tree.css';</style>`,
      'src/tree.css': 'p { color: red }',
    },
    { installed: fileURLToPath(new URL('../../examples/vue-app', import.meta.url)) },
  )

  test("a component's logic and styles are the base's, as is a stylesheet that one imports", async () => {
    const before = {
      'src/App.vue': app.copy.read('src/App.vue').replace('+= 1', '+= 2').replace('red', 'green'),
      ...app.was('src/tree.css', 'red', 'green'),
    }
    const look = reads(
      "[one('h1').textContent, style('h1').color, style('p').color]",
      `Count 1,${RED},${RED}`,
    )
    const proof = await app.proofOf(before, [quiet], [add(text('Level 0')), look])
    expect(proof).toMatchObject(found(`Count 2,${GREEN},${GREEN}`))
  })

  test('a component that renders itself still does, also under the name that it had', async () => {
    const before = {
      ...app.was('src/App.vue', './Tree.vue', './List.vue'),
      'src/Tree.vue': null,
      'src/List.vue': app.copy.read('src/Tree.vue').replace('<Tree', '<List'),
    }
    const steps = [add(text('Level 0')), reads("style('p').color", RED)]
    expect(await app.proofOf(before, [quiet], steps)).toMatchObject(unproved)
  })

  test('no other tab has noticed', () => app.expectUnnoticed())
})

describe('Svelte', () => {
  const app = withApp({
    'vite.config.js': viteConfig("import { svelte } from '@sveltejs/vite-plugin-svelte'", 'svelte()'),
    'index.html': page('/src/main.js'),
    'src/main.js':
      "import { mount } from 'svelte'\nimport App from './App.svelte'\nmount(App, { target: document.querySelector('#app') })",
    'src/App.svelte': `<script>import { counter } from './counter.svelte.js'</script>
<h1>Count {counter.count}</h1><button onclick={() => (counter.count += 1)}>Add</button>
<style>h1 { color: red }</style>`,
    'src/counter.svelte.js': 'export const counter = $state({ count: 0 })',
  })

  test("a component's logic and styles are the base's, as is a module with runes", async () => {
    const before = {
      'src/App.svelte': app.copy.read('src/App.svelte').replace('+= 1', '+= 2').replace('red', 'green'),
      ...app.was('src/counter.svelte.js', 'count: 0', 'count: 10'),
    }
    const look = reads("[one('h1').textContent, style('h1').color]", `Count 1,${RED}`)
    expect(await app.proofOf(before, [quiet], [add(), look])).toMatchObject(found(`Count 12,${GREEN}`))
    expect(await app.proofOf(before, [text('Count')], [add()])).toMatchObject(unproved)
  })

  test('no other tab has noticed', () => app.expectUnnoticed())
})

const TAILWIND_4 = {
  'vite.config.js': viteConfig("import tailwind from '@tailwindcss/vite'", 'tailwind()'),
  'main.css': "@import 'tailwindcss' source(none);\n@source './*.js';",
}
const TAILWIND_3 = {
  'vite.config.js': viteConfig(
    "import tailwind from 'tailwindcss'",
    '[]',
    'css: { postcss: { plugins: [tailwind] } }',
  ),
  'tailwind.config.js': "export default { content: { relative: true, files: ['./*.js'] } }",
  'main.css': '@tailwind utilities;',
}

describe.each([
  ['Tailwind 4', TAILWIND_4, {}],
  ['Tailwind 3', TAILWIND_3, { installed: fileURLToPath(new URL('fixtures/tailwind3', import.meta.url)) }],
])('%s', (_name, files, setup) => {
  const app = withApp(
    {
      ...files,
      'index.html': page('/main.js', '<link rel="stylesheet" href="/main.css">'),
      'main.js': `app.innerHTML = '<button>Add</button><h1 class="p-4">Title</h1><p class="p-2">Note</p>'`,
    },
    setup,
  )

  test("classes are generated from the base's files, and not from today's", async () => {
    // Tailwind cannot see a class whose name is put together.
    const before = { 'main.js': app.copy.read('main.js').replace('p-4', 'p-8').replace('p-2', "p-' + 2 + '") }
    const look = reads("[style('h1').padding, style('p').padding]", '16px,8px')
    expect(await app.proofOf(before, [quiet], [add(), look])).toMatchObject(found('32px,0px'))
  })

  test('no other tab has noticed', () => app.expectUnnoticed())
})
