import { createHash, randomBytes } from 'node:crypto'
import { LRUCache } from 'lru-cache'

const CODE_MS = 5 * 60_000
const MOST_KEPT = 64

/** Secrets are kept as digests, so the time that a look-up takes says nothing about them. */
function digest(secret: string): string {
  return createHash('sha256').update(secret).digest('hex')
}

function issue(expiries: LRUCache<string, number>, expiresAt: number): string {
  const secret = randomBytes(24).toString('base64url')
  expiries.set(digest(secret), expiresAt)
  return secret
}

/** The fleet page's one-time codes, and the keys that they are traded for. A key dies with the daemon. */
export class FleetKeys {
  readonly #codes = new LRUCache<string, number>({ max: MOST_KEPT })
  readonly #keys = new LRUCache<string, number>({ max: MOST_KEPT })
  readonly #now: () => number

  constructor(now: () => number = Date.now) {
    this.#now = now
  }

  issueCode(): string {
    return issue(this.#codes, this.#now() + CODE_MS)
  }

  /** True once at most for each code. */
  spendCode(code: string): boolean {
    const expiresAt = this.#codes.get(digest(code)) ?? 0
    this.#codes.delete(digest(code))
    return this.#now() < expiresAt
  }

  issueKey(): string {
    return issue(this.#keys, Infinity)
  }

  isKey(key: string): boolean {
    return this.#keys.has(digest(key))
  }
}
