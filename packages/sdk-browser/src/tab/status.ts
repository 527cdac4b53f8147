import type { FlagView } from '@reticle/core'
import { Observable } from './observable.js'

export interface Trouble {
  message: string
  hint: string
}

export interface TabStatus {
  link: 'connecting' | 'connected' | 'reconnecting' | 'offline'
  /** Why the tab is offline, and what to do. */
  trouble?: Trouble
  sessionId?: string
  projectId?: string
  /** How many leases are open on this app. */
  agents: number
  /** What an agent is doing in this tab. */
  activity?: string
  /** The element that an agent is acting on, which the panel outlines for a moment. */
  touched?: { element: Element }
  /** Set by the person; the daemon then drives nothing here. */
  paused: boolean
  /** The person is making or editing a flag, which an agent's keys or a reload would spoil. */
  writing: boolean
  flags: FlagView[]
  /** Flag files that could not be read. */
  flagProblems: string[]
}

/** All that the panel shows of this tab. */
export const tabStatus = new Observable<TabStatus>({
  link: 'connecting',
  agents: 0,
  paused: false,
  writing: false,
  flags: [],
  flagProblems: [],
})

export function showTouched(element: Element): void {
  tabStatus.set({ touched: { element } })
}
