import type { Aim, AimInput, DrivingEngine, Miss, PageTarget, Point, Refusal } from '@reticle/core'
import { pageBridge } from '../../page/bridge.js'
import { described, describeElement, refuse } from '../dom/describe.js'
import { isInert, openDialog, topModal } from '../dom/dialogs.js'
import { faceOf, isDisabled } from '../dom/fields.js'
import {
  boxOf,
  elementAt,
  isClear,
  reach,
  reaches,
  reachNow,
  wholeCover,
  type Reach,
} from '../dom/hit-test.js'
import { overlayText } from '../dom/overlay.js'
import { holdsSecret, isPassword } from '../dom/secret-fields.js'
import { quote } from '../dom/text.js'
import { contains, isInDevTool } from '../dom/tree.js'
import { hasReachableBox, isVisible, whyHidden, isPageLocked } from '../dom/visibility.js'
import { nextFrame, retry, RUNS_CALLBACKS } from '../dom/waits.js'
import { matchesOf, MOST_COUNTED, usableOf } from '../targets/candidates.js'
import { frameElements, frameKeyOf, isFrame } from '../targets/frames.js'
import { lastingTarget } from '../targets/lasting-target.js'
import {
  allowRenaming,
  changeOfMeaning,
  elementOf,
  isOfThisDocument,
  nodeIdOf,
  whyGone,
} from '../targets/refs.js'
import { planFor, type Plan } from './intents.js'
import { dropGuard, guardPress } from './press-guard.js'
import { isLeaving, isStarting, isStill, steadyPoint } from './readiness.js'

function staleness({ node, within }: PageTarget, mustMeanTheSame: boolean): string | undefined {
  const id = node ?? within?.node
  if (id === undefined) return undefined
  if (!isOfThisDocument(id)) return 'is from before the page was reloaded or left'
  const element = elementOf(id)
  if (!element) return whyGone(id)
  return mustMeanTheSame ? changeOfMeaning(element) : undefined
}

function refuseReach(element: Element, { cover }: Reach): Refusal {
  if (!cover) return refuse(element, 'is outside the viewport, and scrolling does not bring it in')
  if (isInDevTool(cover)) {
    const message = overlayText()
    const what = message ? `error overlay, which says ${quote(message, 300)}` : 'own tools'
    return refuse(element, `is covered by the dev server's ${what}`, {
      hint: message ? 'Mend that error first.' : 'Scroll, change the viewport, or turn those tools off.',
    })
  }
  const dialog = openDialog()
  const isBehindDialog = dialog && !contains(dialog, element)
  if (!isBehindDialog && getComputedStyle(element).pointerEvents === 'none') {
    return refuse(element, 'takes no clicks (pointer-events: none)')
  }
  const whole = wholeCover(cover, element)
  // A backdrop has no words of its own, and its dialog is what has to be closed.
  const isBackdrop = contains(whole, element) || !whole.textContent?.trim()
  return refuse(element, 'is covered by', {
    culprit: described(isBehindDialog && isBackdrop ? dialog : whole),
    hint: 'Close or move what covers it, then try again.',
  })
}

/** A placeholder or an icon that a field's own wrapper draws over it. */
function isDecoration(cover: Element, field: Element): boolean {
  const wrapper = field.parentElement?.parentElement
  if (!wrapper || wrapper === document.body || !contains(wrapper, cover) || cover === wrapper) return false
  const isPinned = getComputedStyle(wholeCover(cover, field)).position === 'fixed'
  return !isPinned && boxOf(cover).height <= 2 * boxOf(field).height
}

function refuseHidden(control: Element): Refusal {
  const found = hasReachableBox(control) ? reach(control) : {}
  return refuse(control, `is ${whyHidden(control)}`, { hoverAt: found.point })
}

function middleOf(element: Element): Point {
  const { x, y, width, height } = boxOf(element)
  return { x: x + width / 2, y: y + height / 2 }
}

async function approach({ control, access }: Plan, { intent }: AimInput): Promise<Point | Refusal> {
  if (access === 'none') return middleOf(control)
  const face = faceOf(control)
  if (!face) return refuseHidden(control)
  const position = 'position' in intent ? intent.position : undefined
  if (intent.kind === 'reveal')
    face.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' })
  if (access === 'sight') {
    // What is being dragged covers the place where it is dropped, and scrolling would move that place.
    const here = intent.kind === 'point' ? reachNow(face, position) : {}
    const isShown = here.point && !(here.cover && contains(here.cover, face))
    return (isShown ? here : reach(face, position)).point ?? refuseReach(control, {})
  }
  const { scrollX: left, scrollY: top } = window
  const wasInView = reachNow(face, position).point !== undefined
  let found = reach(face, position)
  // A script can scroll a page that a person cannot, as when a dialog has left its scroll lock behind.
  if (!wasInView && scrollY !== top && isPageLocked('overflowY')) {
    scrollTo({ left, top, behavior: 'instant' })
    if (isClear(found))
      return refuse(control, 'is outside the viewport, and the page is locked against scrolling')
  }
  if (access === 'keyboard') {
    const isUsable =
      isClear(found) || (found.cover && !isInert(face, topModal()) && isDecoration(found.cover, face))
    return isUsable && found.point ? found.point : refuseReach(control, found)
  }
  if (isClear(found)) {
    const rest = (await isStill(face)) ? undefined : steadyPoint(face)
    if (rest === null) return refuse(control, 'keeps moving', { hint: 'Try again once it is still.' })
    if (rest && !position && reaches(elementAt(rest), face)) return rest
    found = reachNow(face, position)
  }
  return isClear(found) && found.point ? found.point : refuseReach(control, found)
}

async function attempt(input: AimInput): Promise<Aim | Miss> {
  const { target, intent } = input
  // A person can pause while this waits for its element.
  pageBridge().requireAccess?.()
  const reason = staleness(target, intent.kind !== 'locate')
  if (reason) return { status: 'stale', reason }
  const matches = matchesOf(target)
  const usable = matches.length > 1 ? usableOf(matches) : matches
  const [element] = usable.length ? usable : matches
  if (!element) return { status: 'missing' }
  const takesHidden = intent.kind === 'locate' || intent.kind === 'upload'
  const count = usable.length || (takesHidden ? matches.length : 1)
  if (count > 1) return { status: 'ambiguous', count: count < MOST_COUNTED ? count : matches.length }

  const plan = planFor(element, intent)
  if ('status' in plan) return plan
  const { control } = plan
  const isInput = plan.access === 'pointer' || plan.next !== 'nothing' || plan.perform
  if (input.patient && (isLeaving() || (isInput && isStarting(control))))
    return refuse(control, 'is on a page that is loading')
  const refuseDisabled = (): Refusal | undefined =>
    !plan.mayBeDisabled && isDisabled(control) ? refuse(control, 'is disabled') : undefined
  const point = refuseDisabled() ?? (await approach(plan, input))
  if ('status' in point) return point
  // A frame has passed since the first look.
  const refusal = refuseDisabled()
  if (refusal) return refusal

  const aim: Aim = {
    status: 'ready',
    node: nodeIdOf(control),
    description: describeElement(control),
    point,
    box: boxOf(faceOf(control) ?? control),
    next: plan.next,
    isPassword: isPassword(control),
    holdsSecret: holdsSecret(control),
    lasting: input.lasting ? lastingTarget(element) : undefined,
  }
  if (input.rehearse) return aim
  pageBridge().requireAccess?.()
  if (isInput) allowRenaming(element)
  if (input.guard && RUNS_CALLBACKS && plan.next === 'click' && !isFrame(control)) guardPress(control)
  return plan.perform?.() ?? aim
}

export function aim(input: AimInput): Promise<Aim | Miss> {
  dropGuard()
  const isFinal = (result: Aim | Miss): boolean =>
    result.status === 'refused'
      ? result.final === true
      : result.status === 'ready' || result.status === 'stale'
  return retry(input.waitMs, () => attempt(input), isFinal)
}

export const throughFrame: DrivingEngine['throughFrame'] = async ({ key, point, box, reach: mustReach }) => {
  const frame = frameElements().find((element) => frameKeyOf(element) === key)
  if (!(frame instanceof HTMLElement)) return refuse(document.documentElement, 'has lost the frame')
  const style = getComputedStyle(frame)
  const scale = boxOf(frame).width / frame.offsetWidth || 1
  /** From the child's viewport to the frame's padding box, as a step's `position` is given. */
  const inFrame = ({ x, y }: Point): Point => ({
    x: (x + parseFloat(style.paddingLeft)) * scale,
    y: (y + parseFloat(style.paddingTop)) * scale,
  })
  const outside = (inner: Point): Point => {
    const [origin, { x, y }] = [boxOf(frame), inFrame(inner)]
    return { x: origin.x + frame.clientLeft * scale + x, y: origin.y + frame.clientTop * scale + y }
  }

  if (mustReach) {
    if (!isVisible(frame)) return refuse(frame, `is ${whyHidden(frame)}`)
    const found = reach(frame, inFrame(point))
    if (!isClear(found)) return refuseReach(frame, found)
    // The browser routes a press into another process by the last frame that was drawn.
    await nextFrame()
    if (!(await isStill(frame))) return refuse(frame, 'keeps moving')
  }
  const size = { width: box.width * scale, height: box.height * scale }
  return { status: 'ready', point: outside(point), box: { ...outside(box), ...size } }
}
