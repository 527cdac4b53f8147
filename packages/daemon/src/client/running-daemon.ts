// Finds the daemon of a home over HTTP, asks it for a link to the fleet page or for verdicts, and stops it.
import { randomBytes } from 'node:crypto'
import { accessSync, constants } from 'node:fs'
import { request, type RequestOptions } from 'node:http'
import { text } from 'node:stream/consumers'
import { setTimeout as delay } from 'node:timers/promises'
import {
  decodeMessage,
  EVIDENCE_PATH,
  FLEET_CODES_PATH,
  FLEET_PATH,
  HEALTH_PATH,
  healthSchema,
  ReticleError,
  STOP_PATH,
  type Evidence,
  type EvidenceQuery,
  type Health,
  type ReportedVerdict,
} from '@reticle/core'
import {
  CHALLENGE_HEADER,
  findHome,
  isAlive,
  proveToken,
  readIfValid,
  secretsMatch,
  type Home,
} from '@reticle/core/node'
import * as z from 'zod'

const pidfileSchema = z.object({ pid: z.int(), port: z.int().min(1).max(65535), token: z.string().min(1) })
export type Pidfile = z.infer<typeof pidfileSchema>

/** Only a hint: it may be missing, half-written or left by a daemon long dead. */
export function readPidfile(home: Home): Pidfile | undefined {
  return readIfValid(home.pidfile, pidfileSchema)
}

export function isInPidfile(home: Home, token: string): boolean {
  return readPidfile(home)?.token === token
}

const ANSWER_MS = 8000

/** The body of a 200, or undefined for any other answer and for none. */
function ask(options: RequestOptions, signal = AbortSignal.timeout(ANSWER_MS)): Promise<string | undefined> {
  return new Promise((resolve) => {
    const asking = request({ host: '127.0.0.1', agent: false, signal, ...options })
    asking.on('error', () => resolve(undefined))
    asking.on('response', (response) => {
      if (response.statusCode === 200) return resolve(text(response).catch(() => undefined))
      response.destroy()
      resolve(undefined)
    })
    asking.end()
  })
}

/** Sends the token, so it is only for a daemon that has proved itself. */
function post({ port, token }: Pidfile, path: string): Promise<string | undefined> {
  return ask({ port, method: 'POST', path, headers: { authorization: `Bearer ${token}` } })
}

export interface RunningDaemon extends Pidfile {
  health: Health
}

/** The pidfile's process lives and its port takes connections, but nothing answers: it is suspended or stuck. */
export class SilentDaemon extends ReticleError {
  readonly pid: number
  readonly port: number

  constructor({ pid, port }: Pidfile, home: Home) {
    const remedy =
      process.platform === 'win32'
        ? `End it with "taskkill /F /PID ${pid}".`
        : `Resume it with "kill -CONT ${pid}", or end it with "kill -9 ${pid}".`
    super(
      'DAEMON_UNAVAILABLE',
      `The daemon (pid ${pid}, port ${port}) runs, but has not answered for ${ANSWER_MS / 1000} s.`,
      `${remedy} If that process is not Reticle's, delete ${home.pidfile} instead.`,
    )
    this.pid = pid
    this.port = port
  }
}

/** Like `findDaemon`, but throws SilentDaemon for one that is there and does not answer. */
export async function probeDaemon(home: Home = findHome()): Promise<RunningDaemon | undefined> {
  const pidfile = readPidfile(home)
  if (!pidfile) return undefined
  const { port, token } = pidfile
  const nonce = randomBytes(16).toString('hex')
  const headers = { [CHALLENGE_HEADER]: `${nonce}.${proveToken(token, 'client', nonce, port)}` }
  const timeout = AbortSignal.timeout(ANSWER_MS)
  const answer = await ask({ port, path: HEALTH_PATH, headers }, timeout)
  if (timeout.aborted && isAlive(pidfile.pid)) throw new SilentDaemon(pidfile, home)
  const health = decodeMessage(healthSchema, answer ?? '')
  if (!health || !secretsMatch(health.proof, proveToken(token, 'daemon', nonce, port))) return undefined
  return { port, token, pid: health.pid, health }
}

/** The daemon of this home, if one runs and proves that it knows the token. Never starts one. */
export async function findDaemon(home: Home = findHome()): Promise<RunningDaemon | undefined> {
  try {
    return await probeDaemon(home)
  } catch (error) {
    if (error instanceof SilentDaemon) return undefined
    throw error
  }
}

/** A link that opens the fleet page once. Its code is in the fragment, which no server or log ever sees. */
export async function fleetLink(daemon: RunningDaemon): Promise<string> {
  const code = await post(daemon, FLEET_CODES_PATH)
  if (code) return `http://127.0.0.1:${daemon.port}${FLEET_PATH}#code=${encodeURIComponent(code)}`
  throw new ReticleError(
    'DAEMON_UNAVAILABLE',
    'The daemon gave no link to the fleet page.',
    'Run "reticle stop", then try again.',
  )
}

/** The verdicts that a report shows, with their pictures. */
export async function fetchEvidence(
  daemon: RunningDaemon,
  query: EvidenceQuery,
): Promise<Evidence<ReportedVerdict>> {
  const given = Object.entries(query).filter(([, value]) => value !== undefined)
  const search = new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)]))
  const answer = await post(daemon, `${EVIDENCE_PATH}?${search}`)
  if (answer) return JSON.parse(answer) as Evidence<ReportedVerdict>
  throw new ReticleError(
    'DAEMON_UNAVAILABLE',
    'The daemon gave no history of verdicts.',
    'Run "reticle stop", then try again.',
  )
}

const EXIT_MS = 15_000

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK)
    return true
  } catch {
    return false
  }
}

/** A daemon's last act is to remove its pidfile. Where it cannot have, its silence has to do. */
async function hasStopped({ token, pid }: RunningDaemon, home: Home): Promise<boolean> {
  if (!isInPidfile(home, token)) return true
  if (isAlive(pid) && isWritable(home.folder)) return false
  return (await findDaemon(home))?.token !== token
}

/** Asks the daemon to stop and waits until it has. With `ifIdle`, a daemon that holds leases refuses. */
export async function stopDaemon(
  daemon: RunningDaemon,
  home: Home,
  { ifIdle = false } = {},
): Promise<boolean> {
  const hasAgreed = (await post(daemon, ifIdle ? `${STOP_PATH}?ifIdle` : STOP_PATH)) !== undefined
  const giveUpAt = performance.now() + (hasAgreed ? EXIT_MS : 0)
  while (!(await hasStopped(daemon, home))) {
    if (performance.now() >= giveUpAt) return false
    await delay(25)
  }
  return true
}
