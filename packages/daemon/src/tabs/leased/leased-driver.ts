import type { Frame, Page } from 'playwright-core'
import type { Deadline } from '../../deadline.js'
import { answeredBy, type Abilities, type Cookie, type Driver, type PageFrame } from '../../session/driver.js'
import { withoutStamp } from '../../session/lease-stamp.js'
import { LeasedControls, type ContextParts, type SessionParts } from './leased-controls.js'
import { LeasedFrame } from './leased-frame.js'
import { thumbnailOf } from './thumbnail.js'

/** A frame that has not begun to load has no URL, and no document to answer a call. */
function framesBelow(frame: Frame): PageFrame[] {
  const children = frame.childFrames().filter((child) => child.url() !== '' && !child.isDetached())
  return children.flatMap((child) => [LeasedFrame.of(child), ...framesBelow(child)])
}

export class LeasedDriver implements Driver {
  readonly input = 'trusted'
  readonly can: Abilities = {
    movePointer: true,
    readHttpOnlyCookies: true,
    watchBetweenPages: true,
    followPopups: true,
    saveDownloads: true,
    watchSockets: true,
    useSharedClipboard: true,
  }
  readonly controls: LeasedControls
  readonly #page: Page

  constructor(page: Page, session: SessionParts, shared: ContextParts) {
    this.controls = new LeasedControls(page, session, shared)
    this.#page = page
  }

  url(): string {
    return withoutStamp(this.#page.url())
  }

  frames(): [PageFrame, ...PageFrame[]] {
    const main = this.#page.mainFrame()
    return [LeasedFrame.of(main), ...framesBelow(main)]
  }

  picture(): Promise<Buffer> {
    return this.controls.onlooker.picture()
  }

  thumbnail(): Promise<Buffer | undefined> {
    return thumbnailOf(this.#page)
  }

  isHung(): boolean {
    return this.controls.onlooker.isHung()
  }

  async cookies(deadline: Deadline): Promise<Cookie[]> {
    const host = `.${new URL(this.url()).hostname}`
    const cookies = await answeredBy(deadline, this.#page.context().cookies())
    return cookies
      .filter(({ domain }) => (domain.startsWith('.') ? host.endsWith(domain) : host === `.${domain}`))
      .map(({ name, value }) => ({ name, value }))
  }
}
