// Makes the repository's root installable, as `npm i -D @reticle/vite@git+<url>` or from `npm pack`.
// npm installs the root under the name given, so it hands on every plugin, /client and the command.
// All that it needs goes into dist/node_modules: no package of ours is ever asked of a registry.
import { mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { basename, isAbsolute, join, relative } from 'node:path'
import { bundlePackages } from './packaging/bundle.mjs'
import { root } from './setup/workspace.mjs'

const handOn = (name) => `export * from '${name}'\nexport { default } from '${name}'\n`
const BOTH = "export * from '@reticle/next'\nexport { default } from '@reticle/vite'\n"
const ENTRIES = {
  'dist/index.js': `import { withReticle } from '@reticle/next'
import reticle from '@reticle/vite'

// require() gives the Vite plugin itself, so a CommonJS Next config looks for withReticle on it.
reticle.withReticle = withReticle
export { reticle as default, reticle as 'module.exports', withReticle }
`,
  'dist/index.d.ts': BOTH,
  // Not client.js, for the reason in packages/next/tsup.config.ts.
  'dist/sdk.js': "export * from '@reticle/sdk-browser'\n",
  'dist/client.d.ts': "export * from '@reticle/sdk-browser'\n",
  'dist/webpack.js': handOn('unplugin-reticle/webpack'),
  'dist/webpack.d.ts': handOn('unplugin-reticle/webpack'),
  'dist/rspack.js': handOn('unplugin-reticle/rspack'),
  'dist/rspack.d.ts': handOn('unplugin-reticle/rspack'),
  'dist/cli.js': "export * from '@reticle/cli'\n",
  'bin/reticle.js': "#!/usr/bin/env node\nimport { run } from '../dist/cli.js'\n\nawait run(process.argv)\n",
}

/** `prepare` also runs on every install in the checkout, among them npm's in its own clone. */
function isWanted({ RETICLE_PREPARING, npm_command, npm_execpath = '', INIT_CWD = root }) {
  if (RETICLE_PREPARING || basename(npm_execpath) !== 'npm-cli.js') return false
  const fromRoot = relative(realpathSync(root), realpathSync(INIT_CWD))
  return npm_command === 'pack' || fromRoot.startsWith('..') || isAbsolute(fromRoot)
}

/** npm shows nothing of a dependency's script, so this goes to the terminal itself. */
function tellPerson(text) {
  try {
    writeFileSync(process.platform === 'win32' ? '\\\\.\\CON' : '/dev/tty', `\r${text}\n`, { flag: 'r+' })
  } catch {
    // There is no terminal, as in CI.
  }
}

if (isWanted(process.env)) {
  tellPerson('Building Reticle. This takes about a minute.')
  for (const folder of ['bin', 'dist']) {
    rmSync(join(root, folder), { recursive: true, force: true })
    mkdirSync(join(root, folder))
  }
  bundlePackages(join(root, 'dist'))
  for (const [file, text] of Object.entries(ENTRIES)) writeFileSync(join(root, file), text)
}
