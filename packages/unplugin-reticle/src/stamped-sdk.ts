import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { STAMP_GLOBAL } from '@reticle/core/page'
import type { PageSetup } from './dev-app.js'

/** Found from here, because under pnpm the app itself cannot see the SDK. */
export const SDK_FILE = createRequire(import.meta.url).resolve('@reticle/sdk-browser')

/** What app code imports the SDK by. */
export const SDK_NAMES = ['@reticle/sdk-browser', '@reticle/vite/client', '@reticle/next/client']

/**
 * The stamp, the SDK and the call as the one module `id`: a page load costs one request, and no import of
 * the SDK can run ahead of the stamp. It imports itself, as the SDK's inner names are its bundler's choice.
 */
export async function stampedSdk(id: string, { stamp, autoConnect }: PageSetup): Promise<string> {
  const sdk = await readFile(SDK_FILE, 'utf8')
  const connect = `import { reticle as __ownExport } from ${JSON.stringify(id)};\n__ownExport.connect();\n`
  return `globalThis.${STAMP_GLOBAL} = ${JSON.stringify(stamp)};${sdk}\n${autoConnect ? connect : ''}`
}

/** Stands in for that module once Reticle is off, since pages may already import it. */
export const INERT_SDK = 'export const reticle = { connect() {}, signal() {}, store() {} }\n'
