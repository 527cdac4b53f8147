export function collapse(text: string): string {
  return text.replace(/[\s\u200b]+/g, ' ').trim()
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…` : text
}

export function quote(text: string, length: number): string {
  return JSON.stringify(shorten(text, length))
}

/** Below this score, two texts are not alike. */
export const LEAST_SIMILARITY = 0.5

/** Scores texts from 0 to 1 by their share of the letter pairs in `wanted`, less a little for extra length. */
export function similarityTo(wanted: string): (text: string) => number {
  const sought = wanted.toLowerCase().slice(0, 200)
  const pairs = Array.from({ length: Math.max(1, sought.length - 1) }, (_, at) => sought.slice(at, at + 2))
  return (text) => {
    const lower = text.toLowerCase()
    const shared = pairs.filter((pair) => lower.includes(pair)).length / pairs.length
    return Math.max(0, shared - Math.max(0, lower.length - sought.length) / 500)
  }
}
