// Finds or starts the daemon and calls it. Loads neither Fastify nor Playwright.
export { announceApp, type Announcement, type BaseProvider } from './announce.js'
export type { CallOptions } from './connection.js'
export { DaemonClient, type DaemonClientOptions } from './daemon-client.js'
export { ensureDaemon } from './ensure-daemon.js'
export {
  fetchEvidence,
  findDaemon,
  fleetLink,
  probeDaemon,
  SilentDaemon,
  stopDaemon,
  type RunningDaemon,
} from './running-daemon.js'
export { BUILD, buildName, isOlder, versionMismatch } from './versions.js'
