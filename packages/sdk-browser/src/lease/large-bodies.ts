import { LIMITS } from '@reticle/core/page'
import { intercept } from '../activity/intercept.js'

function asBlob(body: unknown): Blob | undefined {
  const isBytes = body instanceof ArrayBuffer || ArrayBuffer.isView(body)
  return isBytes && body.byteLength > LIMITS.pageMessageBytes ? new Blob([body as BufferSource]) : undefined
}

/**
 * The browser reports a body of bytes as text that is several times as long, which ends a remote browser's server.
 * A blob of the same bytes makes the same request, and is not reported.
 */
export function sendLargeBodiesAsBlobs(): void {
  intercept(window, 'fetch', (proceed, [input, options]) => {
    const body = asBlob((options as RequestInit | undefined)?.body)
    return proceed(body && [input, Object.create(options as object, { body: { value: body } })])
  })
  intercept(XMLHttpRequest.prototype, 'send', (proceed, [given]) => {
    const body = asBlob(given)
    return proceed(body && [body])
  })
}
