// Sockets, feeds, workers, channels and frames: whatever the page talks to without a request for each answer.
import { DEV_GREETING, DEV_SOCKET } from '@reticle/core/page'
import { loopOf, type Activity, type Loop, type Work } from './activity.js'
import { intercept, onConstruct } from './intercept.js'
import { SOURCES, type Rule } from './sources.js'

/** A peer that has sent this many messages unasked since the last input is a feed. */
const FEED_MESSAGES = 3
const EXCHANGES_KEPT = 100
const FEED: Loop = { since: -Infinity, isNew: false, open: Infinity }
const DEV_BUILD = /"(?:type|action)":"(?:(building|invalid)|built|sync|ok|still-ok|errors|warnings)"/

/** The other end of a connection, as far as this page can tell what it still owes. */
class Peer {
  readonly #activity: Activity
  readonly #what: string
  readonly #exchanges: Work[]
  #connection?: Work
  #exchange?: Work
  #heard?: Work
  #owed = 0
  #hasAsked = false
  #unasked = { inputs: 0, count: 0 }

  constructor(activity: Activity, what: string, exchanges: Work[]) {
    this.#activity = activity
    this.#what = what
    this.#exchanges = exchanges
  }

  get isConnected(): boolean {
    return this.#connection !== undefined && this.#activity.open.has(this.#connection)
  }

  connect(): this {
    this.#connection ??= this.#activity.begin(this.#activity.create('connection', { what: this.#what }))
    return this
  }

  /** The page has sent something. What it says in answer to this peer, or while it loads, needs no reply. */
  ask(needsReply = true): void {
    const activity = this.#activity
    const work = activity.create('reply', { what: `a reply from ${this.#what}` })
    if (loopOf(work) || !work.afterInput) return
    if (!this.#isWaiting()) this.#owed = 0
    else if (!needsReply && this.#exchange?.source !== 'reply') return
    if (needsReply && !(this.#heard && activity.cause === this.#heard)) this.#owed++
    this.#hasAsked = this.#owed > 0
    if (this.#hasAsked) work.source = 'message'
    activity.end(this.#exchange)
    this.#exchange = activity.begin(work)
    if (this.#exchanges.push(work) > EXCHANGES_KEPT) activity.end(this.#exchanges.shift())
  }

  /** A message has come, and the app's handlers are about to run. */
  hear(): void {
    const activity = this.#activity
    const exchange = this.#isWaiting() ? this.#exchange : undefined
    const { inputs } = activity
    const count = (this.#unasked.inputs === inputs ? this.#unasked.count : 0) + Number(!this.#owed)
    this.#unasked = { inputs, count }
    this.#owed = Math.max(0, this.#owed - 1)
    const isFeed = count > FEED_MESSAGES
    if (this.#exchange?.source === 'message' && !this.#owed) this.#exchange.source = 'reply'
    if (exchange && isFeed && this.#hasAsked) exchange.source = 'feedReply'
    if (exchange) activity.answers++
    const loop = isFeed ? FEED : undefined
    activity.enter((this.#heard = activity.create('reply', { loop, afterAnswer: true }, exchange)))
  }

  close(): void {
    this.#activity.end(this.#connection)
    this.#activity.end(this.#exchange)
  }

  #isWaiting(): boolean {
    const exchange = this.#exchange
    const rule: Rule | undefined = exchange && SOURCES[exchange.source]
    return exchange !== undefined && this.#activity.now() - exchange.at < (rule?.limitMs ?? 0)
  }
}

export class Peers {
  readonly #activity: Activity
  readonly #known = new WeakMap<object, Peer>()
  readonly #exchanges: Work[] = []

  constructor(activity: Activity) {
    this.#activity = activity
  }

  /** One that was made before tracking began is first met when the page sends to it. */
  of(target: object, what: string, isListenedTo = true): Peer {
    const known = this.#known.get(target)
    if (known) return known
    const peer = new Peer(this.#activity, what, this.#exchanges)
    this.#known.set(target, peer)
    if (isListenedTo) {
      ;(target as EventTarget).addEventListener('message', () => this.#known.get(target)?.hear(), true)
    }
    return peer
  }

  find(target: object): Peer | undefined {
    return this.#known.get(target)
  }

  /** What comes from `target` is from now on heard as coming from `peer`. */
  join(target: EventTarget, peer: Peer): void {
    this.of(target, '')
    this.#known.set(target, peer)
  }
}

function trackSockets(activity: Activity, peers: Peers): void {
  const devSockets = new WeakSet<object>()
  const open = new Set<Peer>()
  let edit: Work | undefined
  const isDev = (socket: WebSocket | EventSource, protocol: unknown = ''): boolean =>
    devSockets.has(socket) ||
    DEV_SOCKET.test(String(protocol)) ||
    DEV_SOCKET.test(socket.url.replace(/\?.*/, ''))
  const nameOf = ({ url }: WebSocket | EventSource): string =>
    `the socket ${url.replace(/^\w+:..[^/]*|\?.*/g, '')}`

  function onDevMessage(data: unknown): void {
    const build = DEV_BUILD.exec(String(data).slice(0, 200))
    // Vite announces no build: its update is followed at once by requests, which are seen as such.
    const news = activity.create('edit')
    if (build) activity.end(edit)
    if (build?.[1]) edit = activity.begin(news)
  }

  function watch(socket: WebSocket | EventSource, [, protocol]: unknown[]): void {
    if (isDev(socket, protocol)) devSockets.add(socket)
    const peer = devSockets.has(socket) ? undefined : peers.of(socket, nameOf(socket), false).connect()
    for (const earlier of open) if (!earlier.isConnected) open.delete(earlier)
    if (peer) open.add(peer)
    peer?.ask(false)
    const target: EventTarget = socket
    target.addEventListener('message', (event) => {
      const { data } = event as MessageEvent<unknown>
      if (typeof data === 'string' && DEV_GREETING.test(data)) {
        devSockets.add(socket)
        peer?.close()
      }
      if (devSockets.has(socket)) onDevMessage(data)
      else peer?.hear()
    })
    for (const type of ['close', 'error']) {
      target.addEventListener(type, () => socket.readyState === socket.CLOSED && peer?.close())
    }
  }

  // A server may accept a write, and push its real answer.
  activity.onEnd.add((work) => {
    if (!work.request || work.request.method === 'GET' || !work.afterInput || loopOf(work)) return
    for (const peer of open) if (peer.isConnected) peer.ask(false)
  })
  onConstruct('WebSocket', watch)
  onConstruct('EventSource', watch)
  intercept(WebSocket.prototype, 'send', (proceed, _args, socket) => {
    const result = proceed()
    if (socket.readyState === socket.OPEN && !isDev(socket, socket.protocol))
      peers.of(socket, nameOf(socket)).ask()
    return result
  })
}

function trackWorkersAndChannels(activity: Activity, peers: Peers): void {
  const otherEnds = new WeakMap<object, MessagePort>()
  const started = new WeakSet<object>()
  const isListenedTo = (port: MessagePort): boolean => port.onmessage !== null || started.has(port)

  /** A port that goes with a message is where its reply is to come. */
  function replyPorts([, options]: unknown[]): MessagePort[] {
    const given: unknown = Array.isArray(options)
      ? options
      : (options as StructuredSerializeOptions)?.transfer
    return Array.isArray(given) ? given.flatMap((item) => otherEnds.get(item) ?? []) : []
  }

  function ask(peer: Peer, args: unknown[], needsReply = true): void {
    for (const kept of replyPorts(args)) peers.join(kept, peer)
    peer.ask(needsReply)
  }

  onConstruct<Worker>('Worker', (worker) => peers.of(worker, 'a worker').connect().ask(false))
  onConstruct<SharedWorker>('SharedWorker', ({ port }) => peers.of(port, 'a worker').connect())
  for (const name of ['BroadcastChannel', 'RTCPeerConnection', 'AudioContext']) {
    onConstruct<EventTarget>(name, (channel) => peers.of(channel, 'a channel').connect())
  }
  onConstruct<MessageChannel>('MessageChannel', ({ port1, port2 }) => {
    otherEnds.set(port1, port2).set(port2, port1)
  })

  intercept(Worker.prototype, 'postMessage', (proceed, args, worker) => {
    ask(peers.of(worker, 'a worker'), args)
    return proceed()
  })
  intercept(globalThis.ServiceWorker?.prototype, 'postMessage', (proceed, args) => {
    ask(peers.of(navigator.serviceWorker, 'the service worker'), args, false)
    return proceed()
  })
  intercept(BroadcastChannel.prototype, 'postMessage', (proceed, args, channel) => {
    ask(peers.of(channel, 'a channel'), args, false)
    return proceed()
  })
  intercept(MessagePort.prototype, 'start', (proceed, _args, port) => (started.add(port), proceed()))
  intercept(MessagePort.prototype, 'postMessage', (proceed, args, port) => {
    const other = otherEnds.get(port)
    // Within the page it is the next task, which every reading lets run. A port that was handed in is answered on.
    const isAway = other && !isListenedTo(other)
    const peer = peers.find(port)
    if (peer) ask(peer, args)
    else activity.seq++
    // No reply is owed where nothing listens for one, as when a library only tries what a channel can carry.
    if (!peer && isAway)
      queueMicrotask(
        () => (isListenedTo(port) || replyPorts(args).length > 0) && ask(peers.of(port, 'a channel'), args),
      )
    return proceed()
  })

  // A message to another window cannot be seen leaving, so it is followed in the window where it arrives.
  addEventListener(
    'message',
    ({ source }) =>
      source && source !== window ? peers.of(source, 'a frame', false).hear() : activity.seq++,
    true,
  )
}

export function trackMessages(activity: Activity, peers: Peers): void {
  trackSockets(activity, peers)
  trackWorkersAndChannels(activity, peers)
  const closable = [WebSocket, EventSource, BroadcastChannel, MessagePort, globalThis.RTCPeerConnection]
  const close = (proceed: () => unknown, _args: unknown[], self: object): unknown => {
    peers.find(self)?.close()
    return proceed()
  }
  for (const kind of closable) intercept<{ close(): void }>(kind?.prototype, 'close', close)
  intercept(Worker.prototype, 'terminate', close)
}
