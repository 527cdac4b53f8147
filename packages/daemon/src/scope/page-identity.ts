import { parseUrl, type PageIdentity } from '@reticle/core'
import type { Apps } from './apps.js'

/** Whose page this is: what its SDK says, else the announced app at its origin, else nobody's. */
export function identifyPage(apps: Apps, address: string, claimed?: PageIdentity): PageIdentity | undefined {
  if (claimed?.folder !== undefined) return claimed
  const url = parseUrl(address)
  const served = url ? apps.at(url) : []
  const app = claimed ? served.find(({ projectId }) => projectId === claimed.projectId) : served[0]
  return app ? { projectId: app.projectId, checkout: app.checkout, folder: app.folder } : claimed
}
