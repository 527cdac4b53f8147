import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { LRUCache } from 'lru-cache'
import { defaultBase, namedBase, type Base } from './base.js'
import { git, GitProblem } from './command.js'
import { textOf } from './files.js'

/** Where a checkout stands. Paths are relative to its root, with forward slashes. */
export interface Status {
  head: string
  /** Left out for a detached head. */
  branch?: string
  /** Each path that may differ from HEAD, with its id there if it has one. */
  dirty: Map<string, { inHead?: string; untracked: boolean }>
}

/** The ids that a path has in two commits; one is left out where the path is not there. */
export type Differences = Map<string, { before?: string; after?: string }>

/** The default branch seldom moves in a way that moves the base, and asking takes two processes. */
const DEFAULT_BASE_MS = 10_000

const idOrNone = (id: string | undefined): string | undefined => (id && /[^0]/.test(id) ? id : undefined)

/** How many fields stand before the path in each kind of porcelain line, and which is HEAD's id. */
const STATUS_LINES: Record<string, { fields: number; id: number }> = {
  '1': { fields: 8, id: 6 },
  u: { fields: 10, id: 8 },
}

function parseStatus(output: string): Status {
  const lines = output.split('\0')
  const header = (name: string): string | undefined =>
    lines.find((line) => line.startsWith(`# branch.${name} `))?.split(' ')[2]
  const head = header('oid')
  if (!head || head === '(initial)') throw new GitProblem('no-commits', 'The repository has no commits yet.')
  const dirty: Status['dirty'] = new Map()
  for (const line of lines) {
    const words = line.split(' ')
    const shape = STATUS_LINES[words[0] ?? '']
    if (shape) {
      dirty.set(words.slice(shape.fields).join(' '), { inHead: idOrNone(words[shape.id]), untracked: false })
    } else if (words[0] === '?' && !line.endsWith('/') && !dirty.has(line.slice(2))) {
      // A folder is listed only if it is a repository of its own, such as another agent's worktree.
      dirty.set(line.slice(2), { untracked: true })
    }
  }
  return { head, branch: header('head') === '(detached)' ? undefined : header('head'), dirty }
}

/** One checkout's git. It only reads, and every method may reject with a `GitProblem`. */
export class Repository {
  readonly root: string
  #running: Promise<unknown> = Promise.resolve()
  #next?: Promise<Status>
  readonly #bases = new LRUCache<string, Base>({ max: 4, ttl: DEFAULT_BASE_MS })
  readonly #differences = new LRUCache<string, Differences>({ max: 20 })
  readonly #texts = new LRUCache<string, { text?: string }>({
    maxSize: 8 * 1024 * 1024,
    sizeCalculation: ({ text = '' }) => text.length + 100,
  })

  constructor(root: string) {
    this.root = root
  }

  /** Never older than the call. Those who ask while git is running share its next run. */
  status(): Promise<Status> {
    this.#next ??= this.#running.then(() => {
      this.#next = undefined
      const reading = this.#readStatus()
      this.#running = reading.catch(() => {})
      return reading
    })
    return this.#next
  }

  async base({ head, branch }: Status, name?: string): Promise<Base> {
    if (name !== undefined) return namedBase(this.root, head, name)
    const key = `${head} ${branch}`
    const cached = this.#bases.get(key)
    if (cached) return cached
    const base = await defaultBase(this.root, head, branch)
    this.#bases.set(key, base)
    return base
  }

  /** All that git tracks or would. */
  async files(): Promise<string[]> {
    const output = await git(this.root, ['ls-files', '-z', '--cached', '--others', '--exclude-standard'])
    return output.toString().split('\0').filter(Boolean)
  }

  /** Takes two commit ids. */
  async differences(from: string, to: string): Promise<Differences> {
    const found: Differences = this.#differences.get(from + to) ?? new Map()
    if (from === to || found.size > 0) return found
    const output = await git(this.root, [
      'diff-tree',
      '-r',
      '-z',
      '--no-renames',
      '--end-of-options',
      from,
      to,
    ])
    for (const [, before, after, path = ''] of output
      .toString()
      .matchAll(/:\d+ \d+ (\w+) (\w+) \w+\0(.*?)\0/gs))
      found.set(path, { before: idOrNone(before), after: idOrNone(after) })
    this.#differences.set(from + to, found)
    return found
  }

  /** The texts of blobs by their ids, with plain line ends. One that is missing, binary or very large has none. */
  async texts(ids: string[]): Promise<Map<string, string | undefined>> {
    const texts = new Map(ids.map((id) => [id, this.#texts.get(id)?.text]))
    const missing = [...texts.keys()].filter((id) => !this.#texts.has(id))
    for (const [index, bytes] of (await this.#objects(missing)).entries()) {
      const [id = '', text] = [missing[index], bytes && textOf(bytes)]
      texts.set(id, text)
      this.#texts.set(id, { text })
    }
    return texts
  }

  /** Files exactly as a commit holds them; undefined for one that is not there. */
  filesAt(commit: string, paths: string[]): Promise<(Buffer | undefined)[]> {
    // A line end would make two questions of one. The commit itself is no blob, and so gives none.
    return this.#objects(paths.map((path) => (/[\n\r\0]/.test(path) ? commit : `${commit}:${path}`)))
  }

  async #objects(names: string[]): Promise<(Buffer | undefined)[]> {
    if (names.length === 0) return []
    const output = await git(this.root, ['cat-file', '--batch'], `${names.join('\n')}\n`)
    let at = 0
    return names.map(() => {
      const start = output.indexOf('\n', at) + 1
      const [, type, size] = /^[\da-f]+ (\w+) (\d+)\n$/.exec(output.toString('utf8', at, start)) ?? []
      at = size ? start + Number(size) + 1 : start
      return type === 'blob' ? output.subarray(start, at - 1) : undefined
    })
  }

  async #readStatus(): Promise<Status> {
    if (!existsSync(join(this.root, '.git')))
      throw new GitProblem('no-git', 'The app is not in a git repository.')
    const flags = ['--porcelain=v2', '-z', '--branch', '--no-ahead-behind', '--no-renames', '-uall']
    return parseStatus((await git(this.root, ['status', ...flags])).toString())
  }
}

const repositories = new LRUCache<string, Repository>({ max: 20, memoMethod: (root) => new Repository(root) })

/** Takes the root of a checkout, as an app's identity has it. */
export function repositoryAt(checkout: string): Repository {
  return repositories.memo(checkout)
}
