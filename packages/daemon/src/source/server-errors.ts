// The server's side of a request: what the dev server logged for it, or what its error page says.
import { decodeMessage, parseUrl, serverErrorSchema } from '@reticle/core'
import { decodeHTML } from 'entities/decode'
import { findAppFile, formatSource } from './app-files.js'
import { download } from './download.js'

export interface ServerSide {
  message: string
  source?: string
}

const LOG_URL = /^http:\/\/127\.0\.0\.1:\d+\/[\da-f-]{36}$/
const FRAME = /^\s*at (?:async )?(?:[^(]* \()?((?:file:\/\/)?(?:\/|\w:\\).+):(\d+):\d+\)?$/
/** An error page says what it has to say early, and the patterns below are not linear. */
const READ_OF_PAGE = 20_000

/** Asks the plugin, at the URL that it put on the response. */
export async function loggedError(
  logUrl: string,
  folder: string | undefined,
): Promise<ServerSide | undefined> {
  const url = LOG_URL.test(logUrl) ? parseUrl(logUrl) : undefined
  const error = decodeMessage(serverErrorSchema, (url && (await download(url, url)))?.text ?? '')
  const file = error?.file ? findAppFile(error.file, folder) : undefined
  return error && { message: error.message, source: file && formatSource(file, error.line) }
}

/** The words of an HTML page, without the stack trace that Express and others print in development. */
export function readErrorPage(body: string, folder?: string): ServerSide | undefined {
  if (!/^\s*<(!doctype|html|head|body|pre|h1)\b/i.test(body)) return undefined
  const html = body.slice(0, READ_OF_PAGE).replace(/<(head|script|style)\b[^]*?(<\/\1>|$)/gi, '')
  const lines = decodeHTML(
    html.replace(/<\/?(br|p|div|h\d|li|pre)\b[^<>]*>/gi, '\n').replace(/<[^<>]*>/g, ''),
  )
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
  const stackStart = lines.findIndex((line) => /^at .*:\d+:\d+\)?$/.test(line))
  const message = lines
    .slice(0, stackStart < 0 ? undefined : stackStart)
    .filter(Boolean)
    .join(' ')
  if (!message) return { message: '(an HTML page with no text)' }
  for (const text of lines) {
    const [, path, line] = FRAME.exec(text) ?? []
    const file = path && findAppFile(path, folder)
    if (file) return { message, source: formatSource(file, Number(line)) }
  }
  return { message }
}
