import type { Page } from 'playwright-core'
import { pipeOf } from '../../browser/pipe.js'
import { explainSilence } from '../../browser/silence.js'
import type { Deadline } from '../../deadline.js'
import { answeredBy, stillLoading } from '../../session/driver.js'
import { loadingOf } from './loading.js'

/** For how long before its deadline a silent page is watched. */
const WATCHED_MS = 3500

/** Like `answeredBy`, but a page that is not to blame for its silence has until the deadline's `outer`. */
export async function answeredIn<Result>(
  page: Page,
  deadline: Deadline,
  work: Promise<Result>,
): Promise<Result> {
  const pipe = pipeOf(page.context())
  const allowance = deadline.outer && pipe?.allowanceOf(page.context())
  if (!pipe || !allowance) return answeredBy(deadline, work, () => loadingOf(page).url)

  const answered = new AbortController()
  const watch = async (): Promise<never> => {
    const explained = explainSilence(pipe, allowance, deadline, answered.signal)
    // A tab that waits for its next document answers nothing, and it is the server that is slow.
    await deadline.race(Promise.allSettled([work, explained]), () => {
      const { url } = loadingOf(page)
      if (url) throw stillLoading(url)
    })
    throw await explained
  }
  try {
    return await deadline.within(deadline.remaining() - WATCHED_MS).race(work, watch)
  } finally {
    answered.abort()
  }
}
