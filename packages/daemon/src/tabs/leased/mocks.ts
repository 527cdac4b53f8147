import { setTimeout as sleep } from 'node:timers/promises'
import { LIMITS, ReticleError, type Mock } from '@reticle/core'
import type { BrowserContext, Request, Response, Route } from 'playwright-core'
import { matchesUrl } from '../../session/url-pattern.js'

const LONGEST_DELAY_MS = 2 ** 31 - 1

function contentOf(body: unknown): { body?: string; contentType?: string } {
  if (body === undefined) return {}
  if (typeof body !== 'string') return { body: JSON.stringify(body), contentType: 'application/json' }
  return { body, contentType: `text/${body.trimStart().startsWith('<') ? 'html' : 'plain'}; charset=utf-8` }
}

/** The mocks of one lease, its popups and its workers. The latest that matches a request applies. */
class Mocks {
  readonly warnings = new Set<string>()
  readonly #context: BrowserContext
  #mocks: Mock[] = []
  #routing?: Promise<unknown>
  /** How many of the service worker's own requests each mock has answered, for it to pass on to the page. */
  readonly #answeredForWorker = new WeakMap<Mock, number>()

  constructor(context: BrowserContext) {
    this.#context = context
    context.on('response', (response) => this.#noteServiceWorker(response))
  }

  async add(mock: Mock): Promise<void> {
    const others = this.#mocks.filter(({ url, method }) => url !== mock.url || method !== mock.method)
    if (others.length >= LIMITS.mocks) {
      throw new ReticleError('LIMIT_EXCEEDED', `A lease holds at most ${LIMITS.mocks} mocks.`, 'Use a glob.')
    }
    this.#mocks = [...others, mock]
    // Routing slows every request and turns the browser's cache off, so it begins with the first mock.
    await (this.#routing ??= this.#context.route(
      (url) => this.#mocks.some((candidate) => matchesUrl(candidate.url, url.href)),
      // Answering fails only when the page has dropped the request or has gone.
      (route) => this.#answer(route).catch(() => {}),
    ))
  }

  #mockFor(request: Request): Mock | undefined {
    return this.#mocks.findLast(
      ({ url, method }) =>
        matchesUrl(url, request.url()) && (method?.toUpperCase() ?? request.method()) === request.method(),
    )
  }

  async #answer(route: Route): Promise<void> {
    const mock = this.#mockFor(route.request())
    if (!mock) return route.fallback()
    if (route.request().serviceWorker())
      this.#answeredForWorker.set(mock, (this.#answeredForWorker.get(mock) ?? 0) + 1)
    if (mock.delayMs) await sleep(Math.min(mock.delayMs, LONGEST_DELAY_MS), undefined, { ref: false })
    if (mock.abort) return route.abort('failed')
    if (mock.status === undefined && mock.body === undefined) return route.fallback()
    return route.fulfill({ status: mock.status ?? 200, ...contentOf(mock.body) })
  }

  #noteServiceWorker(response: Response): void {
    const mock = response.fromServiceWorker() ? this.#mockFor(response.request()) : undefined
    if (!mock) return
    const passedOn = this.#answeredForWorker.get(mock) ?? 0
    if (passedOn) this.#answeredForWorker.set(mock, passedOn - 1)
    else this.warnings.add(`The app's service worker answered ${mock.url} first, so the mock did not apply.`)
  }
}

const byContext = new WeakMap<BrowserContext, Mocks>()

export function addMock(context: BrowserContext, mock: Mock): Promise<void> {
  const mocks = byContext.get(context) ?? new Mocks(context)
  byContext.set(context, mocks)
  return mocks.add(mock)
}

export function takeMockWarnings(context: BrowserContext): string[] {
  const warnings = byContext.get(context)?.warnings
  const taken = [...(warnings ?? [])]
  warnings?.clear()
  return taken
}
