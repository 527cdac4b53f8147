import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { sharedRig, type Tab } from '@reticle/testing'
import { build } from 'vite'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { attachedTab, leasedTab } from '../attached/open-tab.js'
import { click, fill, refOf, SOON } from './steps.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const PATIENT = { timeoutMs: 20_000 }
let widgets = ''

beforeAll(async () => {
  const built = await build({
    configFile: false,
    logLevel: 'silent',
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    build: {
      write: false,
      minify: false,
      lib: {
        entry: fileURLToPath(new URL('widgets/main.jsx', import.meta.url)),
        formats: ['iife'],
        name: 'widgets',
      },
    },
  })
  const [bundle] = [built].flat()
  widgets = bundle && 'output' in bundle ? bundle.output[0].code : ''
})

const openWidgets = (open = leasedTab) =>
  open(
    rig,
    `<style>.sheet { background:#fff; padding:8px; animation:in .15s }
      @keyframes in { from { opacity:0; transform:scale(.8) } }</style>
      <div id=root></div><script src=/widgets.js></script>`,
    { '/widgets.js': widgets, '/api/save': {} },
  )

async function saved(tab: Awaited<ReturnType<typeof openWidgets>>, steps: object[]) {
  const before = tab.fixture.requests.length
  const reply = await (tab as Tab).act(steps, {
    ...PATIENT,
    expect: [{ kind: 'net', url: '/api/save', count: 1 }],
  })
  expect(reply.error ?? reply.failures ?? reply.verdict).toBe('pass')
  return JSON.parse(tab.fixture.requests.slice(before).find(({ url }) => url === '/api/save')!.body)
}

const select = (name: string, value: string) => ({
  action: 'select',
  target: { role: 'combobox', name },
  value,
})
const item = (name: string) => ({ role: 'menuitem', name })

test('a Radix select, by select and by clicks', async () => {
  const tab = await openWidgets()
  expect(await saved(tab, [select('Fruit', 'Apple')])).toEqual({ fruit: 'Apple' })
  expect(await saved(tab, [click({ label: 'Fruit' }), click({ role: 'option', name: 'Berry 37' })])).toEqual({
    fruit: 'Berry 37',
  })
  const closed = { kind: 'element', target: { role: 'listbox' }, absent: true }
  expect((await tab.assert(closed, PATIENT)).verdict).toBe('pass')
  expect((await tab.act(select('Fruit', 'Aple'), { timeoutMs: 1500 })).error.message).toContain(
    'option "Apple"',
  )
})

test("a Radix select and React's controlled fields work in a person's tab too", async () => {
  const tab = await openWidgets(attachedTab)
  expect(await saved(tab, [select('Fruit', 'Berry 37')])).toEqual({ fruit: 'Berry 37' })
  const steps = [click('Edit'), fill('Name', 'Ada'), fill('Day', '2030-02-03'), click('Save')]
  expect(await saved(tab, steps)).toMatchObject({ name: 'Ada', day: '2030-02-03' })
})

test('a Radix menu, its submenu and a disabled item', async () => {
  const tab = await openWidgets()
  const hover = { action: 'hover', target: item('Share') }
  expect(await saved(tab, [click('Actions'), hover, click(item('By mail'))])).toEqual({ share: 'mail' })
  const pin = { action: 'check', target: { role: 'menuitemcheckbox' } }
  expect(await saved(tab, [click('Actions'), pin])).toEqual({ pinned: true })
  await tab.act(click('Actions'), { ...PATIENT, expect: [{ kind: 'element', target: item('Delete') }] })
  expect((await tab.act(click(item('Delete')), SOON)).error.message).toBe('menuitem "Delete" is disabled.')
})

test('React controlled fields and a select in a Radix dialog', async () => {
  const tab = await openWidgets()
  await tab.act(click('Edit'), { ...PATIENT, expect: [{ kind: 'text', contains: 'Edit order' }] })
  const { text } = await tab.look()
  expect(text).toContain('dialog "Edit order"')
  expect(text).not.toContain('Post')
  expect((await tab.act(click({ text: 'Post' }), SOON)).error.message).toContain(
    'covered by dialog "Edit order"',
  )
  const steps = [
    { action: 'fill', target: { ref: refOf(text, 'Name') }, value: 'Ada' },
    fill('Day', '2030-02-03'),
    fill('Volume', '70'),
    select('Extra', 'Pineapple'),
    click('Save'),
  ]
  expect(await saved(tab, steps)).toEqual({
    name: 'Ada',
    day: '2030-02-03',
    volume: '70',
    extra: 'Pineapple',
  })
})

test('a Tiptap editor is typed into, replaced, formatted and cleared', async () => {
  const tab = await openWidgets()
  const type = (value: string) => ({ action: 'type', target: { label: 'Note' }, value })
  const press = (value: string) => ({ action: 'press', value })
  const noteAfter = async (...steps: object[]) => (await saved(tab, [...steps, click('Post')])).note
  expect(await noteAfter(type('!'))).toBe('<p>First</p><p>Second!</p>')
  expect(await noteAfter(fill('Note', 'Hello'), press('Enter'), press('ControlOrMeta+b'), type('bold'))).toBe(
    '<p>Hello</p><p><strong>bold</strong></p>',
  )
  expect(await noteAfter(fill('Note', ''))).toBe('<p></p>')
})

test('Swagger UI tries a request against an API', async () => {
  const asset = (name: string) =>
    readFileSync(createRequire(import.meta.url).resolve(`swagger-ui-dist/${name}`), 'utf8')
  const operation = {
    summary: 'Add a pet',
    parameters: [
      { name: 'shop', in: 'path', required: true, schema: { type: 'string' } },
      { name: 'kind', in: 'query', schema: { type: 'string', enum: ['cat', 'dog'] } },
    ],
    requestBody: { content: { 'application/json': { schema: { type: 'object' } } } },
    responses: { 200: { description: 'Added' } },
  }
  const tab = await rig.page(
    `<!doctype html><link rel=stylesheet href=/ui.css><div id=ui></div><script src=/ui.js></script>
    <script>SwaggerUIBundle({ url: '/openapi.json', dom_id: '#ui', validatorUrl: null })</script>`,
    {
      '/ui.css': asset('swagger-ui.css'),
      '/ui.js': asset('swagger-ui-bundle.js'),
      '/openapi.json': {
        openapi: '3.0.0',
        info: { title: 'Pets', version: '1' },
        paths: { '/shops/{shop}/pets': { post: operation } },
      },
      'POST /shops/north/pets': { id: 'pet-4711' },
    },
  )
  await tab.act([click({ text: 'Add a pet' }), click('Try it out')], {
    ...PATIENT,
    expect: [{ kind: 'element', target: { css: 'textarea' }, value: '{}' }],
  })
  const { text } = await tab.look()
  const reply = await tab.act(
    [
      { action: 'fill', target: { placeholder: 'shop' }, value: 'north' },
      {
        action: 'select',
        target: { role: 'combobox', within: { role: 'row', hasText: 'kind' } },
        value: 'dog',
      },
      { action: 'fill', target: { ref: refOf(text, ': "{}"') }, value: '{"name":"Rex"}' },
      click('Execute'),
    ],
    {
      ...PATIENT,
      expect: [
        {
          kind: 'net',
          method: 'POST',
          url: '/shops/north/pets?kind=dog',
          request: { name: 'Rex' },
          count: 1,
        },
        { kind: 'text', contains: 'pet-4711' },
      ],
    },
  )
  expect(reply.error ?? reply.failures ?? reply.verdict).toBe('pass')
})
