import { messageOf, ReticleError } from '@reticle/core'
import type { Page } from 'playwright-core'
import type { Deadline } from '../../deadline.js'
import { answeredIn } from './answers.js'
import type { Dialogs } from './dialogs.js'

type Destination = URL | 'back' | 'forward' | 'reload'

const UNTIL_COMMIT = { waitUntil: 'commit', timeout: 0 } as const

/** Playwright's answer does not tell an empty history from a move within the document. */
async function requireHistory(page: Page, way: 'back' | 'forward'): Promise<void> {
  const devtools = await page.context().newCDPSession(page)
  const { entries, currentIndex } = await devtools.send('Page.getNavigationHistory')
  void devtools.detach().catch(() => {})
  const entry = entries[currentIndex + (way === 'back' ? -1 : 1)]
  if (entry && entry.url !== 'about:blank') return
  throw new ReticleError('NOT_ACTIONABLE', `There is no page to go ${way} to.`, 'Use navigate.')
}

async function begin(page: Page, where: Destination): Promise<unknown> {
  if (where instanceof URL) return page.goto(where.href, UNTIL_COMMIT)
  if (where === 'reload') return page.reload(UNTIL_COMMIT)
  await requireHistory(page, where)
  return where === 'back' ? page.goBack(UNTIL_COMMIT) : page.goForward(UNTIL_COMMIT)
}

/** Playwright's errors carry no code, so the browser's own name for the failure is read from the text. */
function explain(error: unknown, where: Destination): void {
  if (error instanceof ReticleError) throw error
  const text = messageOf(error)
  const failure = /net::ERR_\w+/.exec(text)?.[0]
  // A download or an empty reply leaves the page as it was, and the app may have sent the tab elsewhere.
  if (failure === 'net::ERR_ABORTED' || /Download is starting|interrupted by another navigation/.test(text))
    return
  if (!failure) throw error
  throw new ReticleError(
    'APP_UNREACHABLE',
    `${where instanceof URL ? where.href : 'The page'} did not load: ${failure}.`,
  )
}

/** Returns whether the page finished loading in time. */
export async function go(
  page: Page,
  dialogs: Dialogs,
  where: Destination,
  deadline: Deadline,
): Promise<boolean> {
  const stayed = new Promise<never>((_resolve, reject) => {
    const message = 'The page asked whether to leave (beforeunload), and the dialog was dismissed.'
    dialogs.onStay = () =>
      reject(new ReticleError('NOT_ACTIONABLE', message, 'Add "dialog": "accept" to leave.'))
  })
  try {
    const committed = begin(page, where).catch((error: unknown) => explain(error, where))
    await answeredIn(page, deadline, Promise.race([stayed, committed]))
  } finally {
    dialogs.onStay = undefined
  }
  const loaded = page.waitForLoadState('load', { timeout: Math.max(1, deadline.remaining()) })
  return deadline.race(
    loaded.then(
      () => true,
      () => false,
    ),
    () => false,
  )
}
