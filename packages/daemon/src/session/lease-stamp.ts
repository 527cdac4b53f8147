import { LEASE_FRAGMENT_KEY } from '@reticle/core'

const STAMP = new RegExp(`#${LEASE_FRAGMENT_KEY}=[^&]*(&?)`)

/** A fragment never reaches the app's server. The app's own one follows the stamp and is put back in the page. */
export function withStamp(url: URL, sessionId: string): string {
  const stamped = new URL(url)
  stamped.hash = `${LEASE_FRAGMENT_KEY}=${sessionId}${url.hash.replace('#', '&')}`
  return stamped.href
}

export function withoutStamp(url: string): string {
  return url.replace(STAMP, (_stamp, ownFragment: string) => (ownFragment ? '#' : ''))
}
