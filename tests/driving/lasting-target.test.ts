import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { sharedRig } from '@reticle/testing'
import { afterAll, afterEach, expect, test } from 'vitest'
import { button, read } from './steps.js'

const rig = await sharedRig()
const folder = rig.folder({ 'package.json': '{"name":"shop"}' })
const agent = await rig.agent({ cwd: folder })
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const rows = (...names: string[]) =>
  `<table>${names.map((name) => `<tr><td>${name}<td><button ${name === 'Ben' ? 'meant' : ''}>Delete</button>`).join('')}</table>`
const twins = (attributes: string) => `<button>Go</button><button meant ${attributes}>Go</button>`

/** The page, the target that a ref to its `meant` element is saved as, and the page of a later day if it differs. */
const CASES: [string, string, object, string?][] = [
  ['its role and name', '<button meant id="save" data-testid="save">Save</button>', button('Save')],
  [
    'its exact name, where that is part of another',
    '<button>Save all</button><button meant>Save</button>',
    { ...button('Save'), exact: true },
  ],
  ['its test id, among namesakes', twins('data-testid="second"'), { testid: 'second' }],
  ['an id that someone wrote', twins('id="go-on"'), { css: '#go-on' }],
  [
    'its place, when its id is made up',
    twins('id="radix-:r1:"'),
    { css: 'button:nth-of-type(2)' },
    twins('id="radix-:r2:"'),
  ],
  ['its text, when it has no role', '<div>Other</div><div meant>Card</div>', { text: 'Card' }],
  [
    'its role, and never what was typed into it',
    '<textarea meant>Draft</textarea>',
    { role: 'textbox' },
    '<textarea meant>Other</textarea>',
  ],
  [
    'the row that it is in, wherever that moves',
    rows('Ada', 'Ben'),
    { ...button('Delete'), within: { role: 'row', hasText: 'Ben' } },
    rows('Ben', 'Cy', 'Ada'),
  ],
  [
    'the named region that it is in',
    '<nav aria-label="Top"><button>Go</button></nav><nav aria-label="Side"><button meant>Go</button></nav>',
    { ...button('Go'), within: { role: 'navigation', name: 'Side' } },
  ],
  [
    'a name with quotes and brackets in it',
    '<button meant>Say "hi" >> [a\\b]</button>',
    button('Say "hi" >> [a\\b]'),
  ],
]

test.each(CASES)('a ref is saved as %s', async (_name, html, target, later = html) => {
  const site = await rig.serve({ '/': html })
  const tab = await agent.acquire(site.url)
  const { ref } = (await tab.look({ view: 'element', target: { css: '[meant]' } })).json
  await tab.act({ action: 'hover', target: { ref } })
  await agent.call('reticle_flow', { action: 'save', sessionId: tab.sessionId, name: 'lasting' })
  const { steps } = JSON.parse(readFileSync(join(folder, '.reticle/flows/lasting.json'), 'utf8'))
  expect(steps).toEqual([{ action: 'hover', target }])

  site.routes['/'] = later
  const isMeant = { ...read(`(element) => element.hasAttribute('meant')`), target }
  expect(await tab.act([{ action: 'reload' }, isMeant])).toMatchObject({ value: true })
})
