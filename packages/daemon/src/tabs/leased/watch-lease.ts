import type { LeaseMessage } from '@reticle/core'
import type { BrowserContext, Frame, Page } from 'playwright-core'
import { abandoned, isOpen } from '../../session/event-rules.js'
import { withoutStamp } from '../../session/lease-stamp.js'
import type { Session } from '../../session/session.js'
import { PageWrites } from './page-writes.js'
import { watchConsole } from './watch-console.js'
import { watchNetwork } from './watch-network.js'
import { SocketWatch } from './watch-sockets.js'

/** Called once for a lease, before its first navigation. `sessionOf` also knows its popups. Returns what takes the pages' messages. */
export function watchLease(
  context: BrowserContext,
  main: Session,
  sessionOf: (page: Page) => Session,
  onFlood: () => void,
): (message: LeaseMessage, frame: Frame) => void {
  const ownerOf = (page: Page | undefined): Session => (page ? sessionOf(page) : main)
  const writes = new PageWrites()
  watchNetwork(context, writes, ownerOf)
  watchConsole(context, ownerOf, onFlood)
  const sockets = new SocketWatch()
  for (const page of context.pages()) sockets.watch(page, sessionOf(page))

  context.on('framenavigated', (frame) => {
    if (frame.parentFrame()) return
    const { events } = sessionOf(frame.page())
    const url = withoutStamp(frame.url())
    if (events.since(0, 'route').at(-1)?.url !== url) events.add({ type: 'route', url })
  })

  context.on('page', (page) => {
    const popup = sessionOf(page)
    sockets.watch(page, popup)
    main.events.add({ type: 'popup', sessionId: popup.id, url: page.url() })
  })

  return (message, frame) => {
    const session = sessionOf(frame.page())
    recordMessage(session, message, frame)
    writes.noteMessage(session, frame, message)
    sockets.noteMessage(session, message)
  }
}

/** No app code has run in the new document yet, so whatever is open and is not its own loading is the old one's. */
function abandonRequests({ events }: Session): void {
  const requests = events.since(0, 'request')
  const loadSeq = requests.findLast(({ resource }) => resource === 'document')?.seq ?? 0
  for (const request of requests.filter(isOpen)) {
    if (request.seq >= loadSeq && request.resource !== 'api') continue
    events.update(request, abandoned(request))
  }
}

function recordMessage(session: Session, message: LeaseMessage, frame: Frame): void {
  if (message.type === 'signal') session.events.add(message)
  if (frame.parentFrame()) return
  if (message.type === 'reload') session.events.add(message)
  if (message.type === 'hello') session.events.touch()
  if (message.type !== 'document') return
  abandonRequests(session)
  session.exits.left(session.events.add({ type: 'load', url: withoutStamp(frame.url()) }).seq)
}
