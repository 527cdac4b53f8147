import type { Page, Request } from 'playwright-core'
import { withoutStamp } from '../../session/lease-stamp.js'

/** The request for a tab's next document, while it is unanswered. The old page is then as good as gone. */
class Loading {
  #request?: Request
  #arrival = Promise.resolve()
  #arrive = (): void => {}

  constructor(page: Page) {
    page.on('request', (request) => {
      if (!request.isNavigationRequest() || request.serviceWorker() || request.frame() !== page.mainFrame())
        return
      if (!this.#request) this.#arrival = new Promise((resolve) => (this.#arrive = resolve))
      this.#request = request
    })
    page.on('response', (response) => {
      const isRedirect = Math.floor(response.status() / 100) === 3 && response.headers().location
      if (!isRedirect) this.#end(response.request())
    })
    page.on('requestfailed', (request) => this.#end(request))
    page.on('close', () => this.#end(this.#request))
  }

  get url(): string | undefined {
    return this.#request && withoutStamp(this.#request.url())
  }

  get arrival(): Promise<void> {
    return this.#arrival
  }

  #end(request: Request | undefined): void {
    if (request !== this.#request) return
    this.#request = undefined
    this.#arrive()
  }
}

const watched = new WeakMap<Page, Loading>()

export function loadingOf(page: Page): Loading {
  const loading = watched.get(page) ?? new Loading(page)
  watched.set(page, loading)
  return loading
}
