// GraphQL, tRPC and JSON-RPC send several operations in one request, and report a failed one inside a good answer.
import { isRecord, parseJson, parseUrl, type EventOf } from '@reticle/core'

type Request = EventOf<'request'>

const MESSAGE = String.raw`"message"\s*:\s*("(?:[^"\\]|\\.){0,2000}")`
/** In any of tRPC's forms, a streamed batch too. Its codes are JSON-RPC's. */
const TRPC_ERROR = new RegExp(String.raw`"error":\{(?:"json":\{)?${MESSAGE},"code":-32\d{3}`)

function errorOf(answer: unknown): unknown {
  if (!isRecord(answer)) return undefined
  const error = Array.isArray(answer.errors) ? answer.errors[0] : 'jsonrpc' in answer && answer.error
  return isRecord(error) ? error.message : undefined
}

/** The message of the first failed operation in an answer's body. */
export function errorIn(body: string): string | undefined {
  if (!/"errors?"\s*:\s*[[{]/.test(body)) return undefined
  const messages = [parseJson(TRPC_ERROR.exec(body)?.[1] ?? ''), ...[parseJson(body)].flat().map(errorOf)]
  return messages.find((message) => typeof message === 'string')
}

function isOperation(item: unknown): boolean {
  return isRecord(item) && ['query', 'operationName', 'extensions', 'jsonrpc'].some((key) => key in item)
}

interface Part {
  url: string
  /** Undefined when the batch's own body was not read. */
  requestBody?: string
  /** JSON-RPC answers in any order. */
  id?: unknown
}

/** Such as `/api/trpc/a,b?batch=1`, with the inputs by number in the body or the query. */
function trpcParts({ url, method, requestBody }: Request): Part[] {
  const address = url.includes('batch=1') ? parseUrl(url) : undefined
  if (address?.searchParams.get('batch') !== '1') return []
  const sent = method === 'GET' ? (address.searchParams.get('input') ?? '') : requestBody
  const inputs = parseJson(sent ?? '')
  const cut = address.pathname.lastIndexOf('/') + 1
  return address.pathname
    .slice(cut)
    .split(/,|%2C/i)
    .map((name, index) => ({
      url: address.origin + address.pathname.slice(0, cut) + name + address.search,
      requestBody:
        sent === undefined ? undefined : (JSON.stringify(isRecord(inputs) ? inputs[index] : undefined) ?? ''),
    }))
}

/** The operations in a body that is a list of them. */
export function batchIn(body: string | undefined): Record<string, unknown>[] {
  const items = body && /^\s*\[/.test(body) ? parseJson(body) : undefined
  return Array.isArray(items) && items.every(isOperation) ? items : []
}

function listParts({ url, requestBody }: Request): Part[] {
  return batchIn(requestBody).map((item) => ({
    url,
    requestBody: JSON.stringify(item),
    id: item.jsonrpc && item.id,
  }))
}

/** Each operation of a batch, as if it had been a request of its own. Empty for any other request. */
export function operationsOf<Given extends Request>(request: Given): Given[] {
  const parts = [...trpcParts(request), ...listParts(request)]
  const answers = parts.length ? parseJson(request.responseBody ?? '') : undefined
  return parts.map(({ id, ...part }, index) => {
    if (!Array.isArray(answers)) return { ...request, ...part, responseBody: undefined, bodyError: undefined }
    const answer = id === undefined ? answers[index] : answers.find((each) => each?.id === id)
    const responseBody = JSON.stringify(answer) ?? ''
    // 207 only says that the operations ended differently.
    const status =
      request.status === 207 ? Number(/"httpStatus":(\d{3})/.exec(responseBody)?.[1] ?? 200) : request.status
    return { ...request, ...part, status, responseBody, bodyError: errorIn(responseBody) }
  })
}
