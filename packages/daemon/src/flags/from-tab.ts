import { type FlagDraft, type TabMessageOf } from '@reticle/core'
import { Deadline } from '../deadline.js'
import { masked } from '../session/masking.js'
import type { Session } from '../session/session.js'
import { locateElement, locateStack } from '../source/locate.js'
import type { AttachedTab } from '../tabs/attached/attached-tab.js'
import { noSuchFlag, type FlagStore } from './flag-store.js'
import { flagFolderOf } from './stored-flag.js'

const LOCATE_MS = 10_000

export type FlagMessage = TabMessageOf<'flag' | 'edit' | 'reopen' | 'withdraw'>

function jpegOf(base64: string | undefined): Buffer | undefined {
  const bytes = Buffer.from(base64 ?? '', 'base64')
  return bytes[0] === 0xff && bytes[1] === 0xd8 ? bytes : undefined
}

/** Sources are mapped now, while the files still are as the page saw them. */
async function file(flags: FlagStore, flagFolder: string, session: Session, draft: FlagDraft): Promise<void> {
  if (flags.knows(draft.id, flagFolder)) return
  const { sourceHint, screenshot, errors, element, ...rest } = draft
  const deadline = new Deadline(LOCATE_MS)
  const [{ source, usedAt, component }, ...described] = await Promise.all([
    locateElement(session, sourceHint, deadline, { anyUse: true }),
    ...errors.map(async ({ text, stack, at }) => {
      const place = await locateStack(session, stack, deadline, at)
      return place ? `${text} (${place})` : text
    }),
  ])
  const flag = {
    ...rest,
    app: session.identity,
    element: element && { ...element, component: component ?? element.component },
    source,
    usedAt,
    errors: described,
  }
  // Again, since the session knows the secrets of every request and the page only those of failed ones.
  flags.add(flagFolder, masked(flag, session.secrets), jpegOf(screenshot))
}

/** Carries out what a tab asks, on its own app's flag folder and no other. */
export async function applyFlagMessage(
  flags: FlagStore,
  { session, origin }: AttachedTab,
  message: FlagMessage,
): Promise<void> {
  const flagFolder = flagFolderOf(session.identity, origin)
  if (message.type === 'flag') return file(flags, flagFolder, session, message.flag)
  const flag = flags.find(message.flagId, flagFolder)
  if (message.type === 'withdraw') return flag && flags.remove(flag.id)
  if (!flag) throw noSuchFlag(message.flagId)
  const reopened = flag.reopened === true || flag.status === 'resolved' || undefined
  // An agent that has taken the flag has the old words, so an edit puts it back in line too.
  const note = message.type === 'edit' ? masked(message.note, session.secrets) : flag.note
  if (message.type === 'reopen' || note !== flag.note)
    flags.update(flag.id, { note, status: 'open', reopened })
}
