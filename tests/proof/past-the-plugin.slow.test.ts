// Today's files can reach a page on ways that the plugin does not see. None of them may end `unproved`.
import { createRig } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'
import { page, proofApp, text, unknown, viteConfig } from './proof-app.js'

const rig = await createRig()
const { copy, url, proofOf, was } = await proofApp(rig, {
  'vite.config.js': viteConfig(
    `import { readFileSync } from 'node:fs'
const file = import.meta.dirname + '/words.json'
const words = {
  name: 'words',
  resolveId: (id) => (id === 'virtual:words' ? '\\0words' : undefined),
  load(id) { if (id === '\\0words') return this.addWatchFile(file), 'export default ' + readFileSync(file, 'utf8') },
}`,
    'words',
    'server: { cors: true }',
  ),
  'index.html': page('/main.js'),
  'words.json': '"Translated"',
  'shared.js': "import word from './word.js'\nonconnect = ({ ports }) => ports[0].postMessage(word)",
  'word.js': "export default 'Shared'",
  'parts/one.js': "export default 'One'",
  'theme.css': 'p { color: red }',
  'main.js': `import words from 'virtual:words'
const parts = import.meta.glob('./parts/*.js', { eager: true, import: 'default' })
app.textContent = words + ' ' + Object.values(parts)
if (location.search) new SharedWorker('/shared.js', { type: 'module' }).port.onmessage = ({ data }) => app.append(data)`,
})
afterAll(async () => {
  await copy.remove()
  await rig.close()
})

test('a file that a plugin reads into a module of its own', async () => {
  const proof = await proofOf(was('words.json', 'Translated', 'Old'), [text('Translated')])
  expect(proof).toMatchObject(unknown(/words\.json is read from disk into/))
})

test('a file that a pattern finds', async () => {
  expect(await proofOf({ 'parts/one.js': null }, [text('One')])).toMatchObject(unknown(/added since/))
})

test("a shared worker's import", async () => {
  const proof = await proofOf(was('word.js', 'Shared', 'Old'), [text('Shared')], [], { url: '/?worker' })
  expect(proof).toMatchObject(unknown(/word\.js runs in a worker/))
})

test('a stylesheet that a backend serves, beside scripts that the dev server serves truly', async () => {
  const backend = await rig.serve({
    '/': `<script type="module" src="${url}/@vite/client"></script>${page(`${url}/main.js`)}`,
  })
  const onBackend = (before) => proofOf(before, [text('One')], [], { url: backend.url })
  expect(await onBackend(was('theme.css', 'red', 'blue'))).toMatchObject(
    unknown(/theme\.css changed, and the server/),
  )
  expect(await onBackend(was('parts/one.js', 'One', 'Old'))).toMatchObject({ verdict: 'proved' })
})
