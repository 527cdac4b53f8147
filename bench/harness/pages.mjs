// The pages, and the one flow that every contender takes through each.
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { DASHBOARD_PASSWORD, startDashboard } from '@reticle/testing'
import { copyApp, copyDashboard } from '../corpus/variant.mjs'

const API_MS = 100
const MODULES = 300
/** Added to the small page's address, it makes the flow's two API calls take 2 s in all. */
export const WAITING = '?ms=1000'

let orders = 0

/** What one flow types. The customer is new each time, so no flow can pass on another's row. */
export function newOrder() {
  return {
    account: 'ada@harbor.test',
    password: DASHBOARD_PASSWORD,
    customer: `Cafe ${10_000 + ++orders}`,
    email: 'hello@cafe.test',
  }
}

async function echoSlowly(request, response, body) {
  await delay(Number(new URL(request.url, 'http://localhost').searchParams.get('ms') ?? API_MS))
  response.writeHead(201, { 'content-type': 'application/json' }).end(body)
}

async function serveSmall(rig) {
  const html = readFileSync(new URL('small-page.html', import.meta.url), 'utf8')
  const { url } = await rig.serve({ '/': html, '/api/session': echoSlowly, '/api/orders': echoSlowly })
  return { url: `${url}/` }
}

/** Those who use a peer have no Reticle plugin, so their pages do not pay for its SDK or panel. */
async function startVite(rig, folder, configFile, { withPlugin }) {
  if (!withPlugin) {
    const config = join(folder, configFile)
    const text = readFileSync(config, 'utf8')
    assert.match(text, /reticle\(\), /)
    writeFileSync(config, text.replace('reticle(), ', ''))
  }
  return (await startDashboard(rig, { folder })).url
}

/** Vite runs one server for a project, so each gets a copy. */
async function serveDashboard(rig, options) {
  const folder = copyDashboard(rig)
  return { url: `${await startVite(rig, folder, 'vite.config.ts', options)}/orders/new`, folder }
}

/** React and MUI, with every module imported at the start, as in an app that does not split its routes. */
async function serveLarge(rig, options) {
  const here = (path) => fileURLToPath(new URL(path, import.meta.url))
  const folder = copyApp(here('large-app'), rig.folder(), here('../node_modules'))
  const template = readFileSync(join(folder, 'src/Report.jsx'), 'utf8')
  const names = Array.from({ length: MODULES }, (_, number) => `Report${number}`)
  const write = (name, text) => writeFileSync(join(folder, 'src/reports', name), text)
  mkdirSync(join(folder, 'src/reports'))
  names.forEach((name, number) => write(`${name}.jsx`, template.replaceAll('NUMBER', number)))
  const imports = names.map((name) => `import ${name} from './${name}.jsx'\n`)
  write('index.js', `${imports.join('')}export const reports = [${names}]\n`)
  return { url: `${await startVite(rig, folder, 'vite.config.js', options)}/`, folder }
}

export const PAGES = { small: serveSmall, dashboard: serveDashboard, large: serveLarge }
