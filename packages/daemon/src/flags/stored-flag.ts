import { createHash } from 'node:crypto'
import {
  flagDraftSchema,
  flagStatusSchema,
  pageIdentitySchema,
  serverKey,
  type FlagView,
  type PageIdentity,
} from '@reticle/core'
import * as z from 'zod'

export const FLAG_VERSION = 1

export const storedFlagSchema = flagDraftSchema
  .omit({ sourceHint: true, screenshot: true, errors: true })
  .extend({
    version: z.literal(FLAG_VERSION),
    /** Counts up within its project and checkout; the number on its pin. */
    number: z.int().min(1),
    status: flagStatusSchema,
    /** Left out for a page that is nobody's. */
    app: pageIdentitySchema.optional(),
    source: z.string().optional(),
    /** Where the component that made the element is used: the place to look when that is a shared button. */
    usedAt: z.string().optional(),
    /** Whether `<id>.jpg` lies beside the file. */
    hasScreenshot: z.boolean(),
    errors: z.array(z.string()),
    /** What the agent said when it last resolved the flag. It stays when the person reopens it. */
    resolution: z.string().optional(),
    reopened: z.boolean().optional(),
    /** The note has changed since an agent first got it. */
    edited: z.boolean().optional(),
  })
export type StoredFlag = z.infer<typeof storedFlagSchema>

export const NOBODY = '_no-project'

/** A page may claim any id, so one that could not be a folder's name is hashed. */
export function projectFolder(projectId: string): string {
  return /^[a-z\d][\w.-]{0,98}\w$/i.test(projectId) ? projectId : digest(projectId)
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12)
}

/** Where an app's flags lie, below the flags folder: `<project>/<checkout>`, or by origin for nobody's page. */
export function flagFolderOf(app: PageIdentity | undefined, url: string): string {
  if (!app) return `${NOBODY}/${digest(serverKey(new URL(url)))}`
  return `${projectFolder(app.projectId)}/${app.checkout === undefined ? 'any' : digest(app.checkout)}`
}

export function viewOf({ id, number, status, note, url, element, source, resolution }: StoredFlag): FlagView {
  return {
    id,
    number,
    status,
    note,
    url,
    element,
    source,
    resolution: status === 'resolved' ? resolution : undefined,
  }
}
