import { randomInt } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { messageOf, ReticleError } from '@reticle/core'
import { readIfValid, writeFileAtomic, type Home } from '@reticle/core/node'
import type { RunTags } from '../session/sessions.js'
import * as z from 'zod'

const REMEMBERED_RUNS = 100
const TEMP_PREFIX = 'reticle-browser-'

const recordSchema = z.object({
  tags: z.array(z.int()),
  tempFolder: z.string(),
  gaveWay: z.boolean().optional(),
})

export interface RunRecord extends RunTags {
  /** Holds the browser's profile and downloads. */
  tempFolder: string
  /** The daemon before this one could not launch a browser and gave way. */
  isReplacement: boolean
  noteGivingWay(): void
  /** Also the earlier run's once more, since a killed daemon's browser may write to it as it exits. */
  removeTempFolders(): void
}

function makeTempFolder(): string {
  try {
    return mkdtempSync(join(tmpdir(), TEMP_PREFIX))
  } catch (cause) {
    const message = `Cannot write in the temp folder ${tmpdir()}: ${messageOf(cause)}`
    throw new ReticleError('STORAGE_FAILED', message, undefined, { cause })
  }
}

function removeTempFolder(folder: string): void {
  if (!basename(folder).startsWith(TEMP_PREFIX)) return
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  } catch {
    // A browser on its way out may still hold a file; the system clears its temp folder in the end.
  }
}

/** Notes this run in the home folder, so that the next can explain its ids and clean up if it is killed. */
export function beginRun(home: Home): RunRecord {
  const file = join(home.folder, 'runs.json')
  const earlier = readIfValid(file, recordSchema)
  if (earlier) removeTempFolder(earlier.tempFolder)
  const earlierTags = earlier?.tags.slice(-REMEMBERED_RUNS) ?? []
  const tag = 100 + (((earlierTags.at(-1) ?? randomInt(900)) - 99 + 900) % 900)
  const tempFolder = makeTempFolder()
  const write = (gaveWay: boolean): void =>
    writeFileAtomic(file, JSON.stringify({ tags: [...earlierTags, tag], tempFolder, gaveWay }))
  try {
    write(false)
  } catch (error) {
    removeTempFolder(tempFolder)
    throw error
  }
  return {
    tag,
    earlierTags,
    tempFolder,
    isReplacement: earlier?.gaveWay ?? false,
    noteGivingWay: () => write(true),
    removeTempFolders() {
      removeTempFolder(tempFolder)
      if (earlier) removeTempFolder(earlier.tempFolder)
    },
  }
}
