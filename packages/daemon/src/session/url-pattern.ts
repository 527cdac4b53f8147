import { parseUrl } from '@reticle/core'

const PATTERN = /^(?<origin>[a-z*]+:\/\/[^/?#]*)?(?<path>[^?#]*)(?:\?(?<query>[^#]*))?(?<hash>#.*)?$/is

function decoded(text: string): string {
  try {
    return decodeURI(text)
  } catch {
    return text
  }
}

/** `*` stays within a path segment and `**` does not. No backtracking, however many stars there are. */
export function matchesGlob(glob: string, text: string): boolean {
  let reached = Array.from({ length: text.length + 1 }, (_, at) => at === 0)
  for (const token of glob.match(/\*+|[^*]+/g) ?? []) {
    const earlier = reached
    let isRunning = false
    reached = earlier.map((wasReached, at) => {
      if (token[0] !== '*') return Boolean(earlier[at - token.length]) && text.endsWith(token, at)
      return (isRunning = wasReached || (isRunning && (token !== '*' || text[at - 1] !== '/')))
    })
  }
  return reached[text.length] ?? false
}

/**
 * A pattern is a whole path or a glob, on any origin unless it names one. Each query parameter that it gives must be
 * there, in any order; the fragment counts only if it gives one.
 */
export function matchesUrl(pattern: string, address: string): boolean {
  const url = parseUrl(address)
  const { origin, path = '', query, hash } = PATTERN.exec(pattern)?.groups ?? {}
  if (!url || (origin && !matchesGlob(origin.toLowerCase(), url.origin))) return false
  const glob = decoded(path).replace(/^\*+/, '**') || '/'
  const own = decoded(url.pathname)
  if (!matchesGlob(glob, own) && !(glob.startsWith('**') && matchesGlob(glob, url.origin + own))) return false
  const ownHash = hash?.includes('?') ? url.hash : url.hash.replace(/\?.*/, '')
  if (hash && !matchesGlob(decoded(hash), decoded(ownHash) || '#')) return false
  if (query && /^\*+$/.test(query)) return url.search !== ''
  return [...new URLSearchParams(query)].every(([name, wanted]) =>
    url.searchParams.getAll(name).some((value) => matchesGlob(wanted.replace(/\*+/g, '**'), value)),
  )
}
