import { MASK, type Check, type FlagDraft, type Step, type TabMessageOf } from '@reticle/core'
import { Deadline } from '../deadline.js'
import { masked, maskedProse } from '../session/masking.js'
import type { Session } from '../session/session.js'
import { locateElement, locateStack } from '../source/locate.js'
import type { AttachedTab } from '../tabs/attached/attached-tab.js'
import { noSuchFlag, type FlagStore } from './flag-store.js'
import { flagFolderOf } from './stored-flag.js'

const LOCATE_MS = 10_000

export type FlagMessage = TabMessageOf<'flag' | 'edit' | 'reopen' | 'withdraw' | 'restore'>

function jpegOf(base64: string | undefined): Buffer | undefined {
  const bytes = Buffer.from(base64 ?? '', 'base64')
  return bytes[0] === 0xff && bytes[1] === 0xd8 ? bytes : undefined
}

/** No page shows a masked text, so a replay would wait for it in vain. */
function withoutMaskedWaits(step: Step): Step {
  const canHold = (check: Check): boolean => check.kind !== 'text' || !check.contains?.includes(MASK)
  const expect = step.expect?.filter(canHold)
  return { ...step, expect: expect?.length ? expect : undefined }
}

/** Sources are mapped now, while the files still are as the page saw them. */
async function file(flags: FlagStore, flagFolder: string, session: Session, draft: FlagDraft): Promise<void> {
  if (flags.knows(draft.id, flagFolder)) return
  const { sourceHint, screenshot, errors, element, note, url, steps, missing, ...rest } = draft
  const deadline = new Deadline(LOCATE_MS)
  const [{ source, usedAt, component }, ...described] = await Promise.all([
    locateElement(session, sourceHint, deadline, { anyUse: true }),
    ...errors.map(async ({ text, stack, at }) => {
      const place = await locateStack(session, stack, deadline, at)
      return place ? `${text} (${place})` : text
    }),
  ])
  const named = element && { ...element, component: component ?? element.component }
  // Again, since the session knows the secrets of every request and the page only those of failed ones.
  const words = maskedProse({ note, url, element: named, steps, missing }, session.secrets)
  const flag = {
    ...masked({ ...rest, app: session.identity, source, usedAt, errors: described }, session.secrets),
    ...words,
    steps: words.steps.map(withoutMaskedWaits),
  }
  flags.add(flagFolder, flag, jpegOf(screenshot))
}

/** Carries out what a tab asks, on its own app's flag folder and no other. */
export async function applyFlagMessage(
  flags: FlagStore,
  { session, origin }: AttachedTab,
  message: FlagMessage,
): Promise<void> {
  const flagFolder = flagFolderOf(session.identity, origin)
  if (message.type === 'flag') return file(flags, flagFolder, session, message.flag)
  if (message.type === 'restore') return flags.restore(message.flagId, flagFolder)
  const flag = flags.find(message.flagId, flagFolder)
  if (message.type === 'withdraw') return flag && flags.withdraw(flag.id)
  if (!flag) throw noSuchFlag(message.flagId)
  const reopened = flag.reopened === true || flag.status === 'resolved' || undefined
  // An agent that has taken the flag has the old words, so an edit puts it back in line too.
  const note = message.type === 'edit' ? maskedProse(message.note, session.secrets) : flag.note
  const edited = flag.edited === true || (note !== flag.note && flag.status !== 'open') || undefined
  if (message.type === 'reopen' || note !== flag.note)
    flags.update(flag.id, { note, status: 'open', reopened, edited })
}
