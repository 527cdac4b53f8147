// All that Reticle reaches for inside Playwright, whose version is pinned for it. `tests/neighbours` holds it true.
import type { EventEmitter } from 'node:events'
import type { Viewport } from '@reticle/core'
import type { Browser, BrowserContext, ConsoleMessage, Dialog, Frame, Page, Request } from 'playwright-core'

/** Playwright's end of a launched browser's pipe. */
export interface PipeTransport {
  /** Takes each chunk that is read. */
  _dispatch(chunk: Buffer): void
  /** The start of a message whose end has yet to come. */
  _pendingBuffers: Buffer[]
  send(message: { id: number; method: string; params?: object; sessionId?: string }): void
  onmessage?(message: object): void
}

interface Dispatcher<Inner> {
  _object: Inner
  _dispose(): void
}

interface InnerConnection {
  _dispatcherByGuid: Map<string, Dispatcher<unknown>>
  /** One for each call that has not been answered. */
  _activeProgressControllers: Map<number, { controller?: { metadata: { objectId?: string } } }>
  abortControllersForGuids(guids: Set<string>, error: Error): Promise<void>
}

interface Outer {
  _guid: string
  _connection: {
    _objects: Map<string, unknown>
    toImpl?(connection: unknown): InnerConnection
  }
}

/** Undefined once it has been disposed of, and in a remote browser, whose server holds it. */
function dispatcherOf<Inner>(object: object): Dispatcher<Inner> | undefined {
  const { _connection: connection, _guid: guid } = object as Outer
  return connection.toImpl?.(connection)._dispatcherByGuid.get(guid) as Dispatcher<Inner> | undefined
}

/** The object of Playwright's public API that stands for an inner one, once that has been announced. */
function outerOf<Public>(context: object, inner: { guid: string } | null): Public | undefined {
  return (context as Outer)._connection._objects.get(inner?.guid ?? '') as Public | undefined
}

export function transportOf(browser: Browser): PipeTransport | undefined {
  return dispatcherOf<{ _connection: { _transport: PipeTransport } }>(browser)?._object._connection._transport
}

export function contextIdOf(context: BrowserContext): string | undefined {
  return dispatcherOf<{ _browserContextId: string }>(context)?._object._browserContextId
}

interface InnerBrowser extends EventEmitter<{
  context: [{ fetchRequest: RequestContext }]
  disconnected: []
}> {
  isConnected(): boolean
}

interface RequestContext {
  _context?: { _browser: InnerBrowser; browserClosed(): void }
  constructor: { allInstances: Set<RequestContext> }
}

/** Time for the calls that do end by themselves, such as a close that is still removing files. */
const STRANDED_MS = 10_000

/** Such as a `newPage` whose browser died before the page's process had started. */
function endStrandedCalls(browser: object): void {
  const { _connection: outer } = browser as Outer
  const connection = outer.toImpl?.(outer)
  if (!connection) return
  const stranded = [...connection._activeProgressControllers.values()]
    .flatMap(({ controller }) => controller?.metadata.objectId ?? [])
    .filter((guid) => !connection._dispatcherByGuid.has(guid))
  const end = (): void =>
    void connection.abortControllersForGuids(new Set(stranded), new Error('The browser has been closed.'))
  setTimeout(end, STRANDED_MS).unref()
}

/**
 * When a browser dies, Playwright never ends some of its calls, nor closes a context that is half made or half
 * closed. Each would keep that browser and all of its pages in memory.
 */
export function forgetWhenGone(browser: Browser): Browser {
  const inner = dispatcherOf<InnerBrowser>(browser)?._object
  browser.once('disconnected', () => endStrandedCalls(browser))
  inner?.once('context', ({ fetchRequest }) => {
    // Only the list of request clients still leads to such a context.
    const listed = fetchRequest.constructor.allInstances
    inner.once('disconnected', () => {
      for (const { _context: context } of listed)
        if (context && !context._browser.isConnected()) context.browserClosed()
    })
  })
  return browser
}

interface Binding {
  playwrightFunction(source: { frame: { guid: string } }, text: unknown): unknown
}

/**
 * Exposes a binding whose calls get no answer. Playwright's own answer is a script run in the page and a handle that
 * is never freed, which cost many times what the message does.
 */
export async function exposeOneWay(
  context: BrowserContext,
  name: string,
  onMessage: (frame: Frame, text: unknown) => void,
): Promise<void> {
  await context.exposeBinding(name, ({ frame }, text: unknown) => onMessage(frame, text))
  const binding = dispatcherOf<{ _pageBindings: Map<string, Binding> }>(context)?._object._pageBindings.get(
    name,
  )
  if (!binding) return
  const answering = binding.playwrightFunction
  binding.playwrightFunction = (source, text) => {
    const frame = outerOf<Frame>(context, source.frame)
    if (!frame) return answering(source, text)
    // Playwright's events take one turn to arrive, and this keeps its place among them.
    setImmediate(onMessage, frame, text)
    return new Promise(() => {})
  }
}

/** Playwright keeps the latest 10,000 requests with both their bodies. Nothing more can be asked of this one. */
export function forgetRequest(request: Request): void {
  const dispatcher = dispatcherOf<{ frame(): { _page: { _networkRequests: unknown[] } } | null }>(request)
  const latest = dispatcher?._object.frame()?._page._networkRequests ?? []
  const index = latest.indexOf(dispatcher?._object)
  if (index >= 0) latest.splice(index, 1)
  dispatcher?._dispose()
}

/** What is read of a logged line. Its values print as their previews. */
export type ConsoleLine = Pick<ConsoleMessage, 'type' | 'text' | 'location'> & { args(): object[] }

interface InnerLine extends ConsoleLine {
  page(): { guid: string; clearConsoleMessages(): void } | null
}

/**
 * Like the `console` event, without a handle for each logged value, which is most of what a line costs.
 * False in a remote browser, where nothing is listened to.
 */
export function onConsoleLine(
  context: BrowserContext,
  listener: (line: ConsoleLine, page?: Page) => void,
): boolean {
  const inner = dispatcherOf<EventEmitter<{ console: [InnerLine] }>>(context)?._object
  inner?.on('console', (line) =>
    setImmediate(() => {
      // Playwright would keep each page's latest 200.
      line.page()?.clearConsoleMessages()
      listener(line, outerOf<Page>(context, line.page()))
    }),
  )
  return inner !== undefined
}

interface PageSession {
  _client: { send(method: string, params?: Record<string, unknown>): Promise<unknown> }
  /** The size and scale that the page was last given. */
  _metricsOverride?: object
}

interface InnerPage {
  clearPageErrors(): void
  emulatedSize(): { screen: Viewport } | undefined
  _setEmulatedSize(size: { viewport: Viewport; screen: Viewport }): void
  delegate: {
    updateEmulatedViewportSize(): Promise<void>
    _mainFrameSession: PageSession
    takeScreenshot(...inputs: unknown[]): Promise<Buffer>
  }
}

/** Undefined in a remote browser. */
export function screenOf(page: Page): Viewport | undefined {
  return dispatcherOf<InnerPage>(page)?._object.emulatedSize()?.screen
}

/** Like `setViewportSize`, which always gives the screen the viewport's size. So does this in a remote browser. */
export function setSizes(page: Page, viewport: Viewport, screen?: Viewport): Promise<void> {
  const inner = dispatcherOf<InnerPage>(page)?._object
  if (!inner || !screen) return page.setViewportSize(viewport)
  Object.assign(page, { _viewportSize: viewport })
  inner._setEmulatedSize({ viewport, screen })
  return inner.delegate.updateEmulatedViewportSize()
}

/** The place of `fitsViewport` among the inputs of `takeScreenshot`. */
const FITS_VIEWPORT = 5
const guarded = new WeakSet<Page>()

/**
 * After a screenshot, Chromium gives the page's view its size back. If the page has just died there is no view, and
 * the whole browser crashes. It skips that step for a view that had no size, so the size is taken and restored here.
 * Each is taken as if it reached past the viewport, or it would come out blank at times. A remote browser is left as is.
 */
export function guardScreenshots(page: Page): void {
  const delegate = dispatcherOf<InnerPage>(page)?._object.delegate
  if (!delegate || guarded.has(page)) return
  guarded.add(page)
  const take = delegate.takeScreenshot.bind(delegate)
  delegate.takeScreenshot = (...inputs) => take(...inputs.fill(false, FITS_VIEWPORT, FITS_VIEWPORT + 1))
  const session = delegate._mainFrameSession
  const send = session._client.send.bind(session._client)
  session._client.send = (method, params) => {
    if (!params?.captureBeyondViewport || !session._metricsOverride) return send(method, params)
    // The screenshot reports a page that is gone.
    send('Emulation.setVisibleSize', { width: 0, height: 0 }).catch(() => {})
    return send(method, params).finally(() =>
      send('Emulation.setDeviceMetricsOverride', { ...session._metricsOverride, dontSetVisibleSize: false }),
    )
  }
}

/** Playwright keeps each page's latest 200. */
export function forgetErrors(page: Page): void {
  dispatcherOf<InnerPage>(page)?._object.clearPageErrors()
}

export function forgetDialog(dialog: Dialog): void {
  dispatcherOf(dialog)?._dispose()
}
