// Mock Service Worker's worker hands each request to the page, whose handlers answer it. It never reaches the network.
import type { MswAnswer, MswRequest } from '@reticle/core'
import { MOCK_BINDING } from '@reticle/core/page'
import { intercept } from '../activity/intercept.js'
import { LONGEST_BODY } from '../page/request-body.js'

interface WorkerMessage {
  type?: string
  payload?: {
    id?: string
    url?: string
    method?: string
    headers?: Record<string, string>
    body?: ArrayBuffer | string
    requestId?: string
    request?: { id?: string }
  }
}

function textOf(body: ArrayBuffer | string = ''): string | undefined {
  if (typeof body === 'string') return body
  return body.byteLength > LONGEST_BODY ? undefined : new TextDecoder().decode(body)
}

/**
 * Returns what puts the lease's mocks ahead of the app's handlers, which then do not hear of a request that a mock has
 * answered. Here listeners run in the order they were added, capturing or not, so ours goes in with the app's first.
 */
export function standBeforeMsw(): () => void {
  let isOn = false
  const answered = new Set<unknown>()

  async function offer(
    { data, ports, origin, source }: MessageEvent,
    id: string,
    request: MswRequest,
  ): Promise<void> {
    const ask = Reflect.get(window, MOCK_BINDING) as (request: MswRequest) => Promise<MswAnswer>
    const answer = await ask(request).catch(() => null)
    if (!answer)
      return void navigator.serviceWorker.dispatchEvent(
        new MessageEvent('message', { data, ports: [...ports], origin, source }),
      )
    answered.add(id)
    const { status, contentType } = answer
    const body = [204, 205, 304].includes(status) ? null : (answer.body ?? null)
    const headers = contentType ? { 'content-type': contentType } : {}
    ports[0]?.postMessage({ type: 'MOCK_RESPONSE', data: { status, headers, body } })
  }

  function onMessage(event: MessageEvent<WorkerMessage | null>): void {
    const { type, payload } = event.data ?? {}
    if (!isOn || !event.isTrusted || !payload) return
    const { id, url, method, headers, body, requestId, request } = payload
    if (type === 'REQUEST' && id && url && method && event.ports.length) {
      event.stopImmediatePropagation()
      void offer(event, id, { url, method, body: textOf(body), contentType: headers?.['content-type'] })
    } else if (answered.delete(requestId ?? request?.id)) event.stopImmediatePropagation()
  }

  intercept(globalThis.ServiceWorkerContainer?.prototype, 'addEventListener', (proceed, [type]) => {
    if (type === 'message') proceed([type, onMessage])
    return proceed()
  })
  return () => void (isOn = true)
}
