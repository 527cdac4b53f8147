import { execFile } from 'node:child_process'
import { errnoOf } from '@reticle/core/node'

const TIMEOUT_MS = 10_000
const MAX_OUTPUT_BYTES = 128 * 1024 * 1024

/** Why git cannot say what was asked. The message is a sentence for a reply. */
export class GitProblem extends Error {
  override readonly name = 'GitProblem'
  readonly kind: 'no-git' | 'no-commits' | 'bad-base' | 'too-large' | 'failed'

  constructor(kind: GitProblem['kind'], message: string) {
    super(message)
    this.kind = kind
  }
}

/** A daemon that a git hook started has that hook's repository in its environment. */
function environment(): NodeJS.ProcessEnv {
  const own = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/.test(name),
  )
  // With no optional locks, a person's own `git commit` never finds the index taken.
  return { ...Object.fromEntries(own), GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0' }
}

/**
 * Runs git with no shell. Names from a user go in `input`, where none can be taken for an option. Exit code 1 is
 * git's "there is none", and gives no output.
 */
export function git(root: string, args: string[], input = ''): Promise<Buffer> {
  const options = { cwd: root, env: environment(), timeout: TIMEOUT_MS, maxBuffer: MAX_OUTPUT_BYTES }
  return new Promise((resolve, reject) => {
    const child = execFile(
      'git',
      args,
      { ...options, encoding: 'buffer', windowsHide: true },
      (error, stdout, stderr) => {
        if (!error || (error.code === 1 && stderr.length === 0)) return resolve(stdout)
        if (errnoOf(error) === 'ENOENT') return reject(new GitProblem('no-git', 'git is not on the PATH.'))
        const cause = error.killed ? 'it took too long' : stderr.toString().split('\n')[0] || error.message
        reject(new GitProblem('failed', `git ${args[0]} failed: ${cause}`))
      },
    )
    // A git that exits before it reads is reported above.
    child.stdin?.on('error', () => {}).end(input)
  })
}
