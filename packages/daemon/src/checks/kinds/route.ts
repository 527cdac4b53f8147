import { parseUrl, type CheckOf } from '@reticle/core'
import { matchesUrl } from '../../session/url-pattern.js'
import type { CheckKind } from '../kind.js'
import { showUrl } from '../wording.js'

/** The host is left out unless the text names a scheme, or "local" would be found in every URL. */
function holdsText(address: string, text: string): boolean {
  const url = parseUrl(address)
  const searched = !url || text.includes('://') ? address : address.slice(url.origin.length)
  const readable = new URLSearchParams(`=${searched.replaceAll('&', '%26')}`).get('') ?? ''
  return searched.includes(text) || readable.includes(text)
}

export const routeCheck: CheckKind<CheckOf<'route'>> = {
  evidence: 'app',
  expected: ({ path, contains }) =>
    ['route', path, contains && `containing ${JSON.stringify(contains)}`].filter(Boolean).join(' '),
  claim: () => 'presence',
  prepare: (check, inquiry) => () => {
    const url = inquiry.url()
    const holds = (!check.path || matchesUrl(check.path, url)) && holdsText(url, check.contains ?? '')
    return { verdict: holds ? 'pass' : 'fail', observed: showUrl(inquiry.session, url, 300) }
  },
}
