import { sharedRig } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'
import { appFiles, serveApp } from '../scope/tiny-app.js'
import { GO, NO_ERRORS, PATIENTLY, text } from './fixtures.js'

const rig = await sharedRig()
afterAll(() => rig.close())

const dependency = (name, code) => ({
  [`node_modules/${name}/package.json`]: JSON.stringify({ name, version: '1.0.0', type: 'module' }),
  [`node_modules/${name}/index.js`]: code,
})

test('a newly bundled dependency reloads the page mid-step, and the next lease gets the new bundles', async () => {
  // The two share code, so bundling the second changes the first. The path is hidden from Vite's scan.
  const folder = rig.folder({
    ...appFiles('shop'),
    ...dependency('common', 'export const shared = {}'),
    ...dependency('early', `export { shared } from 'common'; export const own = []`),
    ...dependency('late', `export { shared as late } from 'common'`),
    'index.html': `<!doctype html><button id="go">Go</button><script type="module" src="/main.js"></script>`,
    'main.js': `import { shared } from 'early'
      const count = (name) => (sessionStorage[name] = Number(sessionStorage[name] ?? 0) + 1)
      const path = '/lazy.js'
      document.body.append(\`Load \${count('loads')}\`)
      go.onclick = async () => {
        count('clicks')
        const { late } = await import(/* @vite-ignore */ path).catch(() => ({}))
        document.body.append(late === shared ? 'One copy' : 'No shared copy')
      }`,
    'lazy.js': `export { late } from 'late'`,
  })
  await serveApp(rig, folder)
  const agent = await rig.agent({ cwd: folder })
  const tab = await agent.acquire('/')
  const hotSocket = { what: 'console', since: 0, filter: '[vite] connected' }
  await expect.poll(async () => (await tab.observe(hotSocket)).console).toHaveLength(1)

  expect(await tab.act(GO, { expect: [text('Load 2'), NO_ERRORS], ...PATIENTLY })).toMatchObject({
    verdict: 'unknown',
    effects: { reloaded: expect.stringContaining('dev server') },
  })
  expect(await tab.evaluate('sessionStorage.clicks')).toBe('1')
  await tab.release()

  const next = await agent.acquire('/')
  expect((await next.act(GO, { expect: [text('One copy'), NO_ERRORS], ...PATIENTLY })).verdict).toBe('pass')
})
