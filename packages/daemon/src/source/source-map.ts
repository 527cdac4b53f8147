import { decodedMappings, LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import * as z from 'zod'

const plainSchema = z.object({
  sources: z.array(z.string().nullable()),
  sourcesContent: z.array(z.string().nullable()).nullish(),
  sourceRoot: z.string().nullish(),
  mappings: z.string(),
  ignoreList: z.array(z.int()).optional(),
  x_google_ignoreList: z.array(z.int()).optional(),
})
const sectionedSchema = z.object({
  sections: z.array(z.object({ offset: z.object({ line: z.int(), column: z.int() }), map: plainSchema })),
})

interface Section {
  offset: { line: number; column: number }
  map: TraceMap
}

export interface MappedPosition {
  source: string
  line: number
  /** The source's text when the map was made. */
  text?: string
  /** The bundler marks it as a library's. */
  ignored: boolean
}

/** All that a map says of one source. Lines and columns count from 0. */
export interface SourceMappings {
  source: string
  text?: string
  places: [line: number, column: number, sourceLine: number, sourceColumn: number][]
}

/** A plain or sectioned source map. Only the section asked about is decoded, which keeps a large chunk cheap. */
export class SourceMap {
  readonly #sections: Section[]

  /** Throws unless `json` is a source map. Relative sources resolve against `url`. */
  constructor(json: string, url: string) {
    const data: unknown = JSON.parse(json.replace(/^\)]}'.*/, ''))
    const sections = sectionedSchema.safeParse(data).data?.sections ?? [
      { offset: { line: 0, column: 0 }, map: plainSchema.parse(data) },
    ]
    this.#sections = sections.map(({ offset, map: { sourcesContent, sourceRoot, ...map } }) => ({
      offset,
      map: new TraceMap(
        { ...map, version: 3, names: [], sourcesContent: sourcesContent ?? [], sourceRoot: sourceRoot ?? '' },
        url,
      ),
    }))
  }

  get sources(): string[] {
    return this.#sections.flatMap(({ map }) => map.resolvedSources)
  }

  /** In the order of the generated code. */
  mappingsOf(isWanted: (source: string) => boolean): SourceMappings[] {
    return this.#sections.flatMap(({ offset, map }) => {
      const sources = map.resolvedSources.map((source, index): SourceMappings | undefined =>
        isWanted(source) ? { source, text: map.sourcesContent?.[index] ?? undefined, places: [] } : undefined,
      )
      if (!sources.some(Boolean)) return []
      for (const [line, segments] of decodedMappings(map).entries()) {
        for (const segment of segments) {
          if (segment.length === 1) continue
          const column = segment[0] + (line ? 0 : offset.column)
          sources[segment[1]]?.places.push([line + offset.line, column, segment[2], segment[3]])
        }
      }
      return sources.flatMap((source) => source ?? [])
    })
  }

  /** Takes a line and column counted from 1. */
  trace(line: number, column: number): MappedPosition | undefined {
    const section = this.#sections.findLast(
      ({ offset }) => offset.line + 1 < line || (offset.line + 1 === line && offset.column < column),
    )
    if (!section) return undefined
    const { offset, map } = section
    const needle = {
      line: line - offset.line,
      column: Math.max(0, column - 1 - (offset.line + 1 === line ? offset.column : 0)),
    }
    const before = originalPositionFor(map, needle)
    const found =
      before.source === null ? originalPositionFor(map, { ...needle, bias: LEAST_UPPER_BOUND }) : before
    if (found.source === null) return undefined
    const index = map.resolvedSources.indexOf(found.source)
    return {
      source: found.source,
      line: found.line,
      text: map.sourcesContent?.[index] ?? undefined,
      ignored: map.ignoreList?.includes(index) ?? false,
    }
  }
}
