import { ReticleError } from '@reticle/core'
import { devices, type BrowserContextOptions } from 'playwright-core'

const SUGGESTED = 8

const plain = (name: string): string => name.toLowerCase().replace(/[^a-z\d+]/g, '')

/** The screen, user agent and input of one of Playwright's devices. */
export function deviceOptions(name: string): BrowserContextOptions {
  const names = Object.keys(devices)
  const found = devices[names.find((known) => plain(known) === plain(name)) ?? '']
  if (found) {
    const { defaultBrowserType: _browser, ...options } = found
    return options
  }
  const family = plain(/[a-z]+/i.exec(name)?.[0] ?? name)
  const near = names.filter((known) => plain(known).startsWith(family) && !known.endsWith('landscape'))
  const suggested = near.length ? near.slice(-SUGGESTED) : ['iPhone 15', 'Pixel 7', 'iPad Mini']
  throw new ReticleError(
    'INVALID_ARGUMENT',
    `emulate.device: there is no device ${JSON.stringify(name.slice(0, 80))}.`,
    `Give one of Playwright's, such as ${suggested.join(', ')}. Add " landscape" to turn it.`,
  )
}
