import { isRecord, ReticleError, type EngineInput, type EngineMethod, type EngineOutput } from '@reticle/core'
import type { Deadline } from '../../deadline.js'
import type { Abilities, Cookie, Driver, PageFrame } from '../../session/driver.js'
import type { Session } from '../../session/session.js'
import { AttachedControls } from './attached-controls.js'
import { askTab, tabPaused, type PageLink } from './page-link.js'

/** Drives a person's tab through its SDK, which reaches only the top document. */
export class AttachedDriver implements Driver, PageFrame {
  readonly input = 'synthetic'
  readonly can: Abilities = {
    movePointer: false,
    readHttpOnlyCookies: false,
    watchBetweenPages: false,
    followPopups: false,
    saveDownloads: false,
    watchSockets: false,
    useSharedClipboard: false,
  }
  readonly key = 'main'
  readonly controls: AttachedControls
  readonly #link: PageLink

  constructor(link: PageLink, session: Session) {
    this.#link = link
    this.controls = new AttachedControls(link, session)
  }

  url(): string {
    return this.#link.state.url
  }

  frames(): [PageFrame] {
    return [this]
  }

  unseen(): ('frames' | 'workers')[] {
    return this.#link.state.unseen ?? []
  }

  refusal(): ReticleError | undefined {
    return this.#link.state.paused ? tabPaused(this.#link.state) : undefined
  }

  async call<Method extends EngineMethod>(
    method: Method,
    input: EngineInput<Method>,
    deadline: Deadline,
  ): Promise<EngineOutput<Method>> {
    const answer = await askTab(this.#link, 'engine', { method, input }, deadline)
    // Such an SDK can still file flags, which a new protocol number would end.
    if (method === 'read' && isRecord(answer) && !answer.position) {
      const message = "This tab's SDK is older than the daemon, and cannot say what the page is still doing."
      const hint =
        'Acquire a lease, or update Reticle in that app, restart its dev server and reload the tab.'
      throw new ReticleError('VERSION_MISMATCH', message, hint)
    }
    return answer as EngineOutput<Method>
  }

  async cookies(deadline: Deadline): Promise<Cookie[]> {
    const header = String(await askTab(this.#link, 'control', { method: 'cookies', input: {} }, deadline))
    return [...header.matchAll(/([^=;\s][^=;]*)=([^;]*)/g)].map(([, name = '', value = '']) => ({
      name,
      value,
    }))
  }
}
