import { readFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'

function readAsset(name: string): string {
  return readFileSync(createRequire(import.meta.url).resolve(`@reticle/sdk-browser/${name}`), 'utf8')
}

// Read at start, because the checkout that the daemon came from may be deleted while it runs.
export const LEASE_INIT_SCRIPT: string = readAsset('lease-init.js')
export const WORKER_INIT_SCRIPT: string = readAsset('worker-init.js')
/** Sets `engine` on the page's bridge. */
export const ENGINE_SCRIPT: string = readAsset('engine.js')

/** Over half a megabyte, which only an a11y check needs. */
export async function readAxe(): Promise<string> {
  return readFile(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')
}
