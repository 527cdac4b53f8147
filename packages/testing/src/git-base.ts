import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const SETTINGS = [
  'user.name=Test',
  'user.email=test@example.test',
  'commit.gpgsign=false',
  'init.defaultBranch=main',
  'core.autocrlf=false',
]
const GENERATED = ['node_modules', '.next', '.svelte-kit', 'next-env.d.ts']

export function gitIn(folder: string, args: string[], input: string | Uint8Array = ''): string {
  const settings = SETTINGS.flatMap((setting) => ['-c', setting])
  return execFileSync('git', [...settings, ...args], {
    cwd: folder,
    input,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim()
}

/**
 * Commits the folder as it is, but with these texts for these files, and without those that are null. So the change
 * is the step from them to what is on disk, and no dev server has an edit to catch up with. Gives the commit.
 */
export function commitBase(folder: string, files: Record<string, string | Uint8Array | null> = {}): string {
  gitIn(folder, ['init', '-q'])
  mkdirSync(join(folder, '.git', 'info'), { recursive: true })
  writeFileSync(join(folder, '.git', 'info', 'exclude'), GENERATED.join('\n'))
  gitIn(folder, ['add', '-A'])
  for (const [file, text] of Object.entries(files)) {
    const id = text !== null && gitIn(folder, ['hash-object', '-w', '--stdin'], text)
    gitIn(folder, [
      'update-index',
      ...(id ? ['--add', '--cacheinfo', '100644', id] : ['--force-remove']),
      file,
    ])
  }
  gitIn(folder, ['commit', '-q', '--allow-empty', '--no-verify', '-m', 'Base'])
  return gitIn(folder, ['rev-parse', 'HEAD'])
}

/** Puts `folder` at the commit that `source` is at, and leaves its files as they are. */
export function adoptHead(folder: string, source: string): void {
  gitIn(folder, ['fetch', '-q', source, 'HEAD'])
  gitIn(folder, ['reset', '-q', 'FETCH_HEAD'])
}
