// What each message from a page costs the browser and the daemon, which all leases share, and which may be left out.
import { EVENT_LIMITS, LIMITS } from '@reticle/core'
import { KEPT_OF_A_STRING } from './pipe-messages.js'

/** The lanes of a session's log that can tell a check that they have lost something. */
export type LossLane = 'logs' | 'errors' | 'signals' | 'sockets'

/** The fields of the browser's events that are read here. */
export interface EventFields {
  type?: string
  args?: { objectId?: string }[]
  entry?: { level: string }
  payload?: string
  request?: { postData?: string; postDataEntries?: unknown[] }
}

interface Channel {
  /** In milliseconds of a lease's allowance, on top of what its bytes cost. */
  cost(fields: EventFields): number
  /** Undefined for a message that Playwright or a verdict cannot do without. */
  lane?(fields: EventFields): LossLane | undefined
  /** Past this, its long strings are cut short before it is parsed. */
  longest?: number
  /** Checks match it whole, so it is left out rather than cut short. */
  isPayload?: boolean
}

/** A lease's own message begins with its type, as JSON inside Playwright's JSON. */
const MESSAGE_TYPE = /^.{0,80}?\\"type\\":\\"(\w+)/
const MESSAGE_LANES = new Map<unknown, LossLane>([
  ['signal', 'signals'],
  ['serverEvents', 'sockets'],
])
const CALLS = ['Fetch', 'XHR', 'Ping', 'EventSource']

const socketFrame: Channel = {
  cost: () => 0.4,
  lane: () => 'sockets',
  longest: 2 * EVENT_LIMITS.bodyChars,
  isPayload: true,
}

const CHANNELS: Record<string, Channel> = {
  'Runtime.consoleAPICalled': {
    // An object among its values comes with a preview of its fields.
    cost: ({ args = [] }) => args.reduce((sum, { objectId }) => sum + (objectId ? 0.2 : 0.05), 0.3),
    lane: ({ type }) => (type === 'error' || type === 'assert' ? 'errors' : 'logs'),
    longest: KEPT_OF_A_STRING,
  },
  'Runtime.exceptionThrown': { cost: () => 1, lane: () => 'errors', longest: KEPT_OF_A_STRING },
  'Log.entryAdded': {
    cost: () => 0.2,
    lane: ({ entry }) => (entry?.level === 'error' ? 'errors' : 'logs'),
    longest: KEPT_OF_A_STRING,
  },
  'Runtime.bindingCalled': {
    cost: () => 0.4,
    lane: ({ payload = '' }) => MESSAGE_LANES.get(MESSAGE_TYPE.exec(payload)?.[1]),
    isPayload: true,
  },
  'Network.webSocketFrameSent': socketFrame,
  'Network.webSocketFrameReceived': socketFrame,
  'Network.webSocketCreated': { cost: () => 5 },
  // A dev server's page asks for thousands of files as it loads.
  'Network.requestWillBeSent': { cost: ({ type = '' }) => (CALLS.includes(type) ? 3 : 0.3) },
  'Page.navigatedWithinDocument': { cost: () => 4 },
  'Page.frameNavigated': { cost: () => 5 },
  'Page.javascriptDialogOpening': { cost: () => 10, longest: KEPT_OF_A_STRING },
  'Page.windowOpen': { cost: () => 100 },
  'Page.downloadWillBegin': { cost: () => 50 },
}
const OTHER: Channel = { cost: () => 0.01 }

/** What Reticle itself has asked for is not the page's doing. */
const ASKED_FOR = /^(Debugger|Profiler)\.|^Page\.screencast/

export function channelOf(method: string): Channel | undefined {
  return CHANNELS[method] ?? (ASKED_FOR.test(method) ? undefined : OTHER)
}

export function costOfBytes(bytes: number): number {
  return (1000 * bytes) / LIMITS.pageBytesASecond
}
