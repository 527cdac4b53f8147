import { dirname } from 'node:path'
import { parseUrl } from '@reticle/core'
import { realPath } from '@reticle/core/node'

/** Next's workers load the config again, and inherit this from the server that has announced the app. */
const ANNOUNCED = 'RETICLE_ANNOUNCED_ORIGIN'
const CONFIG_FRAME = /^\s*at (?:async )?(?:.*? \()?(.+[\\/]next\.config\.[\w.]+)(?:\?[^:]*)?:\d+:\d+\)?$/m

/**
 * The folder of the config file that is calling. Next tells a config nothing of its folder, and under
 * `next dev apps/web` the working folder is another project's.
 */
export function configFolder(stack = new Error().stack ?? ''): string {
  const file = CONFIG_FRAME.exec(stack)?.[1]
  return file ? dirname(realPath(file)) : process.cwd()
}

/**
 * Where `next dev` listens, which it puts in the environment before it loads the config. Only the first
 * process to ask is told; a custom server is never known.
 */
export function claimServerUrl(basePath = '', env = process.env): string | undefined {
  // Next 14.0 gives only the port.
  const byPort = env.NEXT_PRIVATE_WORKER && env.PORT ? `http://localhost:${env.PORT}` : undefined
  const origin = env.__NEXT_PRIVATE_ORIGIN ?? byPort
  const url = origin === undefined ? undefined : parseUrl(origin)
  if (!url || env[ANNOUNCED] === origin) return undefined
  env[ANNOUNCED] = origin
  // With a proxy of Next's own in front, the origin is a private one and PORT is the public port.
  const isProxied = Boolean(env.PORT) && env.PORT !== url.port
  // Next serves its dev resources to `localhost` and to the host it was given, and refuses other spellings.
  if (isProxied || url.hostname === '[::1]') url.hostname = 'localhost'
  if (env.__NEXT_EXPERIMENTAL_HTTPS) url.protocol = 'https'
  url.port = env.PORT ?? url.port
  return new URL(basePath, url).href
}
