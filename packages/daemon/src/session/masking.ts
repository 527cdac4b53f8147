// All that leaves the daemon for an agent, a person or a file passes through here, so code elsewhere masks nothing.
import { SecretMasker, type ToolReply } from '@reticle/core'

/** For what belongs to no session, and so has only its name or its form to give a secret away. */
const NONE_LEARNED = new SecretMasker()

const OUR_LISTS =
  'error|failures|checks?|effects|popups|users|holders|sessions|apps?|flows|flags|problems|steps|leftOut|overturned|saved|proof|change'
const OUR_WORDS =
  'verdict|outcome|code|kind|action|input|status|id|ref|sessionId|as|opener|ticket|runId|flow|profile|vars'
const OUR_PLACES =
  'projectId|checkout|folder|file|at|source|usedAt|neverRan|notSeen|screenshot|downloads\\.path'
/** Fields that never hold a page's words, and that a password such as "pass" or "admin" must not garble. */
const OUR_FIELD = new RegExp(`^((${OUR_LISTS})\\.)*(${OUR_WORDS}|${OUR_PLACES})$`)

/** These were masked as a person's words when the flag was filed. */
const FLAGS_OWN = /^flags\.(note|url|element|steps|missing)$/

const QUOTED = /("(?:[^"\\\n]|\\.)*")/

export function masked<Value>(value: Value, secrets = NONE_LEARNED): Value {
  return secrets.json(value, (path) => OUR_FIELD.test(path) || FLAGS_OWN.test(path))
}

/** For a flag's note, steps and element, in which ordinary words must stay. */
export function maskedProse<Value>(value: Value, secrets: SecretMasker): Value {
  return secrets.prose(value)
}

export function maskedReply(reply: ToolReply, secrets = NONE_LEARNED): ToolReply {
  // Part by part, or an outline's `region "Token": "Make one"` would be read as a field of JSON.
  const text = reply.text?.split(QUOTED).map((part) => secrets.text(part))
  return { ...reply, json: masked(reply.json, secrets), text: text?.join('') }
}
