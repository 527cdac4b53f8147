import { dirname, join, relative, sep } from 'node:path'

/** Has Next's own entry module, which is CommonJS, load the stamp and the SDK first. Its lines keep their numbers. */
export default function loadClientFirst(this: { resourcePath: string }, source: string): string {
  const client = relative(dirname(this.resourcePath), join(__dirname, 'next-client.js')).replaceAll(sep, '/')
  return `'use strict';require(${JSON.stringify(`./${client}`)});${source}`
}
