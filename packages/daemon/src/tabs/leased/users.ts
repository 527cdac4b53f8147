// The other users of a lease. Each has a context beside the first one, in its browser and its slot.
import { LIMITS, ReticleError } from '@reticle/core'
import { openBlankTab } from '../../browser/blank-tab.js'
import type { Deadline } from '../../deadline.js'
import type { Profile } from '../../profiles/profile.js'
import { closeLease, loadContext, type Lease, type LeaseRequest, type LeaseSources } from './lease.js'
import type { LeasedTabs } from './leased-tabs.js'

export interface User {
  name: string
  /** What the profile of that name holds, if there is one. */
  signIn?: Profile
}

export function requireRoomFor(names: Iterable<string>): void {
  const all = [...new Set(names)]
  if (all.length <= LIMITS.users) return
  throw new ReticleError(
    'LIMIT_EXCEEDED',
    `A lease has at most ${LIMITS.users} users besides its own, and this makes ${all.length}: ${all.slice(0, 5).join(', ')}.`,
    'A step without "as" is the first user\'s.',
  )
}

export function closeUser({ tabs }: Lease, user: LeasedTabs): Promise<void> {
  const { id, user: name = '' } = user.main
  user.removeAllListeners('lost')
  user.end(new ReticleError('LEASE_ENDED', `${id} was closed.`, `Carry on in ${tabs.main.id}.`))
  tabs.users.delete(name)
  tabs.main.users.delete(name)
  return closeLease({ tabs: user })
}

/** Opens the lease's first URL as that user. If the user's tab is lost, so is the lease. */
export async function openUser(
  sources: LeaseSources,
  request: LeaseRequest,
  lease: Lease,
  { name, signIn }: User,
  deadline: Deadline,
): Promise<Pick<Lease, 'tabs' | 'warnings'>> {
  const { main, context, users } = lease.tabs
  requireRoomFor([...users.keys(), name])
  const browser = context.browser()
  if (!browser) throw new Error('The lease has no browser.')

  const givingUp = new AbortController()
  const open = async (): Promise<Pick<Lease, 'tabs' | 'warnings'>> => {
    const tab = await openBlankTab(browser, `${main.id}-${name}`, request)
    const own = { ...request, profile: signIn && name, signIn }
    const loaded = await loadContext(sources, own, tab, lease.startUrl, {
      signal: AbortSignal.any([givingUp.signal, main.ended]),
      onLost: (why) => lease.tabs.emit('lost', why),
      user: { name, opener: main },
      beforeLoad: (page) => lease.code?.coverage.watch(page),
    })
    users.set(name, loaded.tabs)
    main.users.set(name, loaded.tabs.main)
    return loaded
  }
  try {
    return await deadline.race(open(), () => {
      throw new ReticleError(
        'APP_UNREACHABLE',
        `The first page did not load in time for ${JSON.stringify(name)}.`,
      )
    })
  } catch (error) {
    givingUp.abort(error)
    throw error
  }
}
