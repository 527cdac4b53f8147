import { isUtf8 } from 'node:buffer'
import { readFile, stat } from 'node:fs/promises'
import { LIMITS, ReticleError, type CheckOf } from '@reticle/core'
import type { Logged } from '../../session/event-log.js'
import { matchesGlob } from '../../session/url-pattern.js'
import { countedClaim, droppedNote, judgeCount, quantified, type CheckKind } from '../kind.js'
import { list, quote } from '../wording.js'

type DownloadCheck = CheckOf<'download'>
type Download = Logged<'download'>

/** How one download stands against a check. `open` leaves it undecided. */
interface Standing {
  is: 'match' | 'other' | 'open'
  note?: string
}

const START_BYTES = 400
const UTF16_MARK = 0xfeff

/** By the text that was looked for, since a check is read many times and a saved file stays as it is. */
const searched = new WeakMap<Download, Map<string, Standing>>()

async function search(path: string, contains: string): Promise<Standing> {
  const { size } = await stat(path)
  if (size > LIMITS.downloadBytes) return { is: 'open', note: `${size} bytes, too large to search` }
  const bytes = await readFile(path)
  const encoding = size > 1 && bytes.readUInt16LE() === UTF16_MARK ? 'utf16le' : 'utf8'
  const spellings = [contains, contains.replace(/\r?\n/g, '\r\n')]
  if (spellings.some((text) => bytes.includes(text, 0, encoding))) return { is: 'match' }
  // A PDF or a spreadsheet may hold the text in a form that no search of its bytes finds.
  const isText = encoding === 'utf16le' || (isUtf8(bytes) && !bytes.includes(0))
  if (!isText || bytes.toString('latin1', 0, 5) === '%PDF-') return { is: 'open', note: 'not plain text' }
  return {
    is: 'other',
    note: size ? `${size} bytes: ${quote(bytes.toString(encoding, 0, START_BYTES))}` : 'empty',
  }
}

async function searchOnce(download: Download, contains: string): Promise<void> {
  const standings = searched.get(download) ?? new Map<string, Standing>()
  searched.set(download, standings)
  if (!download.path || standings.has(contains)) return
  const gone: Standing = { is: 'open', note: 'no longer on disk' }
  standings.set(contains, await search(download.path, contains).catch(() => gone))
}

function isNamed({ name }: DownloadCheck, download: Download): boolean {
  return name === undefined || matchesGlob(name, download.name)
}

function standingOf(check: DownloadCheck, download: Download): Standing {
  const { path, failure } = download
  if (!isNamed(check, download)) return { is: 'other' }
  // One that must not happen has happened once it has begun.
  if (check.contains === undefined && (path || countedClaim(check) === 'absence')) return { is: 'match' }
  if (failure) return { is: 'other', note: `failed: ${failure}` }
  return searched.get(download)?.get(check.contains ?? '') ?? { is: 'open', note: 'still downloading' }
}

export const downloadCheck: CheckKind<DownloadCheck> = {
  evidence: 'traffic',
  expected(check) {
    const named = check.name === undefined ? '' : ` ${JSON.stringify(check.name)}`
    const containing = check.contains === undefined ? '' : ` containing ${JSON.stringify(check.contains)}`
    return quantified(check, `download${named}${containing}`)
  },
  claim: countedClaim,
  async prepare(check, inquiry) {
    const { session, cursor } = inquiry
    const { events: log, driver } = session
    if (!driver.can.saveDownloads)
      throw new ReticleError('NEEDS_LEASE', "A person's tab does not show what it downloads.")
    for (const download of log.since(cursor, 'download'))
      if (check.contains && isNamed(check, download)) await searchOnce(download, check.contains)

    return () => {
      const all = log
        .since(cursor, 'download')
        .map((download) => ({ download, ...standingOf(check, download) }))
      const show = (some: typeof all): string =>
        list(some.map(({ download, note }) => quote(download.name) + (note ? ` (${note})` : '')))
      const matches = all.filter(({ is }) => is === 'match')
      // The browser reports a download a moment after the page has asked for it.
      const attachments = log.since(cursor, 'request').filter(({ isAttachment }) => isAttachment)
      const asked = Math.max(inquiry.downloadsAsked(), attachments.length)
      const gap =
        droppedNote(log.droppedSince(cursor, ['page']), 'events') ??
        (all.some(({ is }) => is === 'open') ? 'not every file could be read' : undefined) ??
        (asked > all.length ? 'the page has asked for a download that has not begun' : undefined)
      const observed = matches.length
        ? `${matches.length}: ${show(matches)}`
        : `none${all.length ? `; there was ${show(all)}` : ''}`
      return {
        ...judgeCount(check, matches.length, observed, gap),
        events: matches.map(({ download }) => download),
      }
    }
  },
}
