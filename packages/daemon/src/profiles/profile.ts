import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { readInput, ReticleError, storedNameSchema } from '@reticle/core'
import { identifyApp, readJsonFile, writeFileAtomic, type Home } from '@reticle/core/node'
import * as z from 'zod'
import type { Scope } from '../scope/scope.js'

const PROFILE_VERSION = 1

/** The reader takes "" for a field left out, and an empty cookie or storage value is common. */
const storedText = z.string().default('')
const itemsSchema = z.array(z.object({ name: storedText, value: storedText })).default([])

/** Playwright's storage state, with session storage added. */
export const storageStateSchema = z.object({
  cookies: z
    .array(
      z.looseObject({
        name: storedText,
        value: storedText,
        domain: z.string(),
        path: z.string().default('/'),
        expires: z.number().default(-1),
        httpOnly: z.boolean().default(false),
        secure: z.boolean().default(false),
        sameSite: z.enum(['Strict', 'Lax', 'None']).default('Lax'),
      }),
    )
    .default([]),
  origins: z
    .array(
      z.object({
        origin: z.url(),
        localStorage: itemsSchema,
        sessionStorage: itemsSchema,
        /** In Playwright's own encoding, which only Playwright reads. */
        indexedDB: z.array(z.unknown()).default([]),
      }),
    )
    .default([]),
})

const profileSchema = storageStateSchema.extend({
  version: z.literal(PROFILE_VERSION),
  /** Where the app ran when this was saved. */
  appOrigin: z.url(),
})

export type StorageState = z.infer<typeof storageStateSchema>
export type Profile = z.infer<typeof profileSchema>

export interface SavedProfile {
  profile: string
  projectId: string
  cookies: number
  localStorage: number
  sessionStorage: number
  indexedDB: number
  warnings?: string[]
}

/** Whose profiles apply at a URL. It is known before the page loads, so what a page claims plays no part. */
export function profileOwner(scope: Scope, url?: URL): string {
  const apps = url ? scope.apps.at(url) : []
  const app = apps.find((candidate) => !candidate.byPage && scope.includes(candidate))
  return app?.projectId ?? scope.projectId ?? identifyApp(scope.folders[0] ?? '.').projectId
}

function folderOf(home: Home, projectId: string): string {
  return join(home.profiles, projectId.replace(/[^\w.-]|^\./g, '_'))
}

export function requireProfileName(name: string): void {
  const reading = readInput(storedNameSchema, name)
  if (reading.ok) return
  throw new ReticleError(
    'INVALID_ARGUMENT',
    `${JSON.stringify(name)} cannot name a profile: ${reading.message}`,
  )
}

function fileOf(home: Home, projectId: string, name: string): string {
  requireProfileName(name)
  return join(folderOf(home, projectId), `${name}.json`)
}

export function writeProfile(
  home: Home,
  { projectId, name, appOrigin }: { projectId: string; name: string; appOrigin: string },
  state: StorageState,
): SavedProfile {
  const count = (area: 'localStorage' | 'sessionStorage' | 'indexedDB'): number =>
    state.origins.reduce((sum, origin) => sum + origin[area].length, 0)
  const counts = {
    cookies: state.cookies.length,
    localStorage: count('localStorage'),
    sessionStorage: count('sessionStorage'),
    indexedDB: count('indexedDB'),
  }
  if (Object.values(counts).every((entries) => entries === 0)) {
    const message = `There is no cookie and nothing in storage, so the profile "${name}" was not written.`
    throw new ReticleError('INVALID_ARGUMENT', message, 'Sign in first, then save it.')
  }
  const profile: Profile = { version: PROFILE_VERSION, appOrigin, ...state }
  writeFileAtomic(fileOf(home, projectId, name), `${JSON.stringify(profile)}\n`)
  return { profile: name, projectId, ...counts }
}

export function hasProfile(home: Home, projectId: string, name: string): boolean {
  return existsSync(fileOf(home, projectId, name))
}

export function readProfile(home: Home, projectId: string, name: string): Profile {
  const file = fileOf(home, projectId, name)
  if (existsSync(file))
    return readJsonFile(file, profileSchema, { version: PROFILE_VERSION, asWritten: true })
  const folder = folderOf(home, projectId)
  const files = existsSync(folder) ? readdirSync(folder) : []
  const known = files.flatMap((entry) => /^(.+)\.json$/.exec(entry)?.[1] ?? [])
  throw new ReticleError(
    'PROFILE_NOT_FOUND',
    `${projectId} has no profile "${name}"${known.length ? `, only ${known.join(', ')}` : ''}.`,
  )
}
