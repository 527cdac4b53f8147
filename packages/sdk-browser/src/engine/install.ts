import type { DrivingEngine } from '@reticle/core'
import { pageBridge } from '../page/bridge.js'
import { readingEngine } from './checks/reading.js'
import { isChecked } from './dom/fields.js'
import { isPassword } from './dom/secret-fields.js'
import { focusedElement } from './dom/tree.js'
import { retry } from './dom/waits.js'
import { details } from './look/details.js'
import { outline } from './look/outline.js'
import { shrinkImage } from './look/shrink-image.js'
import { sourceEngine } from './source/source.js'
import { aim, throughFrame } from './steps/aim.js'
import { evaluate } from './steps/evaluate.js'
import { pressOutcome } from './steps/press-guard.js'
import { isLeaving } from './steps/readiness.js'
import { scrollPage, scrollRest } from './steps/scrolling.js'
import { candidates, matchesOf, usableOf } from './targets/candidates.js'
import { findAll } from './targets/find.js'
import { searchedFrames } from './targets/frames.js'
import { lastingTarget } from './targets/lasting-target.js'
import { nearestMatches } from './targets/nearest.js'
import { elementOf } from './targets/refs.js'

const drivingEngine: DrivingEngine = {
  aim,
  candidates,
  details,
  evaluate,
  outline,
  pressOutcome,
  scrollPage,
  scrollRest,
  shrinkImage,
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

  awaitChecked({ node, checked, waitMs }) {
    const hasTaken = (): boolean => {
      const control = elementOf(node)
      return !control || isChecked(control) === checked
    }
    return retry(waitMs, hasTaken, Boolean)
  },

  stays: ({ waitMs }) => retry(waitMs, () => !isLeaving(), Boolean),

  focusedField() {
    const focused = focusedElement()
    return { isPassword: focused !== undefined && isPassword(focused) }
  },
}

pageBridge().engine ??= { ...drivingEngine, ...readingEngine, ...sourceEngine }
