import type { Described } from '@reticle/core'
import { described } from '../dom/describe.js'
import { reaches, wholeCover } from '../dom/hit-test.js'
import { delay } from '../dom/waits.js'

const FIRST = ['pointerdown', 'mousedown']
const REST = ['pointerup', 'mouseup', 'click', 'auxclick', 'dblclick', 'contextmenu']
/** A press that lands in another frame never comes here. */
const PRESS_EXPECTED_MS = 2000

let outcome: Promise<{ missed?: Described }> = Promise.resolve({})
let armed = new AbortController()

export function dropGuard(): void {
  armed.abort()
}

/**
 * The page can change between aiming and pressing, not least because the pointer arrives. A press that
 * would land on something else is kept from the app, so it is safe to aim and press again.
 */
export function guardPress(element: Element): void {
  dropGuard()
  const own = (armed = new AbortController())
  outcome = new Promise((resolve) => {
    let hasMissed = false
    const listener = (event: Event): void => {
      if (!event.isTrusted) return
      if (!hasMissed) {
        if (!FIRST.includes(event.type)) return
        const hit = event.composedPath().find((step) => step instanceof Element)
        if (!hit || reaches(hit, element)) return own.abort()
        hasMissed = true
        resolve({ missed: described(wholeCover(hit, element)) })
      }
      // Cancelling pointerdown would suppress mousedown, and with it the chance to keep the focus still.
      if (event.type !== 'pointerdown') event.preventDefault()
      event.stopImmediatePropagation()
    }
    for (const type of [...FIRST, ...REST])
      addEventListener(type, listener, { capture: true, signal: own.signal })
    own.signal.addEventListener('abort', () => resolve({}))
    void delay(PRESS_EXPECTED_MS).then(() => own.abort())
  })
}

export function pressOutcome(): Promise<{ missed?: Described }> {
  return outcome
}
