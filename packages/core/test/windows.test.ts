import fs, { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { writeFileAtomic } from '../src/node/atomic-write.js'
import { storedNameSchema } from '../src/schema/flow.js'

test('a file that another program holds open is replaced once it lets go, and else stays whole', () => {
  const folder = mkdtempSync(join(tmpdir(), 'reticle-rename-'))
  const file = join(folder, 'flow.json')
  vi.stubGlobal('process', Object.create(process, { platform: { value: 'win32' } }))
  // `vi.mock` would miss a module that an earlier file of this worker has loaded.
  const rename = vi.spyOn(fs, 'renameSync')
  syncBuiltinESMExports()
  onTestFinished(() => {
    rename.mockRestore()
    syncBuiltinESMExports()
    vi.unstubAllGlobals()
    rmSync(folder, { recursive: true })
  })
  const heldOpen = () => {
    throw Object.assign(new Error('EPERM'), { code: 'EPERM' })
  }

  rename.mockImplementationOnce(heldOpen).mockImplementationOnce(heldOpen)
  writeFileAtomic(file, 'first')
  rename.mockImplementation(heldOpen)
  expect(() => writeFileAtomic(file, 'second')).toThrow('Cannot write')
  expect(readFileSync(file, 'utf8')).toBe('first')
  expect(readdirSync(folder)).toEqual(['flow.json'])
})

test('no flow or profile takes the name of a Windows device', () => {
  const names = ['con', 'NUL', 'com1', 'aux.old', 'contact', 'null', 'com10']
  expect(names.filter((name) => storedNameSchema.safeParse(name).success)).toEqual(names.slice(4))
})
