import type { LoadedScript, SourceEngine, SourceHint, SourceSite } from '@reticle/core'
import { astroSites } from './astro.js'
import { reactSites } from './react.js'
import { svelteSites } from './svelte.js'
import { vueSites } from './vue.js'

const MAX_SITES = 16

/** Each gives undefined for an element that is not its own. `foreign`: asked for a descendant that no framework made. */
const readers: ((element: Element, foreign: boolean) => Iterable<SourceSite> | undefined)[] = [
  reactSites,
  vueSites,
  svelteSites,
  astroSites,
]

function parentOf(element: Element): Element | null {
  const parent = element.parentNode
  return parent instanceof ShadowRoot ? parent.host : element.parentElement
}

function nearestSites(element: Element): SourceSite[] {
  for (let holder: Element | null = element; holder; holder = parentOf(holder)) {
    for (const read of readers) {
      const found = read(holder, holder !== element)
      if (!found) continue
      const sites: SourceSite[] = []
      for (const site of found) if (sites.push(site) === MAX_SITES) break
      return sites
    }
  }
  return []
}

/** Markup that no framework made, such as `innerHTML`, gets the place of the element that holds it. */
export function sourceOf(element: Element): SourceHint | undefined {
  try {
    const sites = nearestSites(element)
    return sites.length ? { sites } : undefined
  } catch {
    // Debug data is private to each framework and may change shape; a location is only a courtesy.
    return undefined
  }
}

export const sourceEngine: SourceEngine = {
  loadedScripts(): LoadedScript[] {
    const { timeOrigin } = performance
    const timed = performance
      .getEntriesByType('resource')
      .filter((entry) => /^(script|link|other)$/.test((entry as PerformanceResourceTiming).initiatorType))
      .map(({ name, startTime }) => ({ url: name, at: timeOrigin + startTime }))
    // The timing buffer may be full or cleared, but no script is older than its document.
    const untimed = [...document.scripts]
      .filter(({ src }) => src && !timed.some(({ url }) => url === src))
      .map(({ src }) => ({ url: src, at: timeOrigin }))
    return [{ url: location.href, at: timeOrigin }, ...untimed, ...timed]
  },
}
