import { parseUrl, type EventOf, type SecretMasker } from '@reticle/core'

type Request = EventOf<'request'>

/** Frameworks read these as streams, but they end, and the page is not rendered until they do. */
const RENDERED_STREAM = /text\/x-(component|script)/

export function isOpen({ state }: Request): boolean {
  return state === 'pending' || state === 'answered'
}

/** Whether there is more to wait for. The body of a fetch may be a stream, or may never be read. */
export function isUnderWay({ state, resource, responseType = '' }: Request): boolean {
  if (resource === 'stream') return false
  return (
    state === 'pending' ||
    (state === 'answered' && (resource !== 'api' || RENDERED_STREAM.test(responseType)))
  )
}

export function hasFailed({ state, status = 0, bodyError }: Request): boolean {
  return state === 'failed' || status >= 400 || bodyError !== undefined
}

/** What an open request comes to when its page goes. Chromium says "aborted" even of those that it still delivers. */
export function abandoned({ state, keepalive }: Request): Pick<Request, 'state'> {
  return { state: state === 'answered' || keepalive ? 'finished' : 'cancelled' }
}

/** A call or a page load of the app's own, or a file that did not load. */
export function isNotable(request: Request): boolean {
  if (isDevRequest(request)) return false
  return hasFailed(request) || (request.resource !== 'code' && request.resource !== 'asset')
}

/** Secrets are short, and so are the bodies that carry them. */
const SEARCHED_FOR_SECRETS = 8000

export function learnSecrets(
  secrets: SecretMasker,
  { url, headers, requestBody, responseBody }: Partial<Request>,
): void {
  if (headers) secrets.learnFrom(`${url}\n${JSON.stringify(headers)}`)
  for (const body of [requestBody, responseBody])
    if (body) secrets.learnFrom(body.slice(0, SEARCHED_FOR_SECRETS))
}

/** Only the start is searched, since a page may flood its socket. */
export function learnStreamedSecrets(secrets: SecretMasker, message: string | Buffer): void {
  // A copy, because a secret sliced from the message would keep the whole of it alive.
  const start =
    typeof message === 'string'
      ? Buffer.from(message.slice(0, SEARCHED_FOR_SECRETS))
      : message.subarray(0, SEARCHED_FOR_SECRETS)
  secrets.learnFrom(start.toString(), { isStreamed: true })
}

const DEV_PATH =
  /\/(__reticle|__vite_ping|__open-in-editor|__nextjs\w*|__nextjs_[\w-]+|__webpack_hmr|sockjs-node|_next\/(webpack-)?hmr|_next\/static\/development)(\/|$)|\.hot-update\.|\/favicon\.ico$/
const DEV_CHATTER = /^\[(vite|HMR|Fast Refresh|webpack-dev-server|WDS|rsbuild)\]|Download the \w+ DevTools/

/** What the dev server, the browser or Reticle asks for on its own account. */
export function isDevRequest({ url }: EventOf<'request'>): boolean {
  return DEV_PATH.test(parseUrl(url)?.pathname ?? '')
}

/** A dev server's errors are about the app, so they are never chatter. */
export function isDevChatter({ level, text }: EventOf<'console'>): boolean {
  return level !== 'error' && DEV_CHATTER.test(text)
}
