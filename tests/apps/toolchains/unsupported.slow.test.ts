import { createRig } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'
import { Installer } from './installed-app.js'
import type { Row } from './rows.js'
import { bundler, next, vite } from './starters.js'

const rig = await createRig()
afterAll(() => rig.close())
const installer = new Installer(rig)

const react = { react: '18.3.1', 'react-dom': '18.3.1' }
const TOO_OLD: (Row & { needs: string; config: [file: string, text: string] })[] = [
  {
    name: 'Vite 4.5.14',
    needs: 'Vite 5',
    ...vite,
    packages: { ...react, vite: '4.5.14', '@vitejs/plugin-react': '4.2.0' },
    config: [
      'vite.config.mjs',
      `import reticle from '@reticle/vite'\n${vite.files['vite.config.mjs'].replace('react()', 'react(), reticle()')}`,
    ],
  },
  {
    name: 'Next 13.5.11',
    needs: 'Next 14',
    ...next(),
    packages: { ...react, next: '13.5.11' },
    config: [
      'next.config.mjs',
      "import { withReticle } from '@reticle/next'\nexport default withReticle({})",
    ],
  },
  {
    name: 'webpack 4.47.0',
    needs: 'webpack 5',
    ...bundler('webpack'),
    files: {
      ...bundler('webpack').files,
      'src/index.js': "document.body.innerHTML = '<h1>Reading list</h1>'",
    },
    packages: { webpack: '4.47.0', 'webpack-cli': '4.10.0', 'webpack-dev-server': '4.15.2' },
    config: [
      'webpack.config.js',
      "module.exports = { devServer: { port: process.env.APP_PORT }, plugins: [require('unplugin-reticle/webpack')()] }",
    ],
  },
]

test.for(TOO_OLD)(
  '$name runs its app, and init, doctor, acquire and one log line say that it is not supported',
  { timeout: 300_000 },
  async (row, { onTestFinished }) => {
    const app = await installer.install(row)
    onTestFinished(() => app.remove())
    const told = `${row.name} is not supported: the plugin needs ${row.needs} or later.`
    const agent = await rig.agent({ cwd: app.folder })
    const refused = { error: { code: 'UNSUPPORTED_VERSION', message: told } }

    const [file, withPlugin] = row.config
    const init = await app.reticle('init', '--yes', '--client', 'claude')
    expect(init).toEqual({ code: 1, output: expect.stringContaining(told) })
    expect(app.read(file)).toBe(row.files[file])
    expect(await agent.tryAcquire('/')).toMatchObject(refused)

    app.write(file, withPlugin)
    const url = await app.start()
    expect(await agent.tryAcquire('/')).toMatchObject(refused)
    const doctor = await app.reticle('doctor')
    expect(doctor.output.match(/^(fail|warn).*/gm)).toEqual([expect.stringContaining(told)])

    const tab = await agent.acquire(url)
    expect(tab.acquired).toMatchObject({ sdk: false, warnings: [expect.stringContaining(told)] })
    const shown = await tab.assert({ kind: 'text', contains: 'Reading list' }, { timeoutMs: 30_000 })
    expect(shown).toMatchObject({ verdict: 'pass' })
    await tab.release()
    expect(app.server?.output().match(/\[reticle].*/g)).toEqual([expect.stringContaining(told)])
  },
)
