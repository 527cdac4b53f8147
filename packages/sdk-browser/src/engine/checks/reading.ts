import type { Findings, FrameReading, Probe, ReadingEngine, ReadRequest } from '@reticle/core'
import { pageBridge } from '../../page/bridge.js'
import { delay, nextChange, RUNS_CALLBACKS } from '../dom/waits.js'
import { isBlank, overlayText } from './health.js'
import { appearedText, rememberText } from './new-text.js'
import { probeState, probeStorage } from './probe-data.js'
import { probeElement } from './probe-element.js'
import { probeText } from './probe-text.js'
import { pendingSince, settle } from './settle.js'

let last: { probes: Probe[]; digest: string } | undefined

function find(probe: Probe, explain: boolean): Findings[Probe['kind']] {
  switch (probe.kind) {
    case 'element':
      return probeElement(probe, explain)
    case 'text':
      return probeText(probe, explain)
    case 'state':
      return probeState(probe)
    case 'storage':
      return probeStorage(probe)
  }
}

function digestOf(findings: unknown): string {
  const frames = window.length
  try {
    return JSON.stringify([findings, frames, document.cookie])
  } catch {
    // A sandboxed frame may not read cookies.
    return JSON.stringify([findings, frames])
  }
}

async function read({
  probes,
  since,
  patience,
  waitMs,
  explain = false,
  text,
}: ReadRequest): Promise<FrameReading> {
  last = undefined
  const { activity } = pageBridge()
  const waited = patience && RUNS_CALLBACKS ? await settle(since, patience, waitMs) : false
  // A document that has only just begun has no root yet, and nothing to be found.
  while (!document.documentElement) await nextChange()
  if (text === 'remember') {
    rememberText()
    if (activity) activity.inputs++
  }
  const findings = probes.map((probe) => find(probe, explain))
  last = { probes, digest: digestOf(findings) }
  return {
    now: activity?.now() ?? Date.now(),
    url: location.href,
    findings,
    waited,
    pending: pendingSince(since, patience ?? 'requests'),
    requests: activity?.requests(since, explain) ?? [],
    popups: activity?.popups(since) ?? [],
    downloads: activity?.downloads(since) ?? [],
    throttled: document.hidden,
    blank: window === top && isBlank(),
    overlay: overlayText(),
    appeared: text === 'compare' ? appearedText() : undefined,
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
    if (digestOf(watched.probes.map((probe) => find(probe, false))) !== watched.digest) return
    // Leaves the app most of the time, however large the page.
    await delay(2 * (performance.now() - began))
  }
}

export const readingEngine: ReadingEngine = { read, changed }
