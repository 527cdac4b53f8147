import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { LIMITS } from '@reticle/core'
import { expect, onTestFinished, test } from 'vitest'
import { FlagStore } from '../src/flags/flag-store.js'

const folderOf = (index: number) => `project-${index}/any`
const flag = (index: number) => ({
  id: `flag-number${index}`,
  note: 'Wrong',
  createdAt: index,
  url: 'http://localhost/',
  viewport: { width: 800, height: 600 },
  steps: [],
  errors: [],
})

test('claiming ever new projects does not get round the limit on flags, and a resolved one gives way', () => {
  const root = mkdtempSync(join(tmpdir(), 'reticle-flags-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  // The store flushes each write, which for thousands would take most of a minute.
  for (let index = 1; index < LIMITS.flagsInAll; index++) {
    const stored = { version: 1, number: 1, status: 'open', hasScreenshot: false, ...flag(index) }
    mkdirSync(join(root, folderOf(index)), { recursive: true })
    writeFileSync(join(root, folderOf(index), `${stored.id}.json`), JSON.stringify(stored))
  }
  const store = new FlagStore(root, () => {})
  const file = (index: number) => store.add(folderOf(index), flag(index))
  file(0)
  expect(() => file(LIMITS.flagsInAll)).toThrow('(flagsInAll)')
  store.update('flag-number7', { status: 'resolved' })
  file(LIMITS.flagsInAll)
  expect(store.waiting()).toHaveLength(LIMITS.flagsInAll)
  expect(store.find('flag-number7')).toBeUndefined()
})
