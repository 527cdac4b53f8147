import type { Findings, FrameReading, Probe, ReadingEngine, ReadRequest, Settling } from '@reticle/core'
import { isBlank } from '../dom/blank.js'
import { overlayText } from '../dom/overlay.js'
import { delay, nextChange, RUNS_CALLBACKS } from '../dom/waits.js'
import { newOverflow, rememberOverflow } from '../inspect/overflow.js'
import { runTimer } from './late-timers.js'
import { appearedText, rememberText } from './new-text.js'
import { atRest, pageActivity, pendingWork, reportWork, settle } from './pending.js'
import { probeState, probeStorage, readValue } from './probe-data.js'
import { probeElement } from './probe-element.js'
import { probeLines, probeText } from './probe-text.js'

/** More text than this is no placeholder. */
const BARE_CHARACTERS = 100

let last: { probes: Probe[]; settling: Settling; digest: string } | undefined

function find(probe: Probe, explain: boolean): Findings[Probe['kind']] {
  switch (probe.kind) {
    case 'element':
      return probeElement(probe, explain)
    case 'text':
      return probeText(probe, explain)
    case 'lines':
      return probeLines(probe, explain)
    case 'state':
      return probeState(probe)
    case 'storage':
      return probeStorage(probe)
  }
}

/** What changes when a reading is worth taking again. */
function digestOf(findings: unknown, settling: Settling): string {
  const isWatching = pendingWork(settling).some(
    ({ standing }) => standing === 'owed' || standing === 'watched',
  )
  const state = [findings, window.length, isWatching, pageActivity().answers]
  try {
    return JSON.stringify([state, document.cookie])
  } catch {
    // A sandboxed frame may not read cookies.
    return JSON.stringify(state)
  }
}

function isBare(): boolean {
  if (document.querySelector('a[href], button, input, select, textarea, canvas, iframe')) return false
  const hasShadowTree = [...document.querySelectorAll('body *')].some((element) => element.shadowRoot)
  return !hasShadowTree && (document.body?.innerText.length ?? 0) < BARE_CHARACTERS
}

async function read({
  probes,
  waitMs,
  explain = false,
  text,
  ...settling
}: ReadRequest): Promise<FrameReading> {
  last = undefined
  const waited = settling.waitFor && RUNS_CALLBACKS ? await settle(settling, waitMs) : false
  // A document that has only just begun has no root yet, and nothing to be found.
  while (!document.documentElement) await nextChange()
  if (text === 'remember') {
    rememberText()
    rememberOverflow()
    pageActivity().inputs++
  }
  const findings = probes.map((probe) => find(probe, explain))
  last = { probes, settling, digest: digestOf(findings, settling) }
  return {
    ...reportWork(settling, explain),
    url: location.href,
    findings,
    waited,
    throttled: document.hidden,
    blank: window === top && isBlank(),
    bare: window === top && isBare(),
    overlay: overlayText(),
    overflow: settling.waitFor || text === 'compare' ? newOverflow() : undefined,
    appeared: text === 'compare' && !settling.isHidden ? appearedText() : undefined,
  }
}

async function changed({ waitMs }: { waitMs: number }): Promise<void> {
  // Such a frame never changes by itself.
  if (!RUNS_CALLBACKS) return new Promise(() => {})
  const watched = last
  const endsAt = performance.now() + waitMs
  while (watched && watched === last && performance.now() < endsAt) {
    await nextChange()
    const began = performance.now()
    const findings = watched.probes.map((probe) => find(probe, false))
    if (digestOf(findings, watched.settling) !== watched.digest) return
    // Leaves the app most of the time, however large the page.
    await delay(2 * (performance.now() - began))
  }
}

export const readingEngine: ReadingEngine = { read, readValue, changed, atRest, runTimer }
