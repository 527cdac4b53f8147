import { git, GitProblem } from './command.js'

export interface Base {
  commit: string
  /** What a person would call it: a branch, `HEAD`, or the name that was given. */
  name: string
}

const USUAL_DEFAULTS = ['main', 'master', 'trunk']
const ORIGIN = 'refs/remotes/origin/'

async function mergeBase(root: string, commits: string[]): Promise<string> {
  return (await git(root, ['merge-base', ...commits])).toString().trim()
}

/** Where `head` left the commit that `name` stands for; that commit itself if a shallow clone hides the fork. */
export async function namedBase(root: string, head: string, name: string): Promise<Base> {
  const answer = /\p{Cc}/u.test(name)
    ? ''
    : await git(root, ['cat-file', '--batch-check'], `${name}^{commit}\n`).catch(() => '')
  const commit = /^([\da-f]+) commit \d+\n$/.exec(answer.toString())?.[1]
  if (!commit) {
    const message = `The base ${JSON.stringify(name)} is no branch, tag or commit here. Correct it, or fetch it.`
    throw new GitProblem('bad-base', message)
  }
  return { commit: (await mergeBase(root, [head, commit])) || commit, name }
}

/** The merge base with the default branch. It is `head` on that branch, and in a repository that has none. */
export async function defaultBase(root: string, head: string, branch: string | undefined): Promise<Base> {
  const list = async (refs: string[]): Promise<string[][]> => {
    const text = await git(root, ['for-each-ref', '--format=%(refname) %(objectname) %(symref)', ...refs])
    return text
      .toString()
      .split('\n')
      .map((line) => line.split(' '))
  }
  const refsOf = (name: string): string[] => [`refs/heads/${name}`, ORIGIN + name]
  let refs = await list([`${ORIGIN}HEAD`, ...USUAL_DEFAULTS.flatMap(refsOf)])
  const tipsOf = (name: string): string[] =>
    refs.flatMap(([ref = '', commit = '']) => (refsOf(name).includes(ref) ? [commit] : []))
  const declared = refs.find(([ref]) => ref === `${ORIGIN}HEAD`)?.[2]?.slice(ORIGIN.length)
  if (declared && !USUAL_DEFAULTS.includes(declared)) refs = await list(refsOf(declared))
  const name = declared || USUAL_DEFAULTS.find((usual) => tipsOf(usual).length > 0)
  if (!name || name === branch) return { commit: head, name: 'HEAD' }
  // Given both the local and the remote tip, git takes the later fork, so neither needs to be up to date.
  const commit = tipsOf(name).includes(head) ? head : await mergeBase(root, [head, ...tipsOf(name)])
  if (commit) return { commit, name }
  const message = `HEAD shares no history with ${name} here. Fetch more of a shallow clone, or name a "base".`
  throw new GitProblem('bad-base', message)
}
