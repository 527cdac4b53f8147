import { isAbsolute, relative, sep } from 'node:path'
import { parseUrl, serverKey, type Flow } from '@reticle/core'
import { isAtOrBelow, realPath } from '@reticle/core/node'
import type { Entry } from '../session/journal.js'
import {
  contract,
  DATA_FIELDS,
  hasPlaceholder,
  mapTexts,
  secretsIn,
  UNIQUE,
  variablesIn,
  type NamedSecret,
  type Vars,
} from '../session/placeholders.js'

/** Fields that hold Reticle's own words, or name a thing in the app, and never a value that was typed. */
const NAMING_FIELDS = new Set([
  'action',
  'kind',
  'state',
  'method',
  'level',
  'area',
  'key',
  'store',
  'name',
  'profile',
  'as',
])
const TARGET_FIELDS = new Set(['target', 'to', 'within'])
const SHORTEST_INSIDE = 6

export interface Recording {
  entries: Entry[]
  /** The lease's `${unique}`, which the page shows and so an agent may have copied. */
  unique: string
  vars: Vars
  startUrl: URL
  appFolder?: string
  checkout?: string
}

export function pathOf(url: URL): string {
  return url.pathname + url.search + url.hash
}

/** Works on the text, since parsing would escape the placeholders and globs in it. */
function withoutOrigin(text: string, startUrl: URL): string {
  const [, origin = '', rest] = /^((?:http|ws)s?:\/\/[^/?#]+)(.*)$/is.exec(text) ?? []
  const url = parseUrl(origin.replace(/^ws/i, 'http'))
  const isOtherSite =
    url?.hostname !== startUrl.hostname &&
    [url, startUrl].some((each) => each?.hostname.endsWith('.localhost'))
  if (!url || serverKey(url) !== serverKey(startUrl) || isOtherSite) return text
  return rest?.startsWith('/') ? rest : `/${rest}`
}

function inApp(path: string, { appFolder, checkout }: Recording): string {
  if (!isAbsolute(path) || !appFolder || !isAtOrBelow(realPath(path), checkout ?? appFolder)) return path
  return relative(appFolder, realPath(path)).split(sep).join('/')
}

/** Takes out this machine: the app's origin and the checkout's path. */
function relocated({ step }: Entry, recording: Recording): Flow['steps'][number] {
  return mapTexts(step, (text, keys) => {
    const [first] = keys
    if (step.action === 'upload' && (first === 'value' || first === 'values')) return inApp(text, recording)
    const isUrl =
      (step.action === 'navigate' && first === 'value') ||
      (keys.at(-1) === 'url' && !keys.some((key) => DATA_FIELDS.has(key)))
    return isUrl ? withoutOrigin(text, recording.startUrl) : text
  })
}

/** A variable for each secret: the caller's own that has this value, else a name that is free. */
function nameSecrets(passwords: NamedSecret[], flow: Flow, vars: Vars): Map<string, string> {
  const names = new Map<string, string>()
  const taken = new Set([...Object.keys(vars), ...variablesIn(flow)])
  for (const [stem, value] of passwords) {
    if (!value || names.has(value)) continue
    let name = Object.keys(vars).find((known) => /^\w+$/.test(known) && vars[known] === value)
    for (let number = 1; name === undefined; number++) {
      const candidate = number === 1 ? stem : `${stem}_${number}`
      if (!taken.has(candidate)) name = candidate
    }
    taken.add(name)
    names.set(value, name)
  }
  return names
}

/** A password such as "admin" is also a word: it is replaced only where it is a whole value. */
function withoutSecret(text: string, keys: string[], secret: string, name: string): string {
  const placeholder = `\${var.${name}}`
  const isData = keys.some((key) => DATA_FIELDS.has(key))
  if (!isData && NAMING_FIELDS.has(keys.at(-1) ?? '') && !keys.some((key) => TARGET_FIELDS.has(key)))
    return text
  const isDistinct = secret.length >= SHORTEST_INSIDE && !/^[A-Z]?[a-z]+$/.test(secret)
  if (isDistinct) return contract(text, secret, placeholder)
  return text === secret && (isData || !keys.some((key) => TARGET_FIELDS.has(key))) ? placeholder : text
}

export interface Portable {
  flow: Flow
  /** Makes any other value of the recording as free of secrets as the flow. */
  conceal<Value>(value: Value): Value
}

/** Makes a recording fit for version control and for another machine. */
export function toPortableFlow(header: Omit<Flow, 'steps'>, recording: Recording): Portable {
  const { entries, unique, vars } = recording
  const relocatedFlow = { ...header, steps: entries.map((entry) => relocated(entry, recording)) }
  const flow = mapTexts(relocatedFlow, (text) => contract(text, unique, UNIQUE))

  const typed = flow.steps.flatMap((step, index) =>
    entries[index]?.isPassword && 'value' in step && step.value ? [step.value] : [],
  )
  const passwords = [
    ...typed.map((value): NamedSecret => ['PASSWORD', value]),
    ...secretsIn(flow.steps, vars),
    ['HTTP_PASSWORD', flow.emulate?.httpCredentials?.password ?? ''] satisfies NamedSecret,
  ].filter(([, value]) => !hasPlaceholder(value))
  const secrets = [...nameSecrets(passwords, flow, vars)].sort(([a], [b]) => b.length - a.length)
  const conceal = <Value>(value: Value): Value =>
    mapTexts(value, (text, keys) =>
      secrets.reduce((changed, [secret, name]) => withoutSecret(changed, keys, secret, name), text),
    )
  return { flow: conceal(flow), conceal }
}
