import Papa from 'papaparse'
import type { Draft } from '@/shared/model'
import { toCents } from '@/shared/money'

export interface Job {
  csv: string
  existing: Draft[]
}

/** `rows` comes first, so that the preview shows while the slower review runs. */
export type Report = { type: 'rows'; rows: Draft[] } | { type: 'reviewed'; problem?: string }

/** Lets a newer job replace this one before its review begins. */
const REVIEW_MS = 300

function parse(csv: string): Draft[] {
  const { data } = Papa.parse<string[]>(csv, { delimiter: ',', skipEmptyLines: true })
  return data.map((cells) => {
    const [title = '', amount = '', category = '', paidBy = ''] = cells.map((cell) => cell.trim())
    return { title, cents: toCents(amount), category, paidBy }
  })
}

function review(rows: Draft[], existing: Draft[]): string | undefined {
  for (const [index, row] of rows.entries()) {
    if (!(row.cents > 0)) return `Line ${index + 1} has no amount.`
    const twin = existing.find(({ title, cents }) => title === row.title && cents === row.cents)
    if (twin) return `${twin.title} is already an expense.`
  }
}

function report(message: Report): void {
  postMessage(message)
}

let reviewing: ReturnType<typeof setTimeout> | undefined

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  const rows = parse(data.csv)
  report({ type: 'rows', rows })
  clearTimeout(reviewing)
  reviewing = setTimeout(() => report({ type: 'reviewed', problem: review(rows, data.existing) }), REVIEW_MS)
})
