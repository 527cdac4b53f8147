import { readdirSync, renameSync } from 'node:fs'
import { basename, join } from 'node:path'
import { isReticleError, messageOf, ReticleError } from '@reticle/core'
import { readIfValid, readJsonFile } from '@reticle/core/node'
import { FLAG_VERSION, storedFlagSchema, type StoredFlag } from './stored-flag.js'
import * as z from 'zod'

const SET_ASIDE = '.corrupt'

export interface FlagProblem {
  flagFolder: string
  /** The problem is reported for as long as this file is there. */
  file: string
  message: string
}

function readFlagFile(file: string): StoredFlag {
  const { version = 0 } = readIfValid(file, z.object({ version: z.number() })) ?? {}
  if (version > FLAG_VERSION) {
    const message = `${file} is a version ${version} flag, and this Reticle reads version ${FLAG_VERSION}.`
    throw new ReticleError('VERSION_MISMATCH', message, 'Upgrade Reticle to open it.')
  }
  const flag = readJsonFile(file, storedFlagSchema, { asWritten: true })
  if (basename(file) === `${flag.id}.json`) return flag
  throw new ReticleError('INVALID_CONFIG', `${file} is not a flag (its id is not its name).`)
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    // Not made yet, or some other program's file.
    return []
  }
}

/** Only a file whose content is wrong is moved. One from a newer Reticle, or that cannot be read now, stays. */
function setAside(file: string, error: unknown): Omit<FlagProblem, 'flagFolder'> {
  const reason = isReticleError(error)
    ? `${error.message} ${error.hint}`
    : `Cannot read ${file}: ${messageOf(error)}`
  if (!isReticleError(error, 'INVALID_CONFIG')) return { file, message: reason }
  try {
    renameSync(file, file + SET_ASIDE)
    return {
      file: file + SET_ASIDE,
      message: `${error.message} It was set aside as ${basename(file)}${SET_ASIDE}.`,
    }
  } catch {
    return { file, message: reason }
  }
}

/** Opens every flag that can be opened, and says what is wrong with the rest. */
export function readFlagFiles(root: string): {
  flags: { flagFolder: string; flag: StoredFlag }[]
  problems: FlagProblem[]
} {
  const found: ReturnType<typeof readFlagFiles> = { flags: [], problems: [] }
  const flagFolders = namesIn(root).flatMap((project) =>
    namesIn(join(root, project)).map((name) => `${project}/${name}`),
  )
  for (const flagFolder of flagFolders) {
    for (const name of namesIn(join(root, flagFolder)).filter((name) => name.startsWith('flag-'))) {
      const file = join(root, flagFolder, name)
      if (name.endsWith(SET_ASIDE)) {
        found.problems.push({
          flagFolder,
          file,
          message: `${file} is corrupt and was set aside. Repair or delete it.`,
        })
      } else if (name.endsWith('.json')) {
        try {
          found.flags.push({ flagFolder, flag: readFlagFile(file) })
        } catch (error) {
          found.problems.push({ flagFolder, ...setAside(file, error) })
        }
      }
    }
  }
  return found
}
