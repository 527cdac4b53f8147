import type { Check, CheckOf } from '@reticle/core'
import type { CheckKind, Claim } from './kind.js'
import { a11yCheck } from './kinds/a11y.js'
import { anyOfCheck } from './kinds/any-of.js'
import { consoleCheck } from './kinds/console.js'
import { downloadCheck } from './kinds/download.js'
import { elementCheck } from './kinds/element.js'
import { jsCheck } from './kinds/js.js'
import { layoutCheck } from './kinds/layout.js'
import { netCheck } from './kinds/net.js'
import { routeCheck } from './kinds/route.js'
import { signalCheck } from './kinds/signal.js'
import { socketCheck } from './kinds/socket.js'
import { stateCheck } from './kinds/state.js'
import { storageCheck } from './kinds/storage.js'
import { textCheck } from './kinds/text.js'

const KINDS: { [Kind in Check['kind']]: CheckKind<CheckOf<Kind>> } = {
  element: elementCheck,
  text: textCheck,
  route: routeCheck,
  net: netCheck,
  console: consoleCheck,
  socket: socketCheck,
  download: downloadCheck,
  signal: signalCheck,
  state: stateCheck,
  storage: storageCheck,
  layout: layoutCheck,
  a11y: a11yCheck,
  js: jsCheck,
  anyOf: anyOfCheck(kindOf),
}

export function kindOf(check: Check): CheckKind<Check> {
  return KINDS[check.kind]
}

export function claimOf(check: Check): Claim {
  return kindOf(check).claim(check)
}

export function mayStateAbsence(check: Check): boolean {
  return ['absence', 'either'].includes(claimOf(check))
}

export function expectedOf(check: Check): string {
  return kindOf(check).expected(check)
}

/** Such a check is judged once, after the readings, and never before a step or after its pass. */
export function isInspection({ kind }: Check): boolean {
  return kind === 'layout' || kind === 'a11y'
}

/** The check, or those of its branches, that say something is not shown. */
export function sightDenials(check: Check): Check[] {
  if (check.kind === 'anyOf') return check.checks.flatMap(sightDenials)
  if (isInspection(check)) return []
  return kindOf(check).evidence === 'content' && claimOf(check) === 'absence' ? [check] : []
}
