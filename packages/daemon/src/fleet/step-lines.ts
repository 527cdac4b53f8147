import {
  MASK,
  namesSecretField,
  type Check,
  type FlowStep,
  type RecordedStep,
  type Step,
  type Target,
} from '@reticle/core'
import { expectedOf } from '../checks/table.js'
import { fold, list, quote, showTarget, withoutSecrets } from '../checks/wording.js'
import type { LeaseRequest } from '../tabs/leased/lease.js'

const LINE_CHARS = 300
const CHECKS_KEPT = 20

/** Copies by character: a slice would keep all of a huge text alive, and could split a surrogate pair. */
export function clip(text: string, most = LINE_CHARS): string {
  if (text.length <= most) return text
  return `${[...text.slice(0, most + 1)].slice(0, -1).join('')}…`
}

const words = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ')

function describeChecks(checks: Check[]): string {
  return clip(`expect ${list(checks.map((check) => expectedOf(withoutSecrets(check))))}`)
}

/** A secret is learned as it is typed, unless it is very short. */
function mayBeSecret(value: string, target: Target | undefined): boolean {
  const isNamed = target?.name ?? target?.label ?? target?.placeholder ?? target?.testid
  return namesSecretField(target) || (!isNamed && value.length < 4)
}

function detailOf(step: Step, wasPerformed: boolean): string | false | undefined {
  switch (step.action) {
    case 'fill':
    case 'type':
      return wasPerformed && `← ${mayBeSecret(step.value, step.target) ? MASK : quote(step.value)}`
    case 'select':
      return `← ${JSON.stringify(step.values ?? step.value)}`
    case 'press':
    case 'navigate':
    case 'clock':
      return step.value
    case 'drag':
      return `to ${showTarget(step.to)}`
    case 'viewport':
      return `${step.viewport.width}×${step.viewport.height}`
    case 'emulate':
      return words(...Object.entries(step.emulate).map(([name, value]) => `${name}: ${value}`))
    case 'mock':
      return words(step.mock.method, step.mock.url)
    default:
      return undefined
  }
}

/** One line. Text that was never typed is left out, since nothing yet says whether it is a password. */
export function describeStep(step: FlowStep, wasPerformed: boolean): string {
  const user = step.as && `${step.as}:`
  if (step.action === 'assert') return words(user, describeChecks(step.expect))
  const target = 'target' in step && step.target && showTarget(step.target)
  return clip(words(user, step.action, target, detailOf(step, wasPerformed)))
}

export function checkLines(checks: Check[]): string[] {
  return fold(
    checks.map((check) => clip(expectedOf(withoutSecrets(check)))),
    CHECKS_KEPT,
  )
}

/** A kept step as one line for what it did and one for its checks. */
export function linesOf({ text, checks }: RecordedStep): string[] {
  return [text ?? [], checks ? clip(`expect ${list(checks)}`) : []].flat()
}

export function labelOf({ label, background }: LeaseRequest): string | undefined {
  return label && clip(background ? `flow ${label}` : label)
}
