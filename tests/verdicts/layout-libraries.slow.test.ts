import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { sharedRig } from '@reticle/testing'
import { build } from 'esbuild'
import { afterAll, afterEach, expect, test } from 'vitest'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const SLOW = { timeout: 240_000 }
const PATIENT = { timeoutMs: 10_000 }
const EVERY_WIDTH = { kind: 'layout', widths: [375, 768, 1280] }
const PHONE = { viewport: { width: 375, height: 667 } }
const asset = (name: string) => readFileSync(createRequire(import.meta.url).resolve(name), 'utf8')
const pageOf = (script = '') =>
  `<!doctype html><meta charset=utf-8><link rel=stylesheet href=/app.css><body style="margin:0"><div id=root></div><script src=/app.js></script>${script}`
const told = (reply) => reply.error?.message ?? reply.failures?.[0].observed ?? reply.verdict

async function bundle(name: string) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`galleries/${name}.jsx`, import.meta.url))],
    bundle: true,
    write: false,
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"' },
  })
  return outputFiles[0].text
}

/** So that a pass is known to come from looking. */
async function expectSeededFault(tab) {
  const squeeze = `root.insertAdjacentHTML('beforeend', '<p style="width:40px;overflow:hidden">Unbreakable</p>')`
  const reply = await tab.act([{ action: 'evaluate', value: squeeze }], {
    timeoutMs: 0,
    expect: [{ kind: 'layout' }],
  })
  expect(told(reply)).toContain('p "Unbreakable" is cut off')
}

test.each([
  ['mui', ['menu', 'dialog', 'drawer', 'snackbar'], ' '],
  ['antd', ['menu', 'list', 'dialog', 'drawer'], ' '],
  ['radix', ['menu', 'list', 'popover', 'dialog'], asset('@radix-ui/themes/styles.css')],
])('a page of %s components has no fault, with each popup open or none', SLOW, async (name, popups, css) => {
  const tab = await rig.page(pageOf(), { '/app.js': await bundle(name), '/app.css': css }, PHONE)
  const results = {
    none: told(await tab.assert([{ kind: 'text', contains: 'Open menu' }, EVERY_WIDTH], PATIENT)),
  }
  for (const popup of popups) {
    const target = { role: popup === 'list' ? 'combobox' : 'button', name: `Open ${popup}` }
    results[popup] = told(
      await tab.act([{ action: 'click', target }], { ...PATIENT, expect: [{ kind: 'layout' }] }),
    )
    await tab.act([{ action: 'press', value: 'Escape' }])
  }
  expect(results).toEqual(Object.fromEntries(['none', ...popups].map((popup) => [popup, 'pass'])))
  await expectSeededFault(tab)
})

test('Swagger UI has no fault, closed or after a request', SLOW, async () => {
  const schema = { $ref: '#/components/schemas/Pet' }
  const operation = (summary: string) => ({
    summary,
    tags: ['pets'],
    parameters: [
      {
        name: 'kind',
        in: 'query',
        description: 'What kind of animal',
        schema: { type: 'string', enum: ['cat', 'dog'] },
      },
    ],
    responses: { 200: { description: 'The pet', content: { 'application/json': { schema } } } },
  })
  const tab = await rig.page(
    pageOf(`<script>SwaggerUIBundle({ url: '/openapi.json', dom_id: '#root', validatorUrl: null })</script>`),
    {
      '/app.css': asset('swagger-ui-dist/swagger-ui.css'),
      '/app.js': asset('swagger-ui-dist/swagger-ui-bundle.js'),
      '/openapi.json': {
        openapi: '3.0.0',
        info: { title: 'Pets', version: '1.0.0', description: 'A shop for **pets**.' },
        paths: {
          '/pets': {
            get: operation('List the pets'),
            post: operation('Add a pet'),
            delete: operation('Remove the pets'),
          },
        },
        components: {
          schemas: {
            Pet: { type: 'object', properties: { id: { type: 'integer' }, name: { type: 'string' } } },
          },
        },
      },
      'POST /pets': { id: 4711 },
    },
  )
  const click = (target) => ({ action: 'click', target })
  expect(told(await tab.assert([{ kind: 'text', contains: 'Add a pet' }, EVERY_WIDTH], PATIENT))).toBe('pass')
  const steps = [
    click({ text: 'Add a pet' }),
    ...['Try it out', 'Execute'].map((name) => click({ role: 'button', name })),
  ]
  const reply = await tab.act(steps, {
    ...PATIENT,
    expect: [{ kind: 'text', contains: '4711' }, EVERY_WIDTH],
  })
  expect(told(reply)).toBe('pass')
  await expectSeededFault(tab)
})
