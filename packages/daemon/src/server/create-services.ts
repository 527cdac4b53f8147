import type { ClientSettings } from '@reticle/core'
import { defaultMaxContexts, type Home } from '@reticle/core/node'
import { Browsers } from '../browser/browsers.js'
import { Changes } from '../change/changes.js'
import { Clients } from '../clients.js'
import { FlagStore } from '../flags/flag-store.js'
import { Handouts } from '../flags/handouts.js'
import { keepPanelsInformed } from '../flags/panel-updates.js'
import { Activity } from '../fleet/activity.js'
import { Runs } from '../flows/runs.js'
import { History } from '../history/history.js'
import type { Log } from '../log.js'
import { Apps } from '../scope/apps.js'
import { Sessions } from '../session/sessions.js'
import { AttachedTabs } from '../tabs/attached/attached-tabs.js'
import { Leases } from '../tabs/leased/leases.js'
import { warmUp } from '../tabs/leased/warm-up.js'
import type { Services } from '../tools/services.js'
import type { RunRecord } from './run-record.js'

export function createServices(home: Home, settings: ClientSettings, run: RunRecord, log: Log): Services {
  const clients = new Clients()
  const apps = new Apps(home)
  const sessions = new Sessions(run)
  const capEach = (): number => clients.maxContexts ?? settings.maxContexts ?? defaultMaxContexts()
  const browsers = new Browsers({
    ...settings,
    tempFolder: run.tempFolder,
    log,
    capEach,
    warmUp,
    nextId: () => sessions.nextLeaseId(),
  })
  const leases = new Leases({ apps, sessions, browsers }, capEach() * browsers.count, log)
  const cap = (): number => Math.max(capEach(), leases.heldCap) * browsers.count
  leases.onEnded = () => leases.pool.setCap(cap())
  browsers.remote?.on('change', () => leases.pool.setCap(cap()))
  const runs = new Runs()
  clients.on('joined', () => leases.pool.setCap(cap()))
  clients.on('left', (client) => {
    runs.forget(client)
    leases.forget(client)
    leases.pool.setCap(cap())
  })
  const flags = new FlagStore(home.flags, log)
  const handouts = new Handouts(flags, log)
  const attached = new AttachedTabs(apps, sessions)
  keepPanelsInformed(attached, flags, sessions)
  const history = new History(home.history, log, settings.history)
  return {
    home,
    settings,
    log,
    clients,
    apps,
    sessions,
    browsers,
    leases,
    changes: new Changes(apps, home.coverage, log),
    runs,
    history,
    activity: new Activity(apps, leases, history),
    attached,
    flags,
    handouts,
  }
}
