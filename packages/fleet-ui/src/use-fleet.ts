import type { Evidence, FleetState } from '@reticle/core'
import { useEffect, useState } from 'preact/hooks'
import { fetchEvidence, fetchState, Refused } from './daemon.js'
import { pollWhileVisible } from './poll.js'

const POLL_MS = 500
/** Each answer takes a look at every checkout's files. */
const EVIDENCE_POLL_MS = 1500

export interface Fleet {
  connection: 'connecting' | 'live' | 'lost' | 'locked'
  /** While the connection is lost, the last that was seen. */
  state?: FleetState
}

/** The last that was seen stays while the daemon does not answer. */
export function useEvidence(isLive: boolean): Evidence | undefined {
  const [evidence, setEvidence] = useState<Evidence>()
  useEffect(() => {
    if (isLive) return pollWhileVisible(async () => setEvidence(await fetchEvidence()), EVIDENCE_POLL_MS)
  }, [isLive])
  return evidence
}

export function useFleet(): Fleet {
  const [fleet, setFleet] = useState<Fleet>({ connection: 'connecting' })
  useEffect(
    () =>
      pollWhileVisible(async () => {
        try {
          setFleet({ connection: 'live', state: await fetchState() })
        } catch (error) {
          setFleet(({ state }) =>
            error instanceof Refused ? { connection: 'locked' } : { connection: 'lost', state },
          )
        }
      }, POLL_MS),
    [],
  )
  return fleet
}
