import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { attempt, root } from './workspace.mjs'

function installFromDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false
  const options = { env: { DEBIAN_FRONTEND: 'noninteractive' } }
  attempt('apt-get', ['update', '-qq'], options)
  // Of what Chromium recommends, only the fonts serve a headless one. The rest is a desktop's.
  const packages = ['chromium-headless-shell', 'fonts-liberation', 'procps']
  return attempt('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], options)
}

function installFromPlaywright() {
  const cwd = join(root, 'packages', 'daemon')
  return attempt('pnpm', ['exec', 'playwright-core', 'install', 'chromium-headless-shell'], { cwd })
}

/** Looks where the daemon will look, so it needs the packages built. */
export async function ensureBrowser() {
  const { findBrowser } = await import('../../packages/daemon/dist/index.js')
  const browserPath = process.env.RETICLE_BROWSER_PATH || undefined
  const problem = () => {
    try {
      return void findBrowser({ browserPath })
    } catch (error) {
      return `${error.message} ${error.hint}`
    }
  }
  if (!problem()) return
  if (!browserPath) {
    console.log('Installing a browser')
    if (!installFromDebian()) installFromPlaywright()
  }
  if (!problem()) return
  console.error(`\n${problem()}`)
  process.exit(1)
}
