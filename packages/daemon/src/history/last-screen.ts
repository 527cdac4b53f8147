import { Deadline } from '../deadline.js'
import type { Session } from '../session/session.js'
import type { Picture } from './history.js'

/** A lease that has ended stays open this long at most for its picture. */
const PICTURE_MS = 1500

/** A picture cannot be masked, so none is kept of a page that shows a secret or that cannot be read for one. */
export async function lastScreenOf({ driver, secrets }: Session): Promise<Picture> {
  if (!driver.picture) return undefined
  const deadline = new Deadline(PICTURE_MS)
  const texts = driver.frames().map((frame) => frame.call('picturedText', {}, deadline))
  try {
    const taken = await deadline.race(Promise.all([driver.picture(), ...texts]), () => undefined)
    if (!taken) return undefined
    const [image, ...shown] = taken
    return shown.every((text) => text !== null && secrets.text(text) === text) ? image : 'withheld'
  } catch {
    // The tab closed or went to another page, which costs the verdict only its picture.
    return undefined
  }
}
