const NOT_ASCII = /[^\t-~]/
/** Soft hyphens, direction marks, zero-width characters and the like. */
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu
/** Marks that a typesetter picks, and that a person reads as the one on the keyboard. */
const LOOKALIKES: [RegExp, string][] = [
  [/[‘’ʼ]/g, "'"],
  [/[“”]/g, '"'],
  [/[\u2010-\u2013\u2212]/g, '-'],
]
/** The ellipsis, Latin ligatures and full-width forms. Other compatibility forms differ: 10² is not 102. */
const OTHER_FORMS = /[…\ufb00-\ufb06\uff01-\uff5e]/g

/** Text as a person reads it, with any run of white space as one space. Its ends are kept, so that parts can be joined. */
export function readable(text: string): string {
  return (NOT_ASCII.test(text) ? text.replace(UNSEEN, '').normalize() : text).replace(/\s+/g, ' ')
}

export function collapse(text: string): string {
  return readable(text).trim()
}

export function withPlainMarks(text: string): string {
  if (!NOT_ASCII.test(text)) return text
  const spelled = text.replace(OTHER_FORMS, (form) => form.normalize('NFKC'))
  return LOOKALIKES.reduce((plain, [marks, mark]) => plain.replace(marks, mark), spelled)
}

/** The form in which checks and targets compare text, on both sides. */
export function comparable(text: string): string {
  return withPlainMarks(collapse(text))
}

/** Whether a match between these two goes on as the same word or number. Scripts without spaces are not judged. */
export function isMidWord(before: string, match: string, after: string): boolean {
  const joins = (left: string, right: string): boolean =>
    /[\p{Lu}\p{Ll}]\n[\p{Lu}\p{Ll}]|\d\n[.,]?\d|\d[.,]\n\d|(^|\s)-\n\p{Sc}?\d/u.test(
      `${left.slice(-3)}\n${right.slice(0, 2)}`,
    )
  return joins(before, match) || joins(match, after)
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
