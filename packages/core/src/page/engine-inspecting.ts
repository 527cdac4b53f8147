import type { Described, PageTarget } from './engine-driving.js'

/** Reads as: `element`, `problem`, `other`. */
export interface LayoutFault {
  kind: 'overflow' | 'cut' | 'collision' | 'image'
  element: Described
  problem: string
  other?: Described
}

interface Inspected {
  /** Nothing was there to judge. */
  isEmpty: boolean
  /** The keys of the visible frames of this origin that were to be judged too. */
  frames: (string | null)[]
  /** What could not be judged. */
  gap?: string
}

export interface LayoutReport extends Inspected {
  width: number
  /** The first few of each kind. */
  faults: LayoutFault[]
  count: number
}

/** The elements that break one of axe-core's rules, or on which it could not decide. */
export interface RuleResult {
  rule: string
  impact: string
  help: string
  count: number
  /** The first few. */
  elements: (Described & { detail?: string })[]
}

export interface AccessibilityReport extends Inspected {
  violations: RuleResult[]
  undecided: RuleResult[]
}

export interface InspectInput {
  within?: PageTarget
  /** For fonts, images and animations. */
  waitMs: number
}

/** Checks that judge all that a document shows. */
export interface InspectingEngine {
  inspectLayout(input: InspectInput): Promise<LayoutReport>
  /** Null until `loadAxe` has been called in this document. */
  inspectAccessibility(input: InspectInput & { rules?: string[] }): Promise<AccessibilityReport | null>
  loadAxe(input: { source: string }): null
  /** Notes how the page and its parts are scrolled, or puts that back. */
  keepScroll(input: { restore: boolean }): null
}
