import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import {
  CONDITIONS_GLOBAL,
  LIMITS,
  MOCK_BINDING,
  parseJson,
  parseUrl,
  ReticleError,
  type Mock,
  type MswAnswer,
} from '@reticle/core'
import type { BrowserContext, Request, Response, Route } from 'playwright-core'
import * as z from 'zod'
import { bodyDifference } from '../../session/json-match.js'
import { batchIn } from '../../session/operations.js'
import { matchesUrl } from '../../session/url-pattern.js'
import type { ContextConditions } from './conditions.js'

const LONGEST_DELAY_MS = 2 ** 31 - 1
const PRECEDE_MSW = `window.${CONDITIONS_GLOBAL}?.precedeMsw()`

/** A request, as far as a mock reads it. `body` is left out when it could not be read. */
const askedSchema = z.object({
  url: z.string(),
  method: z.string(),
  body: z.string().optional(),
  contentType: z.string().optional(),
})
type Asked = z.infer<typeof askedSchema>

/** What the mocks make of one request. */
interface Ruling {
  mock: Mock
  /** For a batch that is answered in part: each operation, with its answer if a mock gives one. */
  parts?: { operation: unknown; answer?: unknown }[]
}

function askedOf(request: Request): Asked {
  const method = request.method()
  const contentType = request.headers()['content-type']
  return {
    url: request.url(),
    method,
    contentType,
    body: request.postData() ?? (contentType && method !== 'GET' ? undefined : ''),
  }
}

function contentOf(body: unknown): { body?: string; contentType?: string } {
  if (body === undefined) return {}
  if (typeof body !== 'string') return { body: JSON.stringify(body), contentType: 'application/json' }
  return { body, contentType: `text/${body.trimStart().startsWith('<') ? 'html' : 'plain'}; charset=utf-8` }
}

/** A GET carries a GraphQL operation in its query, with the variables as JSON. */
function sentIn({ url, method, body }: Asked): string | undefined {
  if (method !== 'GET') return body
  const fields = [...(parseUrl(url)?.searchParams ?? [])]
  const decoded = fields.map(([name, value]) => [
    name,
    value.startsWith('{') ? (parseJson(value) ?? value) : value,
  ])
  return JSON.stringify(Object.fromEntries(decoded))
}

function isAddressed({ url, method }: Mock, asked: Asked): boolean {
  return matchesUrl(url, asked.url) && (method?.toUpperCase() ?? asked.method) === asked.method
}

function isMeant(mock: Mock, asked: Asked): boolean {
  if (!isAddressed(mock, asked)) return false
  if (mock.request === undefined) return true
  const sent = sentIn(asked)
  return sent !== undefined && !bodyDifference(mock.request, sent, asked.contentType)
}

function hasAnswer({ status, body }: Mock): boolean {
  return status !== undefined || body !== undefined
}

function waitOut({ delayMs }: Mock): Promise<void> | undefined {
  return delayMs ? sleep(Math.min(delayMs, LONGEST_DELAY_MS), undefined, { ref: false }) : undefined
}

/** The server gets only the operations that no mock answers. */
async function answerInPart(route: Route, parts: NonNullable<Ruling['parts']>): Promise<void> {
  const rest = parts.filter(({ answer }) => answer === undefined).map(({ operation }) => operation)
  const response = await route.fetch({ postData: JSON.stringify(rest), timeout: 0 }).catch(() => undefined)
  if (!response) return route.abort('failed')
  const real = parseJson(await response.text())
  const json = Array.isArray(real) ? parts.map(({ answer }) => answer ?? real.shift()) : undefined
  await route.fulfill({ response, json })
  await response.dispose()
}

/** The mocks of one context: its tabs and its workers. The latest that matches a request applies. */
class Mocks {
  readonly warnings = new Set<string>()
  readonly #context: BrowserContext
  readonly #conditions: ContextConditions
  #mocks: Mock[] = []
  #starting?: Promise<unknown>
  /** How many requests each mock has answered on behalf of a service worker, which passes them on to the page. */
  readonly #answeredForWorker = new WeakMap<Mock, number>()
  /** Requests that have had their delay on the way to Mock Service Worker, which may yet send them to the network. */
  readonly #delayed = new Set<string>()

  constructor(context: BrowserContext, conditions: ContextConditions) {
    this.#conditions = conditions
    this.#context = context
    context.on('response', (response) => this.#noteServiceWorker(response))
  }

  async add(mock: Mock): Promise<void> {
    const others = this.#mocks.filter(
      ({ url, method, request }) =>
        url !== mock.url || method !== mock.method || !isDeepStrictEqual(request, mock.request),
    )
    if (others.length >= LIMITS.mocks) {
      throw new ReticleError('LIMIT_EXCEEDED', `A lease holds at most ${LIMITS.mocks} mocks.`, 'Use a glob.')
    }
    this.#mocks = [...others, mock]
    // Routing slows every request and turns the browser's cache off, so it begins with the first mock.
    await (this.#starting ??= Promise.all([this.#route(), this.#precedeMsw()]))
  }

  #route(): Promise<unknown> {
    return this.#context.route(
      (url) => this.#mocks.some((candidate) => matchesUrl(candidate.url, url.href)),
      // Answering fails only when the page has dropped the request or has gone.
      (route) => this.#answer(route).catch(() => {}),
    )
  }

  async #precedeMsw(): Promise<void> {
    const context = this.#context
    await context.exposeBinding(MOCK_BINDING, (_source, asked: unknown) =>
      this.#answerMsw(askedSchema.parse(asked)),
    )
    await context.addInitScript(PRECEDE_MSW)
    // A frame that goes meanwhile gets the init script in its next document.
    const frames = context.pages().flatMap((page) => page.frames().filter((frame) => frame.url() !== ''))
    await Promise.allSettled(frames.map((frame) => frame.evaluate(PRECEDE_MSW)))
  }

  #rulingOn(asked: Asked): Ruling | undefined {
    const mockFor = (request: Asked): Mock | undefined =>
      this.#mocks.findLast((mock) => isMeant(mock, request))
    const picking = this.#mocks.find((mock) => mock.request !== undefined && isAddressed(mock, asked))
    if (picking && sentIn(asked) === undefined)
      this.warnings.add(`A body sent to ${picking.url} could not be read, so no mock picked it by "request".`)

    const operations = picking && !Array.isArray(picking.request) ? batchIn(asked.body) : []
    const mocks = operations.map((operation) => mockFor({ ...asked, body: JSON.stringify(operation) }))
    const picked = mocks.map((mock) => (mock?.request === undefined ? undefined : mock))
    const mock =
      picked.find((each) => each && (hasAnswer(each) || each.abort || each.delayMs)) ?? mockFor(asked)
    if (!mock || !picked.includes(mock) || mock.body === undefined) return mock && { mock }
    return { mock, parts: operations.map((operation, index) => ({ operation, answer: picked[index]?.body })) }
  }

  #countForWorker(mock: Mock, more: number): void {
    this.#answeredForWorker.set(mock, (this.#answeredForWorker.get(mock) ?? 0) + more)
  }

  async #answer(route: Route): Promise<void> {
    const asked = askedOf(route.request())
    const { mock, parts } = this.#rulingOn(asked) ?? {}
    const isWorkers = route.request().serviceWorker() !== null
    if (!mock || (isWorkers && this.#delayed.has(asked.url) && !parts)) return route.fallback()
    if (isWorkers) this.#countForWorker(mock, 1)
    await waitOut(mock)
    if (mock.abort) return route.abort('failed')
    if (!hasAnswer(mock)) return route.fallback()
    if (parts?.some(({ answer }) => answer === undefined)) {
      // The rest is sent from outside the browser, where its being offline stops nothing.
      return this.#conditions.isOffline ? route.abort('internetdisconnected') : answerInPart(route, parts)
    }
    const body = parts?.map(({ answer }) => answer) ?? mock.body
    return route.fulfill({ status: mock.status ?? 200, ...contentOf(body) })
  }

  async #answerMsw(asked: Asked): Promise<MswAnswer> {
    const { mock, parts } = this.#rulingOn(asked) ?? {}
    this.#delayed.delete(asked.url)
    if (!mock || parts?.some(({ answer }) => answer === undefined)) return null
    if (!mock.abort) this.#countForWorker(mock, 1)
    await waitOut(mock)
    if (mock.abort) return { status: 0 }
    if (hasAnswer(mock))
      return { status: mock.status ?? 200, ...contentOf(parts?.map(({ answer }) => answer) ?? mock.body) }
    if (this.#delayed.size < LIMITS.mocks) this.#delayed.add(asked.url)
    return null
  }

  #noteServiceWorker(response: Response): void {
    const mock = response.fromServiceWorker() ? this.#rulingOn(askedOf(response.request()))?.mock : undefined
    if (!mock) return
    if (this.#answeredForWorker.get(mock)) this.#countForWorker(mock, -1)
    else this.warnings.add(`The app's service worker answered ${mock.url} first, so the mock did not apply.`)
  }
}

const byContext = new WeakMap<BrowserContext, Mocks>()

export function addMock(context: BrowserContext, conditions: ContextConditions, mock: Mock): Promise<void> {
  const mocks = byContext.get(context) ?? new Mocks(context, conditions)
  byContext.set(context, mocks)
  return mocks.add(mock)
}

export function takeMockWarnings(context: BrowserContext): string[] {
  const warnings = byContext.get(context)?.warnings
  const taken = [...(warnings ?? [])]
  warnings?.clear()
  return taken
}
