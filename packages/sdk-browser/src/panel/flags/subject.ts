import type { FlagDraft, PageEvent } from '@reticle/core'
import { LIMITS, type SecretMasker } from '@reticle/core/page'
import { describeElement } from '../../engine/dom/describe.js'
import { shorten } from '../../engine/dom/text.js'
import { sourceOf } from '../../engine/source/source.js'
import { lastingTarget } from '../../engine/targets/lasting-target.js'
import { tabFeed } from '../../page/feed.js'
import type { Subject } from '../state.js'
import type { Journal } from './journal.js'
import { recordOf, stepTo } from './rows.js'
import { maskerForPage } from './secrets.js'

const ERROR_CHARS = 400

function wordsFor(event: PageEvent): string {
  if (event.type !== 'request') return 'text' in event ? event.text : event.type
  const url = event.url.startsWith(`${location.origin}/`)
    ? event.url.slice(location.origin.length)
    : event.url
  return `${event.method} ${url} ${event.failure ?? event.status ?? 'failed'}`
}

function recentErrors(masker: SecretMasker): FlagDraft['errors'] {
  const distinct = new Map<string, FlagDraft['errors'][number]>()
  for (const { event, at } of tabFeed().problems) {
    const text = shorten(masker.text(wordsFor(event)), ERROR_CHARS)
    const stack = event.type === 'console' && event.stack ? masker.text(event.stack) : undefined
    distinct.delete(text)
    distinct.set(text, { text, stack: stack?.slice(0, LIMITS.flagTextChars), at })
  }
  return [...distinct.values()].slice(-LIMITS.flagErrors)
}

export function componentOf(element: Element): string | undefined {
  return sourceOf(element)?.sites.find((site) => site.component)?.component
}

/** Waits for a frame, so that the note can be typed before the page is redrawn for the picture. */
async function screenshotOf(node: Element | undefined, masker: SecretMasker): Promise<string | undefined> {
  try {
    const [{ takeScreenshot }] = await Promise.all([
      import('../screenshot/screenshot.js'),
      new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
    ])
    return await takeScreenshot(node, masker)
  } catch {
    // A security policy may forbid it. The flag is worth having without.
    return undefined
  }
}

/** Reads all that a flag carries now, while the page still shows what the person saw. */
export function captureSubject(node: Element | undefined, journal: Journal): Subject {
  const masker = maskerForPage()
  const target = node && lastingTarget(node)
  const record = node && recordOf(node)
  const facts: Subject['facts'] = {
    url: masker.prose(location.href).slice(0, LIMITS.flagTextChars),
    viewport: { width: innerWidth, height: innerHeight },
    element: node &&
      target && {
        ...masker.prose({ description: describeElement(node), target }),
        component: componentOf(node),
        record: masker.prose(record) === record ? record : undefined,
      },
    sourceHint: node && masker.prose(sourceOf(node)),
    ...masker.prose(journal.replay(node && target && stepTo(node, target))),
    errors: recentErrors(masker),
  }
  const subject: Subject = { facts, node }
  subject.screenshot = screenshotOf(node, masker).then((picture) => (subject.picture = picture))
  return subject
}
