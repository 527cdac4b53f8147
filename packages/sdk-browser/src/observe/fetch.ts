import { intercept } from '../activity/intercept.js'
import { quietly } from '../page/quietly.js'
import { bodyOfFetch, bodyText, LONGEST_BODY, TEXTUAL } from '../page/request-body.js'
import { WatchedRequest } from './watched-request.js'

/** Marks a fetch of Reticle's own, which is none of the app's events. */
export const OWN_FETCH = { reticle: true } as RequestInit

const isAbort = (error: unknown): boolean => error instanceof DOMException && /Abort|Timeout/.test(error.name)

/**
 * Copying a response would keep a stream open after the app has cancelled it. So only an answer of a known,
 * small length is copied; of any other, the observer sees just what the app itself reads.
 */
export function observeFetch(): void {
  const { clone, text: readText } = Response.prototype
  const watched = new WeakMap<Response, WatchedRequest>()

  function onAnswer(request: WatchedRequest, response: Response): void {
    const responseType = response.headers.get('content-type') ?? undefined
    // An opaque answer hides its status, which must not be read as a success.
    const status = response.status || undefined
    if (!response.body)
      return request.update({
        state: 'finished',
        status,
        responseType,
        responseBody: status ? '' : undefined,
      })
    request.update({ state: 'answered', status, responseType })
    const isSmall = Number(response.headers.get('content-length') ?? Infinity) <= LONGEST_BODY
    if (isSmall && TEXTUAL.test(responseType ?? ''))
      follow(request, readText.call(clone.call(response)), bodyText).catch(() => {})
    else watched.set(response, request)
  }

  /** The app gets the derived promise, so that a rejection which it ignores is still reported as unhandled. */
  function follow(
    request: WatchedRequest,
    reading: Promise<unknown>,
    asText: (body: unknown) => string | undefined,
  ): Promise<unknown> {
    return reading.then(
      (body) => {
        quietly(() => request.update({ state: 'finished', responseBody: asText(body) }))
        return body
      },
      (error: unknown) => {
        // A body that is not JSON has arrived all the same.
        if (request.event.state === 'answered')
          request.fail(isAbort(error) || error instanceof SyntaxError, String(error))
        throw error
      },
    )
  }

  intercept(window, 'fetch', (proceed, [input, options]) => {
    const init = (options ?? {}) as RequestInit & { reticle?: boolean }
    if (init.reticle === true) return proceed()
    const given = input instanceof Request ? input : undefined
    const request = quietly(() => {
      const headers = Object.fromEntries(new Headers(init.headers ?? given?.headers))
      const { method = given?.method, keepalive = given?.keepalive } = init
      return new WatchedRequest(method, given?.url ?? input, bodyOfFetch(input, init), headers, keepalive)
    })
    const answer = proceed() as Promise<Response>
    if (!request) return answer
    return answer.then(
      (response) => {
        quietly(() => onAnswer(request, response))
        return response
      },
      (error: unknown) => {
        quietly(() =>
          request.fail(isAbort(error) || Boolean((init.signal ?? given?.signal)?.aborted), String(error)),
        )
        throw error
      },
    )
  })

  const readers = { text: bodyText, json: (body: unknown) => bodyText(JSON.stringify(body)) }
  for (const [reader, asText] of Object.entries(readers)) {
    intercept(Response.prototype, reader as keyof typeof readers, (proceed, _args, self) => {
      const request = watched.get(self as Response)
      watched.delete(self as Response)
      return request ? follow(request, proceed() as Promise<unknown>, asText) : proceed()
    })
  }
}
