import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

/** The part of `nuxt/kit` that is used here. */
interface NuxtKit {
  useNuxt(): { options: { app: { baseURL: string }; devServer: { url: string } } }
}

/** Where a Nuxt app opens. Vite knows only the base of its assets, and sits behind Nuxt's own server. */
export async function nuxtUrl(root: string): Promise<string> {
  const kit = createRequire(join(root, 'package.json')).resolve('nuxt/kit')
  const { app, devServer } = ((await import(pathToFileURL(kit).href)) as NuxtKit).useNuxt().options
  const url = new URL(app.baseURL, new URL(devServer.url).origin)
  if (['0.0.0.0', '[::]'].includes(url.hostname)) url.hostname = 'localhost'
  return url.href
}
