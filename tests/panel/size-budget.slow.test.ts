import { randomBytes } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createRig } from '@reticle/testing'
import { expect, onTestFinished, test } from 'vitest'

const inSdk = (path: string) => fileURLToPath(new URL(`../../packages/sdk-browser/${path}`, import.meta.url))

test('the size budget fails a build for what is imported eagerly, and not for what loads later', async () => {
  const rig = await createRig()
  onTestFinished(() => rig.close())
  const cwd = rig.folder({
    'package.json': '{"type":"module"}',
    'large.js': `export default '${randomBytes(4000).toString('hex')}'`,
    'other.js': "export { default } from './large.js'",
    'tsup.config.js': `import { sizeBudget } from ${JSON.stringify(inSdk('size-budget.ts'))}
      export default { entry: ['main.js', 'other.js'], format: 'esm', esbuildPlugins: [sizeBudget('main.js', 2000)] }`,
  })
  const build = async (main: string) => {
    writeFileSync(join(cwd, 'main.js'), main)
    const tsup = rig.spawn(process.execPath, [inSdk('node_modules/tsup/dist/cli-default.js')], { cwd })
    await tsup.waitFor(/its budget is 2000/)
    return tsup.exited
  }
  expect(await build("export const load = () => import('./large.js')")).toBe(0)
  expect(await build("export { default } from './large.js'")).toBe(1)
})
