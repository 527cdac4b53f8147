import { pathToFileURL } from 'node:url'

/**
 * Built as CommonJS, and loaded with require(). webpack's cache reads the ES modules that a config imports,
 * and warns in the dev server's log of each import() whose argument is computed.
 */
export function importFile(path: string): Promise<unknown> {
  return import(pathToFileURL(path).href)
}
