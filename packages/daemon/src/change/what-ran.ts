// Puts a page's counts through a module's points: which lines and which functions of a file have run.
import type { Span } from '../browser/coverage.js'
import type { FileStructure, Unit } from './file-structure.js'
import type { LoadedModule } from './lease-code.js'

/** A place in a source file that the compiled code has kept. */
interface Place {
  at: number
  hasRun: boolean
  /** Vue and Svelte move what is constant in a template to the top level, where it says nothing of its branch. */
  isInFunction: boolean
}

/** Returns the test of whether an offset lies in any of the spans. */
function within(spans: Iterable<Span>): (offset: number) => boolean {
  const bounds: number[] = []
  for (const [start, end] of [...spans].sort((a, b) => a[0] - b[0])) {
    const last = bounds.at(-1) ?? -1
    if (start <= last) bounds[bounds.length - 1] = Math.max(last, end)
    else bounds.push(start, end)
  }
  return (offset) => firstIndex(bounds, (bound) => bound > offset) % 2 === 1
}

/** Of the first item that is late enough, in a sorted list; the list's length if there is none. */
function firstIndex<Item>(items: Item[], isLate: (item: Item) => boolean): number {
  let [low, high] = [0, items.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (isLate(items[middle] as Item)) high = middle
    else low = middle + 1
  }
  return low
}

/** One file as it is now, over all the times that a lease has loaded it. */
export class RunFile {
  readonly #structure: FileStructure
  readonly #places: Place[]
  readonly #hasRunFunction: boolean

  constructor(structure: FileStructure, modules: LoadedModule[]) {
    this.#structure = structure
    this.#places = modules
      .flatMap(({ points, script }) => {
        const [hasRun, isInFunction] = [within(script.ran), within(script.functions.values())]
        return points.map(([at, to]) => ({ at, hasRun: hasRun(to), isInFunction: isInFunction(to) }))
      })
      .sort((a, b) => a.at - b.at)
    this.#hasRunFunction = modules.some(({ script }) => {
      const hasRun = within(script.ran)
      return [...script.functions.values()].some(([start]) => hasRun(start))
    })
  }

  /** For each line that can be traced, the places in it that have not run. */
  unrunByLine(): Map<number, number[]> {
    const lines = new Map<number, number[]>()
    const unrun = (places: Place[]): number[] => {
      const run = new Set(places.filter(({ hasRun }) => hasRun).map(({ at }) => at))
      return [...new Set(places.map(({ at }) => at))].filter((at) => !run.has(at))
    }
    for (const [line, parts] of this.#structure.lines) {
      const starts = parts.map((part) => this.#startOf(part))
      if (starts.every((places) => places.length)) lines.set(line, unrun(starts.flat()))
    }
    for (const [line, span] of this.#structure.markup) {
      const places = this.#placesIn(span).filter(({ isInFunction }) => isInFunction)
      if (places.length) lines.set(line, [...(lines.get(line) ?? []), ...unrun(places)])
    }
    return lines
  }

  /** In doubt a unit counts as run, since that costs only a flow that need not have been run again. */
  unitsRun(): Unit[] {
    const run = new Set<Unit>()
    for (const unit of this.#structure.units) {
      const { parent, parts, isMarkup } = unit
      const places = parts.flatMap((part) => this.#placesIn(part))
      const isUnknown = !parts[0] || !this.#placesIn(parts[0]).length
      const hasRun = isMarkup
        ? this.#hasRunFunction
        : !parent || places.some((place) => place.hasRun) || (isUnknown && run.has(parent))
      if (hasRun) run.add(unit)
    }
    return [...run]
  }

  #placesIn([start, end]: Span): Place[] {
    const from = (offset: number): number => firstIndex(this.#places, ({ at }) => at >= offset)
    return this.#places.slice(from(start), from(end))
  }

  #startOf(part: Span): Place[] {
    const first = this.#places[firstIndex(this.#places, ({ at }) => at >= part[0])]
    return first && first.at < part[1] ? this.#placesIn([first.at, first.at + 1]) : []
  }
}
