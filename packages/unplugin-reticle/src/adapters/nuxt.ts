import { importFrom } from '../app-module.js'

/** The part of `nuxt/kit` that is used here. */
interface NuxtKit {
  useNuxt(): { options: { app: { baseURL: string }; devServer: { url: string } } }
}

/** Where a Nuxt app opens. Vite knows only the base of its assets, and sits behind Nuxt's own server. */
export async function nuxtUrl(root: string): Promise<string> {
  const { app, devServer } = ((await importFrom(root, 'nuxt/kit')) as NuxtKit).useNuxt().options
  const url = new URL(app.baseURL, new URL(devServer.url).origin)
  if (['0.0.0.0', '[::]'].includes(url.hostname)) url.hostname = 'localhost'
  return url.href
}
