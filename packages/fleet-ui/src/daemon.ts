import type { Evidence, FleetState, VerdictDetail } from '@reticle/core'

const KEY_ITEM = 'reticle-fleet-key'
const ANSWER_MS = 8000

/** The daemon answered, and does not accept this page's code or key. */
export class Refused extends Error {}

/** Session storage belongs to this port and tab. A cookie would go to every dev server on the host. */
function keepKey(key: string): void {
  try {
    sessionStorage.setItem(KEY_ITEM, key)
  } catch {
    // With storage blocked, the key lasts until the page is reloaded.
  }
}

function keptKey(): string {
  try {
    return sessionStorage.getItem(KEY_ITEM) ?? ''
  } catch {
    return ''
  }
}

let key = keptKey()

async function ask(method: string, path: string, secret = key): Promise<Response> {
  const response = await fetch(path, {
    method,
    headers: { authorization: `Bearer ${secret}` },
    credentials: 'omit',
    signal: AbortSignal.timeout(ANSWER_MS),
  })
  if (response.status === 401) throw new Refused()
  if (!response.ok) throw new Error(`The daemon answered ${response.status}.`)
  return response
}

/** Trades the link's code for a key, and takes it out of the address bar and the history. */
async function spendCode(): Promise<void> {
  const code = /^#code=([\w-]+)$/.exec(location.hash)?.[1]
  if (!code) return
  history.replaceState(null, '', location.pathname)
  try {
    key = await (await ask('POST', 'key', code)).text()
    keepKey(key)
  } catch (error) {
    // A used link still opens in the tab that used it.
    if (!(error instanceof Refused)) throw error
  }
}

export async function fetchState(): Promise<FleetState> {
  await spendCode()
  if (!key) throw new Refused()
  return (await ask('GET', 'state')).json()
}

export async function fetchEvidence(): Promise<Evidence> {
  return (await ask('GET', 'verdicts')).json()
}

/** Undefined once the history has let it go. */
export async function fetchVerdict(id: string): Promise<VerdictDetail | undefined> {
  const response = await ask('GET', `verdicts/${id}`)
  return response.status === 200 ? response.json() : undefined
}

async function fetchImage(path: string): Promise<Blob | undefined> {
  const response = await ask('GET', path)
  return response.status === 200 ? response.blob() : undefined
}

export const fetchThumbnail = (id: string): Promise<Blob | undefined> => fetchImage(`leases/${id}/thumbnail`)
export const fetchPicture = (id: string): Promise<Blob | undefined> => fetchImage(`verdicts/${id}/picture`)

export async function endLease(id: string): Promise<void> {
  await ask('DELETE', `leases/${id}`)
}
