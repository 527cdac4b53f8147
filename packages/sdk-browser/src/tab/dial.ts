import { DEFAULT_PORT, isLoopbackHost, PAGE_SOCKET_PATH } from '@reticle/core/page'
import type { PageSettings } from '../page/bridge.js'
import type { Trouble } from './status.js'

/** A swallowed upgrade may never be answered, so the next address gets its turn meanwhile. */
const HEAD_START_MS = 1500
/** A dev server holds an upgrade for up to 10 s while the daemon starts. */
const GIVE_UP_MS = 12_000

function addressesOf({ socketPath, port, relayPort }: PageSettings): string[] {
  const direct = `ws://127.0.0.1:${port ?? relayPort ?? DEFAULT_PORT}${PAGE_SOCKET_PATH}`
  return socketPath ? [location.origin.replace(/^http/, 'ws') + socketPath, direct] : [direct]
}

/** Resolves with the first socket on which a daemon says `ready`, and closes the others. */
function firstReady(addresses: string[]): Promise<WebSocket | undefined> {
  return new Promise((resolve) => {
    const sockets: WebSocket[] = []
    let failures = 0
    let nextTimer: number | undefined
    const giveUpTimer = setTimeout(finish, GIVE_UP_MS)

    function finish(winner?: WebSocket): void {
      clearTimeout(nextTimer)
      clearTimeout(giveUpTimer)
      for (const socket of sockets) {
        socket.onmessage = socket.onclose = socket.onerror = null
        if (socket !== winner) socket.close()
      }
      resolve(winner)
    }

    function fail(): void {
      if (++failures === addresses.length) finish()
      else dialNext()
    }

    const untried = [...addresses]
    function dialNext(): void {
      clearTimeout(nextTimer)
      const address = untried.shift()
      if (!address) return
      nextTimer = setTimeout(dialNext, HEAD_START_MS)
      try {
        const socket = new WebSocket(address)
        sockets.push(socket)
        socket.onmessage = ({ data }) => data === '{"type":"ready"}' && finish(socket)
        // One that a security policy blocks has an error and no close.
        socket.onclose = socket.onerror = () => {
          socket.onclose = socket.onerror = null
          fail()
        }
      } catch {
        fail()
      }
    }
    dialNext()
  })
}

/** A browser tells a page nothing of why a socket failed, so the cause is worked out from the circumstances. */
function explain(settings: PageSettings, blocked: string | undefined): Trouble {
  const { port = DEFAULT_PORT, checkout } = settings
  if (!Number.isInteger(port) || port < 1 || port > 65535) {
    return {
      message: `The port ${String(port)} is not valid.`,
      hint: 'Pass `connect()` the port that `reticle status` shows.',
    }
  }
  if (blocked) {
    return {
      message: "This page's Content Security Policy blocks the connection.",
      hint: `In development, add \`${new URL(blocked).origin}\` to \`connect-src\`.`,
    }
  }
  if (!isLoopbackHost(location.hostname)) {
    return {
      message: `No daemon accepts pages from ${location.hostname}.`,
      hint: `Add \`"${location.hostname}"\` to \`allowedHosts\` in \`.reticle.json\`, and check that the dev server is running.`,
    }
  }
  return checkout
    ? {
        message: 'The daemon or the dev server does not answer.',
        hint: 'If the app still reloads, `reticle daemon` starts the daemon or says why it cannot. If not, start the dev server.',
      }
    : {
        message: `No daemon answers on port ${port}.`,
        hint: 'Start one with `reticle daemon`. If one is running, `reticle status` shows its port: pass it as `connect({ port })`.',
      }
}

/** Finds the daemon through the app's own origin, else on loopback. Never scans. */
export async function dial(settings: PageSettings): Promise<WebSocket | Trouble> {
  const addresses = addressesOf(settings)
  let blocked: string | undefined
  const onViolation = ({ blockedURI, disposition }: SecurityPolicyViolationEvent): void => {
    if (disposition === 'enforce' && blockedURI === addresses[0]) blocked = blockedURI
  }
  document.addEventListener('securitypolicyviolation', onViolation)
  const socket = await firstReady(addresses)
  // A violation is reported in a task of its own, which may come after the socket's error.
  if (!socket) await new Promise((resolve) => setTimeout(resolve, 50))
  document.removeEventListener('securitypolicyviolation', onViolation)
  return socket ?? explain(settings, blocked)
}
