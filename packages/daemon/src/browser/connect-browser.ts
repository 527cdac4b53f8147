import { stripVTControlCharacters } from 'node:util'
import { messageOf } from '@reticle/core'
import type { Browser } from 'playwright-core'
import { playwrightCommand } from './find-browser.js'
import { QUIET_FLAGS } from './launch-browser.js'

const CONNECT_MS = 20_000

/** An endpoint's path, query and user name often hold its access token, so only this much is ever shown. */
export function endpointName(address: string): string {
  const { protocol, host } = new URL(address)
  return `${protocol}//${host}`
}

/** Completes a sentence that begins with the endpoint's name. */
export function explainFailure(cause: unknown, address: string): string {
  const output = stripVTControlCharacters(messageOf(cause))
  const [, server, client] = /server version: v([\d.]+)[^]*?client version: v([\d.]+)/.exec(output) ?? []
  if (server)
    return `runs Playwright ${server}, but Reticle needs ${client}: start it with "${playwrightCommand()} run-server"`
  if (/executable doesn't exist/i.test(output)) {
    return `has no browser: run "${playwrightCommand()} install chromium-headless-shell" there, or check RETICLE_BROWSER_PATH`
  }
  const status = /<ws unexpected response> \S+ (\d{3})/.exec(output)?.[1]
  if (status)
    return `refused the connection with status ${status}: check the URL's path and the server's --allowed-hosts`
  if (/Timeout \d+ms exceeded/.test(output)) return `did not answer in ${CONNECT_MS / 1000} s`
  const code = /\bE(CONN[A-Z]+|NOTFOUND|HOSTUNREACH|NETUNREACH|TIMEDOUT|AI_AGAIN)\b/.exec(output)?.[0]
  if (code) return `does not answer (${code})`
  const [firstLine = ''] = output.replaceAll(address, endpointName(address)).split('\n')
  return `failed: ${firstLine.replace('browserType.connect: ', '').slice(0, 200)}`
}

/** A header holds only ASCII. */
function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** Has a Playwright server launch a browser whose loopback is this machine's. */
export async function connectBrowser(address: string, browserPath?: string): Promise<Browser> {
  const { chromium } = await import('playwright-core')
  // A server ignores both unless it runs with --unsafe.
  const launchOptions = { args: QUIET_FLAGS, executablePath: browserPath }
  return chromium.connect(address, {
    exposeNetwork: '<loopback>',
    timeout: CONNECT_MS,
    headers: { 'x-playwright-launch-options': asciiJson(launchOptions) },
  })
}
