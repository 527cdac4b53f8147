import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { sharedRig } from '@reticle/testing'
import { build } from 'vite'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { attachedTab, leasedTab } from '../attached/open-tab.js'
import { click, read } from './steps.js'

const rig = await sharedRig()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

const PATIENT = { timeoutMs: 20_000 }
const here = (path: string) => fileURLToPath(new URL(path, import.meta.url))

describe('MUI and Ant Design', { timeout: 120_000 }, () => {
  let bundle = ''
  beforeAll(async () => {
    const built = await build({
      configFile: false,
      logLevel: 'silent',
      define: { 'process.env.NODE_ENV': '"production"' },
      oxc: { jsx: { development: false } },
      build: {
        write: false,
        minify: false,
        lib: { entry: here('widgets/libraries.jsx'), formats: ['iife'], name: 'app' },
      },
    })
    const [result] = [built].flat()
    bundle = result && 'output' in result ? result.output[0].code : ''
  }, 120_000)

  const select = (name: string, ...values: string[]) => ({
    action: 'select',
    target: { role: 'combobox', name },
    values,
  })

  test.each([
    ['a lease', leasedTab],
    ["a person's tab", attachedTab],
  ])('select leaves just the given options chosen, and the list closed, in %s', async (_, open) => {
    const tab = await open(rig, '<meta charset=utf-8><div id=root></div><script src=/app.js></script>', {
      '/app.js': bundle,
    })
    const choices = [
      [select('Palette', 'Red'), '"colours":["Red"]'],
      [select('Palette', 'Green', 'Blue'), '"colours":["Green","Blue"]'],
      [select('Accent', 'Blue'), '"colour":"Blue"'],
      [select('City', 'City 1'), '"city":1,'],
      [select('City', 'City 60'), '"city":60,'],
      [select('City', 'City 5'), '"city":5,'],
      [select('Tags', 'Red', 'Green'), '"tags":[0,2]'],
    ] as const
    for (const [step, contains] of choices) {
      const reply = await tab.act([step, click('Done')], { ...PATIENT, expect: [{ kind: 'text', contains }] })
      expect({ step, reply: reply.error ?? reply.failures ?? reply.warnings ?? reply.verdict }).toEqual({
        step,
        reply: 'pass',
      })
    }
    const { error } = await tab.act([select('Tags', 'Greeen')], { timeoutMs: 2000 })
    expect(error?.message).toContain('has no option "Greeen". Nearest: option "Green"; option "Red"')
  })
})

describe('Monaco', { timeout: 120_000 }, () => {
  const folder = here('../node_modules/monaco-editor/min')
  const routes = Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => statSync(join(folder, file)).isFile() && /\.(js|css)$/.test(file))
      .map((file) => [`/${file.replaceAll('\\', '/')}`, readFileSync(join(folder, file), 'utf8')]),
  )
  const page = (
    editContext: boolean,
  ) => `<meta charset=utf-8><div id=box style="width:600px;height:200px"></div>
    <script src=/vs/loader.js></script><script>require.config({ paths: { vs: '/vs' } })
    require(['vs/editor/editor.main'], () => window.editor = monaco.editor.create(box,
      { value: 'first\\nsecond', ariaLabel: 'Code', editContext: ${editContext}, quickSuggestions: false }))</script>`
  const target = { role: 'textbox', name: 'Code' }
  const CODE = 'if (a) {\n  b("c")\n}'

  test.each([true, false])(
    'is outlined, filled and typed into, with editContext: %s',
    async (editContext) => {
      const tab = await leasedTab(rig, page(editContext), routes)
      const holds = async (steps: object[], value: string) => {
        const reply = await tab.act([...steps, read('editor.getValue()')], {
          timeoutMs: 30_000,
          expect: [{ kind: 'element', target, value }],
        })
        expect(reply.error ?? reply.failures ?? reply.verdict).toBe('pass')
        expect(JSON.stringify(reply)).toContain(JSON.stringify(value))
        expect(JSON.stringify(reply.warnings ?? [])).not.toContain('not what was given')
      }
      await holds([click(target)], 'first\nsecond')
      expect((await tab.look()).text).toMatch(/textbox "Code".*first.*second/)
      await holds([{ action: 'fill', target, value: CODE }], CODE)
      await holds([{ action: 'type', target, value: ' ok' }], `${CODE} ok`)
      await holds([{ action: 'fill', target: { css: '#box' }, value: '' }], '')
    },
  )
})
