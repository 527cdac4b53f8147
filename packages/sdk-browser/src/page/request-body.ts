/** Longer bodies are left out, so that a big one does not crowd the way to the daemon. */
export const LONGEST_BODY = 500_000
export const TEXTUAL = /json|text\/|xml|urlencoded/

/** "" for no body; undefined for one that is not at hand as text. */
export function bodyText(body: unknown): string | undefined {
  if (body === undefined || body === null) return ''
  const text = typeof body === 'string' || body instanceof URLSearchParams ? String(body) : undefined
  return text !== undefined && text.length <= LONGEST_BODY ? text : undefined
}

/** What a fetch will send: its own body, or the Request that holds it. */
export function bodyOfFetch(input: unknown, init: RequestInit | null | undefined): unknown {
  return init?.body ?? (input instanceof Request && input.body ? input : undefined)
}

function copyOf(body: unknown): Request | Response | undefined {
  if (body instanceof Request)
    return TEXTUAL.test(body.headers.get('content-type') ?? '') ? body.clone() : undefined
  if (!(body instanceof Blob || body instanceof FormData)) return undefined
  const parts = body instanceof Blob ? [body] : [...body.values()]
  const size = parts.reduce((sum, part) => sum + (typeof part === 'string' ? part.length : part.size), 0)
  return size <= LONGEST_BODY ? new Response(body) : undefined
}

/**
 * Reads a copy of a blob, a form or a Request, and hands it on if it is small enough. Call it before the body is sent.
 * A form's copy has a boundary of its own, which `contentType` then names.
 */
export function readBody(body: unknown, onRead: (text: string, contentType?: string) => void): void {
  const copy = copyOf(body)
  const contentType = body instanceof FormData ? (copy?.headers.get('content-type') ?? undefined) : undefined
  copy?.text().then(
    (text) => text.length <= LONGEST_BODY && onRead(text, contentType),
    // The body stays unread, and a check that needs it is `unknown`.
    () => {},
  )
}
