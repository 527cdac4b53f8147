import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createRig, until } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'
import { FRESH_APPS } from '../../scripts/packaging/fresh-apps.mjs'
import { AppCopy } from '../apps/app-copy.js'

const page = readFileSync(new URL('../../docs/getting-started.md', import.meta.url), 'utf8')
const blocks = (language: string) =>
  [...page.matchAll(/```(\w+)\n([^]*?)```/g)]
    .filter((match) => match[1] === language)
    .map((match) => match[2])

const rig = await createRig()
const { files, manifest } = FRESH_APPS.vite
const app = new AppCopy(
  rig,
  { source: rig.folder(files), installed: fileURLToPath(new URL('..', import.meta.url)), dev: [] },
  {
    '.git/HEAD': '',
    // Should the command be missing, npx must not go looking for it.
    '.npmrc': 'offline=true\n',
    'package.json': JSON.stringify({ ...manifest, name: 'starter' }),
    'src/App.tsx': files['src/Counter.tsx'],
    'src/main.tsx': files['src/main.tsx'].replace('./Counter', './App'),
  },
)
afterAll(async () => {
  await rig.close()
  await app.remove()
})

const shell = (script: string) => rig.spawn('sh', ['-c', script], { cwd: app.folder })

test('every snippet of the page does what it says', { timeout: 180_000 }, async () => {
  const [install, init, dev, doctor, ...calls] = blocks('sh')
  // The install itself is run by scripts/try-install.mjs. Here links stand in for it.
  expect(install).toBe('npm install -D @reticle/vite@git+<url>\n')
  mkdirSync(join(app.folder, 'node_modules/.bin'))
  symlinkSync('../@reticle/vite/bin/reticle.js', join(app.folder, 'node_modules/.bin/reticle'))
  symlinkSync('../vite/bin/vite.js', join(app.folder, 'node_modules/.bin/vite'))

  const setUp = shell(`${init.trim()} --yes`)
  expect(await setUp.exited, setUp.output()).toBe(0)
  for (const line of blocks('ts')[0].split('\n')) expect(app.read('vite.config.ts')).toContain(line)
  expect(JSON.parse(app.read('.mcp.json'))).toEqual(JSON.parse(blocks('json')[0]))

  shell(dev)
  await until(async () => (await rig.cli(['status'])).stdout.includes('starter-'), 'the app')
  const checked = shell(doctor)
  expect(await checked.exited, checked.output()).toBe(0)

  const session = shell(calls.join(''))
  await session.exited
  const promised = calls.flatMap((call) => /^# (.+)/m.exec(call)?.[1] ?? [])
  const printed = () => session.output().match(/^{.*/gm) ?? []
  await expect.poll(printed).toHaveLength(2)
  const replies = printed()
  expect(promised).toHaveLength(replies.length)
  for (const [index, promise] of promised.entries()) {
    for (const part of promise.split(' … ')) expect(replies[index]).toContain(part)
  }
})
