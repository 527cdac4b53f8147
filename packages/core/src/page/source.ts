/** A position in a script as the dev server serves it, counted from 1 as a stack trace does. */
export interface ScriptPosition {
  url: string
  line: number
  column: number
}

/** A React element as it is now, by which the JSX that made it can be told from its neighbours. */
export interface ElementShape {
  /** The component's name, where the element is one. */
  name?: string
  /** Every prop but `children`: its value if that is short text, else null. */
  props: Record<string, string | null>
  /** The only child if that is short text, else the number of children. */
  children: string | number
  /** The first short text among several children. */
  firstText?: string
}

/** One place where an element, or a component that renders it, was written. Any part may be missing. */
export interface SourceSite {
  /** The component in whose code this place lies. */
  component?: string
  /** The tag written there. React does not know it for a component. */
  tag?: string
  /** An original file, absolute or relative to the app's folder. */
  file?: string
  line?: number
  /** A few frames of the stack that made the element, where no file is known. */
  stack?: string
  /** Where there is no stack either: how the component's code begins as it was served, and whether it holds JSX. */
  code?: { start: string; hasJsx: boolean }
  shape?: ElementShape
  /** How much of what the component was given it passes on to this element. Only React tells. */
  passesOn?: 'nothing' | 'some' | 'most'
}

/** What a framework's debug data says of an element: its own place first, then those of the components around it. */
export interface SourceHint {
  sites: SourceSite[]
}

/** A script that the page has loaded, and when it asked for it, in epoch milliseconds. */
export interface LoadedScript {
  url: string
  at: number
}

export interface SourceEngine {
  /** The document comes first. */
  loadedScripts(input: Record<string, never>): LoadedScript[]
}
