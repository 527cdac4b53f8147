import type { DrivingEngine, EngineMethod, InspectingEngine } from '@reticle/core'
import { ENGINE_GLOBAL } from '@reticle/core/page'
import { pageBridge } from '../page/bridge.js'
import { readingEngine } from './checks/reading.js'
import { clockEngine } from './checks/run-clock.js'
import { holdsSecret, isPassword } from './dom/secret-fields.js'
import { focusedElement } from './dom/tree.js'
import { retry } from './dom/waits.js'
import { inspectAccessibility, loadAxe } from './inspect/accessibility.js'
import { inspectLayout, keepScroll } from './inspect/layout.js'
import { details } from './look/details.js'
import { outline } from './look/outline.js'
import { picturedText } from './look/pictured-text.js'
import { cropImage, shrinkImage } from './look/images.js'
import { askSiblings } from './siblings.js'
import { sourceEngine } from './source/source.js'
import { aim, throughFrame } from './steps/aim.js'
import { evaluate } from './steps/evaluate.js'
import { findOption } from './steps/lists.js'
import { pressOutcome } from './steps/press-guard.js'
import { paste, readBack } from './steps/read-back.js'
import { isLeaving } from './steps/readiness.js'
import { scrollPage, scrollRest } from './steps/scrolling.js'
import { candidates, matchesOf, usableOf } from './targets/candidates.js'
import { findAll } from './targets/find.js'
import { keyFrame, searchedFrames, unknownFrames } from './targets/frames.js'
import { lastingTarget } from './targets/lasting-target.js'
import { nearestMatches } from './targets/nearest.js'
import { elementOf } from './targets/refs.js'

const drivingEngine: DrivingEngine = {
  aim,
  askSiblings,
  candidates,
  details,
  evaluate,
  findOption,
  keyFrame,
  outline,
  paste,
  picturedText,
  readBack,
  unknownFrames,
  pressOutcome,
  scrollPage,
  scrollRest,
  shrinkImage,
  cropImage,
  throughFrame,
  childFrames: ({ within }) => searchedFrames(within).filter((key) => key !== null),
  count: ({ target }) => findAll(target).length,
  nearest: ({ target }) => nearestMatches(target),
  element: ({ node }) => elementOf(node),

  lasting({ target, flat }) {
    const [only, another] = findAll(target)
    return only && !another ? lastingTarget(only, { flat }) : null
  },

  async contenders({ target, waitMs }) {
    const matches = await retry(
      waitMs,
      () => matchesOf(target),
      (found) => found.length > 0,
    )
    return { matches: matches.length, usable: usableOf(matches).length }
  },

  stays: ({ waitMs }) => retry(waitMs, () => !isLeaving(), Boolean),

  focusedField() {
    const focused = focusedElement()
    return {
      isPassword: focused !== undefined && isPassword(focused),
      holdsSecret: focused !== undefined && holdsSecret(focused),
    }
  },
}

const inspectingEngine: InspectingEngine = { inspectAccessibility, inspectLayout, keepScroll, loadAxe }

const engine = (pageBridge().engine ??= {
  ...clockEngine,
  ...drivingEngine,
  ...inspectingEngine,
  ...readingEngine,
  ...sourceEngine,
})

/** An element comes back as itself. Any other result, and any error, comes back as JSON text. */
async function call(method: EngineMethod, input: string, key?: string): Promise<unknown> {
  if (key) Object.assign(call, { key })
  try {
    const value: unknown = await engine[method](JSON.parse(input) as never)
    return method === 'element' ? value : JSON.stringify({ value })
  } catch (error) {
    const { name, message } = Object(error) as Partial<Error>
    return JSON.stringify({ thrown: { name: String(name), message: String(message) } })
  }
}

Reflect.defineProperty(window, ENGINE_GLOBAL, { value: call })
