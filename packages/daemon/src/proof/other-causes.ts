// Reasons for a failure on the base that are not the change. Each compares that replay with one on today's code.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { withoutQuery, type FlowStep } from '@reticle/core'
import type { Change } from '../git/change.js'
import { fileOnDisk } from '../git/files.js'
import { mapTexts } from '../session/placeholders.js'
import type { Trace, TracedRequest } from './trace.js'

const BUILD_ERROR =
  /Module not found|Module (parse|build) failed|Module(Build|Parse)Error|Failed to compile|Compiled with problems|Parsing ecmascript|Ecmascript file had an error|Failed to resolve import|does not provide an export named|doesn't exist in target module|was not found in '/i
const TURNED_AWAY = [401, 403]
const SOUGHT_FIELDS = new Set(['name', 'text', 'contains', 'label', 'value', 'equals'])
const SHORTEST_SOUGHT = 3

export interface Traces {
  base: Trace
  today: Trace
}

export const withoutIds = (text: string): string => text.replace(/\/[^/ ]*\d[^/ ]*/g, '/')

function show({ method, path, status }: TracedRequest): string {
  return `${method} ${withoutQuery(path)} ${status ? `answered ${status}` : 'failed'}`
}

/** The first such request of the base's that today's run does not share, as it would one that a step mocked. */
export function onlyOnBase(
  { base, today }: Traces,
  isSuch: (request: TracedRequest) => boolean,
): string | undefined {
  const keyOf = (request: TracedRequest): string => withoutIds(show(request))
  const shared = new Set(today.requests.filter(isSuch).map(keyOf))
  const found = base.requests.filter(isSuch).find((request) => !shared.has(keyOf(request)))
  return found && show(found)
}

export function brokenBuild(traces: Traces): string | undefined {
  const pages = traces.base.requests.flatMap(({ status = 0, responseBody = '' }) =>
    status >= 500 ? (BUILD_ERROR.exec(responseBody) ?? []).slice(0, 1) : [],
  )
  const error = [...traces.base.errors, ...pages].find(
    (text) => BUILD_ERROR.test(text) && !traces.today.errors.includes(text),
  )
  if (error) return `it does not compile: ${error.replace(/\s+/g, ' ')}`
  const missing = onlyOnBase(
    traces,
    ({ resource, state, status = 0 }) => resource === 'code' && (state === 'failed' || status >= 400),
  )
  return missing && `its code did not load: ${missing}`
}

/** A proxy that finds no backend may answer with an empty 500. */
function isUnanswered({ resource, state, status = 0, responseBody }: TracedRequest): boolean {
  if (resource === 'asset') return false
  return state === 'failed' || (status === 500 && responseBody === '')
}

function variableNames(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => /^\.env(\.development)?(\.local)?$/.test(name))
    .flatMap((name) => [...(fileOnDisk(join(folder, name))?.text ?? '').matchAll(/^(?:export )?(\w+)\s*=/gm)])
    .map(([, name = '']) => name)
}

/** Git does not carry ignored files to a new checkout. Only names are compared, since ports and databases differ. */
function missingVariable(folders: { own: string; other: string }, { files }: Change): string | undefined {
  const theirs = variableNames(folders.other)
  const isPartOfChange = (name: string): boolean =>
    files.some(({ text, baseText }) => text?.includes(name) && !baseText?.includes(name))
  return variableNames(folders.own).find((name) => !theirs.includes(name) && !isPartOfChange(name))
}

/** A text that the step looks for, which one and the same request gets from today's server alone. */
function missingData(
  { base, today }: Traces,
  step: FlowStep | undefined,
  known: string[],
): string | undefined {
  const sought: string[] = []
  mapTexts(step, (text, keys) => {
    const isSought = SOUGHT_FIELDS.has(keys.at(-1) ?? '') && keys.length > 1 && text.length >= SHORTEST_SOUGHT
    if (isSought && !known.some((other) => other.includes(text))) sought.push(text)
    return text
  })
  const firstAnswer = ({ requests }: Trace, path: string): string | undefined =>
    requests.find((each) => each.method === 'GET' && each.resource === 'api' && each.path === path)
      ?.responseBody
  for (const path of new Set(base.requests.map((request) => request.path))) {
    const [there, here] = [firstAnswer(base, path), firstAnswer(today, path)]
    const text = sought.find((each) => here?.includes(each) && there?.includes(each) === false)
    if (text) return `GET ${withoutQuery(path)} has no ${JSON.stringify(text)} there`
  }
  return undefined
}

export interface OtherCheckout {
  folders: { own: string; other: string }
  change: Change
  steps: FlowStep[]
  /** The index of the step that failed there. */
  step: number
  hasProfile: boolean
}

/** Another checkout has a server of its own, with its own settings, accounts and data. */
export function differentServer(traces: Traces, checkout: OtherCheckout): string | undefined {
  const { folders, change, steps, step, hasProfile } = checkout
  const { base, today } = traces
  const page = base.requests.find(
    ({ resource, status = 0 }) => resource === 'document' && (status < 300 || status > 399),
  )
  const outage = page && (page.status ?? 0) >= 500 ? show(page) : onlyOnBase(traces, isUnanswered)
  if (outage) return `that checkout may not be set up: ${outage}`
  const variable = missingVariable(folders, change)
  if (variable) return `that checkout's .env files lack ${variable}`

  const refusal = onlyOnBase(traces, ({ status = 0 }) => TURNED_AWAY.includes(status))
  const detour = base.routes
    .slice(0, 2)
    .find((path) => !today.routes.map(withoutQuery).includes(withoutQuery(path)))
  if (refusal) return `that server may not know the user: ${refusal}`
  if (hasProfile && detour)
    return `that server may not know the profile's sign-in: it went to ${withoutQuery(detour)}`

  // With a file added, the route itself may be new.
  const addsFiles = change.files.some(({ status }) => status !== 'modified' && status !== 'deleted')
  const isRecordMissing = ({ method, path, status }: TracedRequest): boolean =>
    status === 404 &&
    !addsFiles &&
    /\/[^/]*\d[^/]*$/.test(withoutQuery(path)) &&
    today.requests.some((each) => each.method === method && each.path === path && each.status === 200)
  const typed = steps.flatMap((each) => ('value' in each && typeof each.value === 'string' ? each.value : []))
  const known = [...typed, ...change.files.flatMap(({ text }) => text ?? [])]
  const data = onlyOnBase(traces, isRecordMissing) ?? missingData(traces, steps[step], known)
  return data && `that server has other data: ${data}`
}
