import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { LIMITS } from '@reticle/core'
import { fetchEvidence } from '@reticle/daemon/client'
import { createRig } from '@reticle/testing'
import { expect, onTestFinished, test } from 'vitest'

const SAMPLE = JSON.parse(readFileSync(new URL('verdict.v1.json', import.meta.url), 'utf8'))
/** The folder's name belongs to the format. */
const FOLDER = 'shop-ff0a01d53d83'

async function homeWithHistory() {
  const rig = await createRig()
  onTestFinished(() => rig.close())
  const folder = join(rig.home, 'history', FOLDER)
  mkdirSync(folder, { recursive: true })
  const write = (id: string, content: object | string) => {
    const text = typeof content === 'string' ? content : JSON.stringify({ ...SAMPLE, id, ...content })
    writeFileSync(join(folder, `${id}.json`), text)
  }
  const read = async () => {
    await rig.cli(['call', 'sessions', '{}'])
    return fetchEvidence(await rig.daemon(), {})
  }
  return { folder, write, read }
}

test('a version 1 verdict opens whole, and damaged files beside it are named and left alone', async () => {
  const { folder, write, read } = await homeWithHistory()
  const at = Date.now()
  write(SAMPLE.id, { at })
  write('verdict-cut', JSON.stringify(SAMPLE).slice(0, 200))
  write('verdict-empty', '')
  write('verdict-newer', { at, version: 2 })
  write('verdict-wrong', { at, steps: 'none' })

  const { apps, problems } = await read()
  expect(apps.flatMap(({ verdicts }) => verdicts.map(({ record }) => record))).toEqual([{ ...SAMPLE, at }])
  expect(problems.toSorted()).toEqual([
    expect.stringMatching(/verdict-cut\.json .* damaged/),
    expect.stringMatching(/verdict-empty\.json .* damaged/),
    expect.stringMatching(/verdict-newer\.json .* format 2.*Upgrade/),
    expect.stringMatching(/verdict-wrong\.json .* damaged/),
  ])
  expect(readdirSync(folder)).toHaveLength(5)
})

test('old verdicts go, and in a full history replaced ones go before any that stands', async () => {
  const { folder, write, read } = await homeWithHistory()
  const now = Date.now()
  const longAgo = now - LIMITS.historyMs - 60_000
  write('verdict-old', { at: longAgo, subject: 'old', name: 'old' })
  writeFileSync(join(folder, 'verdict-old.jpg'), 'picture')
  write('verdict-old-and-damaged', '{')
  utimesSync(join(folder, 'verdict-old-and-damaged.json'), longAgo / 1000, longAgo / 1000)
  write('verdict-rare', { at: now - 86_400_000, subject: 'rare', name: 'rare' })
  for (let round = 0; round < LIMITS.verdicts + 20; round++)
    write(`verdict-${round}`, { at: now - round, runId: `run-${round}` })

  const { apps, problems } = await read()
  expect(apps[0].verdicts.map(({ id }) => id)).toEqual(['verdict-0', 'verdict-rare'])
  expect(problems).toEqual([])
  const left = readdirSync(folder)
  expect(left).toHaveLength(LIMITS.verdicts)
  expect(left.filter((name) => /old|-499\./.test(name))).toEqual([])
})
