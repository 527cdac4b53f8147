import type { Sessions } from '../session/sessions.js'
import type { AttachedTabs } from '../tabs/attached/attached-tabs.js'
import type { FlagStore } from './flag-store.js'
import { flagFolderOf, viewOf } from './stored-flag.js'

const COUNT_AGENTS_MS = 500

/** Tells each connected panel of its app's flags, and of how many agents are at work on that app. */
export function keepPanelsInformed(attached: AttachedTabs, flags: FlagStore, sessions: Sessions): void {
  flags.setMaxListeners(0)
  attached.on('connect', ({ link, session, origin }, closed) => {
    const flagFolder = flagFolderOf(session.identity, origin)
    const showFlags = (changed: string): void => {
      if (changed !== flagFolder) return
      const problems = flags
        .problems()
        .flatMap((problem) => (problem.flagFolder === flagFolder ? problem.message : []))
      link.send({ type: 'flags', flags: flags.list(flagFolder).map(viewOf), problems })
    }
    let shown = 0
    // Sub-agents share connections, so a lease is the best sign of one agent.
    const showAgents = (): void => {
      const { length: count } = sessions.list().filter(({ leased, opener, identity, driver }) => {
        const url = driver.url()
        return leased && !opener && URL.canParse(url) && flagFolderOf(identity, url) === flagFolder
      })
      if (count !== shown) link.send({ type: 'agents', count: (shown = count) })
    }
    const timer = setInterval(showAgents, COUNT_AGENTS_MS).unref()
    flags.on('change', showFlags)
    closed.addEventListener('abort', () => {
      clearInterval(timer)
      flags.off('change', showFlags)
    })
    showFlags(flagFolder)
    showAgents()
  })
}
