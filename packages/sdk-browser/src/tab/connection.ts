import type { MessageToTab, TabMessage, TabState } from '@reticle/core'
import { LIMITS, PROTOCOL, VERSION } from '@reticle/core/page'
import { identityOf, pageBridge } from '../page/bridge.js'
import { tabFeed } from '../page/feed.js'
import { dial } from './dial.js'
import { handOver } from './handover.js'
import { randomId } from './random-id.js'
import { answerRequest } from './requests.js'
import { tabStatus, type Trouble } from './status.js'

/** A daemon or dev server that restarts is back within these tries; after them, the panel says what is wrong. */
const QUIET_RETRIES = 4
const LONGEST_RETRY_MS = 4000
/** In characters, each of which can take three bytes. */
const LONGEST_MESSAGE = LIMITS.pageMessageBytes / 3

const STOPPED: Trouble = {
  message: 'The Reticle daemon was stopped.',
  hint: "Start it with `reticle daemon`. An agent's next call starts it too.",
}

/** This tab's end of the page socket. It reconnects for as long as the document lives. */
export class Connection {
  readonly #document = randomId(12)
  readonly #listeners = new Set<(message: MessageToTab) => void>()
  #socket?: WebSocket
  #welcomed = false
  #resume?: string
  #failures = 0
  /** The last daemon said that it was stopping, which explains every dial that fails after it. */
  #stopped = false
  /** Rises with each dial, so that one which has been overtaken can tell. */
  #attempt = 0
  #retry?: number
  #sentState = ''

  constructor() {
    const earlier = handOver('session', () => ({
      resume: this.#resume,
      stopped: this.#stopped,
      paused: tabStatus.get().paused,
    }))
    this.#resume = earlier?.resume
    this.#stopped = earlier?.stopped === true
    tabStatus.set({ paused: earlier?.paused === true })

    const sendState = (): void => this.#sendState()
    tabStatus.subscribe(sendState)
    document.addEventListener('visibilitychange', sendState)
    // Only the Navigation API tells of a pushState, and wrapping `history` would change the app.
    const { navigation } = globalThis as { navigation?: EventTarget }
    if (navigation) navigation.addEventListener('currententrychange', sendState)
    else setInterval(sendState, 250)

    addEventListener('pagehide', () => this.#hangUp())
    addEventListener('pageshow', ({ persisted }) => persisted && this.open())
    addEventListener('focus', () => this.#retry !== undefined && this.open())
    let scheduled = false
    tabFeed().onReport = () => {
      if (scheduled) return
      scheduled = true
      queueMicrotask(() => {
        scheduled = false
        this.#sendReports()
      })
    }
  }

  /** Dials now, with the settings as they stand. */
  open(): void {
    this.#hangUp()
    const attempt = this.#attempt
    void dial(pageBridge().settings ?? {}).then((found) => {
      if (attempt !== this.#attempt) return 'close' in found ? found.close() : undefined
      return 'close' in found ? this.#greet(found) : this.#lost(this.#stopped ? STOPPED : found)
    })
  }

  /** False when there is no daemon to send it to. */
  send(message: TabMessage): boolean {
    if (this.#welcomed) this.#socket?.send(JSON.stringify(message))
    return this.#welcomed
  }

  onMessage(listener: (message: MessageToTab) => void): void {
    this.#listeners.add(listener)
  }

  #hangUp(): void {
    this.#attempt++
    clearTimeout(this.#retry)
    if (this.#socket) this.#socket.onclose = this.#socket.onmessage = null
    this.#socket?.close()
    this.#socket = this.#retry = undefined
    this.#welcomed = false
  }

  #state(): TabState {
    const url = location.href.slice(0, LIMITS.flagTextChars)
    const unseen: TabState['unseen'] = window.length ? ['frames'] : []
    if (pageBridge().hasWorker) unseen.push('workers')
    const { paused, writing } = tabStatus.get()
    return { url, visible: !document.hidden, paused: paused || writing, writing: writing && !paused, unseen }
  }

  #greet(socket: WebSocket): void {
    this.#socket = socket
    this.#stopped = false
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(String(data)) as MessageToTab)
    socket.onclose = () => this.#lost()
    const hello: TabMessage = {
      type: 'hello',
      protocol: PROTOCOL,
      version: VERSION,
      identity: identityOf(pageBridge().settings ?? {}),
      state: this.#state(),
      document: this.#document,
      resume: this.#resume,
    }
    this.#sentState = JSON.stringify(hello.state)
    socket.send(JSON.stringify(hello))
  }

  #lost(trouble?: Trouble): void {
    this.#hangUp()
    const { link } = tabStatus.get()
    const mayPass =
      !this.#stopped && (link === 'connected' || link === 'reconnecting') && this.#failures < QUIET_RETRIES
    const idle = { agents: 0, activity: undefined }
    if (mayPass) tabStatus.set({ link: 'reconnecting', ...idle })
    else if (trouble) tabStatus.set({ link: 'offline', trouble, ...idle })
    this.#retry = setTimeout(() => this.open(), Math.min(250 * 2 ** this.#failures++, LONGEST_RETRY_MS))
  }

  #receive(message: MessageToTab): void {
    if (message.type === 'welcome') {
      this.#welcomed = true
      this.#failures = 0
      this.#resume = message.resume
      const { sessionId, projectId } = message
      tabStatus.set({ link: 'connected', trouble: undefined, sessionId, projectId })
      this.#sendReports()
    } else if (message.type === 'stopping') {
      this.#stopped = true
      return this.#lost(STOPPED)
    } else if (message.type === 'refused' && !this.#welcomed) {
      this.#failures = Math.max(this.#failures, QUIET_RETRIES)
      return this.#lost(message.error)
    } else if (message.type === 'flags')
      tabStatus.set({ flags: message.flags, flagProblems: message.problems })
    else if (message.type === 'agents') tabStatus.set({ agents: message.count })
    else if (message.type === 'activity') tabStatus.set({ activity: message.text })
    else if (message.type === 'request') void this.#answer(message)
    for (const listener of this.#listeners) listener(message)
  }

  async #answer({ id, method, input }: Extract<MessageToTab, { type: 'request' }>): Promise<void> {
    const socket = this.#socket
    let text: string
    try {
      text = JSON.stringify({ type: 'answer', id, result: await answerRequest(method, input) })
      if (text.length > LONGEST_MESSAGE && new Blob([text]).size > LIMITS.pageMessageBytes) {
        throw new RangeError(`The answer is over ${LIMITS.pageMessageBytes} bytes (pageMessageBytes).`)
      }
    } catch (thrown) {
      const { name, message } = thrown instanceof Error ? thrown : new Error(String(thrown))
      text = JSON.stringify({ type: 'answer', id, error: { name, message } })
    }
    if (socket !== this.#socket) return
    // What led up to an answer reaches the daemon before it.
    this.#sendState()
    this.#sendReports()
    socket?.send(text)
  }

  #sendState(): void {
    const state = this.#state()
    const text = JSON.stringify(state)
    if (text !== this.#sentState && this.send({ type: 'state', state })) this.#sentState = text
  }

  #sendReports(): void {
    const feed = tabFeed()
    let count = feed.reports.length
    while (this.#welcomed && (feed.reports.length || feed.dropped)) {
      const message: TabMessage = {
        type: 'events',
        reports: feed.reports.slice(0, count),
        dropped: feed.dropped,
      }
      const text = JSON.stringify(message)
      if (text.length > LONGEST_MESSAGE && count > 1) {
        count = Math.ceil(count / 2)
        continue
      }
      feed.reports.splice(0, count)
      if (text.length > LONGEST_MESSAGE) feed.dropped++
      else {
        feed.dropped = 0
        this.#socket?.send(text)
      }
    }
  }
}
