// How this build compares with a running daemon's.
import { PROTOCOL, ReticleError, VERSION, type Health } from '@reticle/core'

type Build = NonNullable<Health['build']>

/** Filled in by the build. */
declare const __BUILD__: Build
export const BUILD: Build = typeof __BUILD__ === 'object' ? __BUILD__ : { id: 'unbuilt', time: 0 }

/** Such as `0.1.0 (build 1a2b3c4d)`. */
export function buildName(
  { version, build }: Pick<Health, 'version' | 'build'> = { version: VERSION, build: BUILD },
): string {
  return `${version} (${build ? `build ${build.id}` : 'an early build'})`
}

/** Only an older daemon is ever replaced, so two builds cannot take turns for ever. */
export function isOlder({ protocol, version, build }: Health): boolean {
  if (protocol !== PROTOCOL) return protocol < PROTOCOL
  if (version !== VERSION) return version.localeCompare(VERSION, 'en', { numeric: true }) < 0
  return !build || (build.id !== BUILD.id && build.time < BUILD.time)
}

export function olderDaemonWarning(daemon: Health): string {
  return (
    `An older Reticle answers: ${buildName(daemon)}, pid ${daemon.pid}. ` +
    `This client's ${buildName()} replaces it once it holds no leases; "reticle stop" ends them.`
  )
}

export function versionMismatch(
  daemon: Pick<Health, 'protocol' | 'version'>,
  client = { protocol: PROTOCOL, version: VERSION },
): ReticleError {
  const message =
    `The running daemon is Reticle ${daemon.version} (protocol ${daemon.protocol}), ` +
    `and this client is ${client.version} (protocol ${client.protocol}).`
  const hint =
    daemon.protocol < client.protocol
      ? 'The daemon is replaced once it holds no leases. Wait, or end them with "reticle stop".'
      : `Upgrade Reticle in this project to ${daemon.version}, or run "reticle stop" to start this version's daemon.`
  return new ReticleError('VERSION_MISMATCH', message, hint)
}
