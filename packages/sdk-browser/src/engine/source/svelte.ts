import type { SourceSite } from '@reticle/core'

interface Block {
  type: string
  file: string
  line: number
  componentTag?: string
  parent?: Block | null
}

interface Meta {
  /** Only Svelte 4 gives `char`, and it counts lines from 0. */
  loc: { file: string; line: number; char?: number }
  parent?: Block | null
}

function siteAt(file: string, line: number, tag: string | undefined): SourceSite {
  return { component: /([^\\/]+)\.svelte$/.exec(file)?.[1], tag, file, line }
}

function* sitesFrom({ loc, parent }: Meta, tag: string): Generator<SourceSite> {
  yield siteAt(loc.file, loc.char === undefined ? loc.line : loc.line + 1, tag)
  for (let block = parent; block; block = block.parent) {
    if (block.type === 'component') yield siteAt(block.file, block.line, block.componentTag)
  }
}

export function svelteSites(
  element: Element & { __svelte_meta?: Meta | null },
): Iterable<SourceSite> | undefined {
  return element.__svelte_meta ? sitesFrom(element.__svelte_meta, element.localName) : undefined
}
