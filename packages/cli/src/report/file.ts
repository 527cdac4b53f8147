import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { ReticleError } from '@reticle/core'
import { writeFileAtomic } from '@reticle/core/node'
import { inert } from '../terminal.js'
import { toPage, type Report } from './page.js'

/** Refuses what cannot be a file before any work is done for it. */
export function reportFile(option: string, given: string): string {
  const file = resolve(given)
  const isFolder = /[\\/]$/.test(given) || statSync(file, { throwIfNoEntry: false })?.isDirectory()
  if (given.trim() && !isFolder) return file
  const message = `${option} is ${given.trim() ? `the folder ${file}` : 'empty'}.`
  throw new ReticleError('INVALID_ARGUMENT', message, 'Name a file, such as report.html.')
}

export function writeReport(file: string, report: Report): void {
  for (const problem of report.problems) process.stderr.write(`${inert(problem)}\n`)
  writeFileAtomic(file, toPage(report), { shared: true })
}
