import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, expect, test } from 'vitest'
import { readChange } from '../src/git/change.js'
import { changedLines } from '../src/git/files.js'
import { Repository } from '../src/git/repository.js'

const scratch = mkdtempSync(join(tmpdir(), 'reticle-git-'))
afterAll(() => rmSync(scratch, { recursive: true }))

function checkout(files, root = mkdtempSync(join(scratch, 'a b-'))) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@localhost', '-c', 'commit.gpgsign=false']
  const git = (...args) =>
    execFileSync('git', [...identity, ...args], { cwd: root, stdio: 'pipe', encoding: 'utf8' }).trim()
  const write = (texts) => {
    for (const [path, text] of Object.entries(texts)) {
      mkdirSync(dirname(join(root, path)), { recursive: true })
      writeFileSync(join(root, path), text)
    }
  }
  const commit = (texts) => {
    write(texts)
    git('add', '.')
    git('commit', '-m', 'Work')
    return git('rev-parse', 'HEAD')
  }
  if (files) git('init', '-b', 'main')
  const first = files && Object.keys(files).length > 0 && commit(files)
  const change = (base) => readChange(new Repository(root), base)
  const list = async (base) => (await change(base)).files.map((file) => `${file.status} ${file.path}`)
  return { root, git, write, commit, first, change, list }
}

test('the change holds every kind of difference, whatever the path', async () => {
  const repo = checkout({
    'a b/ü 日本.js': 'one\ntwo\n',
    'gone.js': 'gone\n',
    'old.js': 'a\nb\nc\nd\n',
    'ends.js': 'x\ny\n',
    '.gitignore': 'dist',
  })
  expect(await repo.change()).toEqual({
    base: { commit: repo.first, name: 'HEAD' },
    head: repo.first,
    files: [],
  })
  rmSync(join(repo.root, 'gone.js'))
  renameSync(join(repo.root, 'old.js'), join(repo.root, 'new.js'))
  repo.write({ 'a b/ü 日本.js': 'one\r\nnew\r\ntwo\r\n', 'new.js': 'a\nb\nc\nD\n', 'ends.js': 'x\r\ny\r\n' })
  repo.write({ '-n/"q".js': 'q', 'staged.js': 's', 'dist/out.js': 'o' })
  repo.git('add', 'staged.js')
  expect(await repo.list()).toEqual([
    'untracked -n/"q".js',
    'modified a b/ü 日本.js',
    'deleted gone.js',
    'renamed new.js',
    'added staged.js',
  ])
  const [, modified, , renamed] = (await repo.change()).files
  expect(changedLines(modified.baseText, modified.text)).toEqual([2])
  expect([renamed.from, changedLines(renamed.baseText, renamed.text)]).toEqual(['old.js', [4]])
  const repository = new Repository(repo.root)
  const files = await repository.filesAt(repo.first, ['new.js', 'two\nlines.js', 'a b/ü 日本.js'])
  expect(files.map((file) => file?.toString())).toEqual([undefined, undefined, 'one\ntwo\n'])
})

test('a branch or a detached head is compared with where it left the default branch', async () => {
  const repo = checkout({ 'a.js': '1', 'b.js': '1' })
  repo.git('branch', 'work')
  repo.commit({ 'theirs.js': 'theirs' })
  repo.git('checkout', 'work')
  repo.commit({ 'a.js': '2', 'b.js': '2' })
  repo.write({ 'b.js': '1' })
  expect((await repo.change()).base).toEqual({ commit: repo.first, name: 'main' })
  expect(await repo.list()).toEqual(['modified a.js'])
  repo.git('checkout', '--detach')
  expect(await repo.list()).toEqual(['modified a.js'])
  expect(await repo.list('HEAD')).toEqual(['modified b.js'])
})

test('a base is only ever a name', async () => {
  const repo = checkout({ 'a.js': '1' })
  for (const base of ['nope', '--output=made', '$(touch made)', 'HEAD\nHEAD', 'HEAD:a.js', '', '@{u}'])
    await expect(repo.change(base)).rejects.toMatchObject({ kind: 'bad-base' })
  expect(existsSync(join(repo.root, 'made'))).toBe(false)
})

test('says why there is no change to read', async () => {
  await expect(checkout().change()).rejects.toMatchObject({ kind: 'no-git' })
  await expect(checkout({}).change()).rejects.toMatchObject({ kind: 'no-commits' })

  const origin = checkout({ 'a.js': '1' })
  origin.git('checkout', '-b', 'work')
  origin.commit({ 'a.js': '2' })
  origin.git('checkout', 'main')
  const shallow = checkout()
  shallow.git('clone', '--depth=1', '--no-single-branch', '-b', 'work', pathToFileURL(origin.root).href, '.')
  await expect(shallow.change()).rejects.toThrow(/shallow clone/)
  expect(await shallow.list('origin/main')).toEqual(['modified a.js'])

  origin.write(Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`many/${index}.js`, ''])))
  await expect(origin.change()).rejects.toThrow(/5000 files differ/)
})
