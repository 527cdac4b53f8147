import { lookup } from 'node:dns'
import { get as getHttp, type IncomingMessage } from 'node:http'
import { get as getHttps, type RequestOptions } from 'node:https'
import { isLoopbackHost } from '@reticle/core'
import { LRUCache } from 'lru-cache'

export interface Download {
  text: string
  etag?: string
  /** Epoch milliseconds, where the server says. */
  modifiedAt?: number
}

const MAX_FILE_BYTES = 32 * 1024 * 1024
const TIMEOUT_MS = 10_000

/** An entry is only ever used after the server has confirmed it. */
const cache = new LRUCache<string, Download>({
  max: 200,
  maxSize: MAX_FILE_BYTES,
  sizeCalculation: ({ text }) => text.length || 1,
})
const underWay = new Map<string, Promise<Download | undefined>>()

function request(url: URL, etag: string | undefined): Promise<IncomingMessage> {
  const options: RequestOptions = {
    agent: false,
    headers: { accept: '*/*', ...(etag && { 'if-none-match': etag }) },
    signal: AbortSignal.timeout(TIMEOUT_MS),
    // Dev servers sign their own certificates, and nothing secret is sent.
    rejectUnauthorized: false,
    // Browsers resolve *.localhost themselves; the system may not.
    lookup: (host, settings, done) => lookup(isLoopbackHost(host) ? 'localhost' : host, settings, done),
  }
  return new Promise((resolve, reject) => {
    const get = url.protocol === 'https:' ? getHttps : getHttp
    get(url, options, resolve).on('error', reject)
  })
}

async function revalidate(url: URL): Promise<Download | undefined> {
  const known = cache.get(url.href)
  const response = await request(url, known?.etag)
  if (response.statusCode !== 200) {
    response.destroy()
    return response.statusCode === 304 ? known : undefined
  }
  const chunks: Buffer[] = []
  let bytes = 0
  for await (const chunk of response as AsyncIterable<Buffer>) {
    if ((bytes += chunk.length) > MAX_FILE_BYTES) return undefined
    chunks.push(chunk)
  }
  const text = Buffer.concat(chunks).toString()
  const { etag, 'last-modified': modified = '' } = response.headers
  // The same object for the same text, so that what was parsed from it is kept.
  const download = known?.text === text ? known : { text, modifiedAt: Date.parse(modified) || undefined }
  return Object.assign(download, { etag })
}

/** A page chooses the URL, so only its own origin and loopback are asked. */
export function mayDownload(url: URL, page: URL): boolean {
  return /^https?:$/.test(url.protocol) && (url.origin === page.origin || isLoopbackHost(url.hostname))
}

/** A file as the server has it now. No redirect is followed. */
export function download(url: URL, page: URL): Promise<Download | undefined> {
  if (!mayDownload(url, page)) return Promise.resolve(undefined)
  const { href } = url
  const pending =
    underWay.get(href) ??
    revalidate(url)
      .catch(() => undefined)
      .then((found) => {
        underWay.delete(href)
        if (found) cache.set(href, found)
        return found
      })
  underWay.set(href, pending)
  return pending
}
