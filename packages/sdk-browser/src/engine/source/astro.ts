import type { SourceSite } from '@reticle/core'
import { ASTRO_SOURCE_ATTRIBUTE } from '@reticle/core/page'

export function astroSites(element: Element): Iterable<SourceSite> | undefined {
  const [path, line] = element.getAttribute(ASTRO_SOURCE_ATTRIBUTE)?.split(':') ?? []
  if (!path) return undefined
  const file = decodeURIComponent(path)
  return [
    { component: /([^\\/]+)\.astro$/.exec(file)?.[1], tag: element.localName, file, line: Number(line) },
  ]
}
