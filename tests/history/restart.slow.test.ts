import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fetchEvidence } from '@reticle/daemon/client'
import { createRig, until } from '@reticle/testing'
import { expect, onTestFinished, test } from 'vitest'
import { click, flowFiles, project, runFlows, sees } from '../flows/shop.js'
import { namesUnder, openFleet, openReport, shows, verdictRow } from './pages.js'

const PAGE = `<body style="background: rgb(255, 0, 0)"><p>Ready</p>
  <button onclick="document.body.style.background = 'rgb(0, 0, 255)'; this.after('Painted')">Paint</button>
  <button onclick="this.after(document.querySelector('input').value)">Reveal</button>
  <label>Password <input type="password"></label>`

async function start(env = {}) {
  const rig = await createRig(env)
  onTestFinished(() => rig.close())
  const { url } = await rig.serve({ '/': PAGE })
  const flow = (text: string) => ({ version: 1, url, steps: [{ ...click('Paint'), expect: [sees(text)] }] })
  const cwd = project(
    rig,
    flowFiles({ good: flow('Painted'), bad: flow('Absent'), forgotten: flow('Ready') }),
  )
  return { rig, url, cwd }
}

test('after ten agents and a restart, both places say what passed, what did not and what was never run', async () => {
  const { rig, url, cwd } = await start()
  const agents = await Promise.all(Array.from({ length: 10 }, () => rig.agent({ cwd })))
  await Promise.all(
    agents.map(async (agent, index) => {
      if (index > 7) return runFlows(agent, { names: [index === 8 ? 'good' : 'bad'] })
      const tab = await agent.acquire(url, { label: `agent ${index}` })
      if (index === 7) await tab.look()
      else await tab.act(click('Paint'), { expect: [sees(index < 5 ? 'Painted' : 'Absent')] })
      await tab.release()
    }),
  )
  await Promise.all(agents.map((agent) => agent.close()))
  const before = await rig.daemon()
  await rig.cli(['stop'])
  const history = join(rig.home, 'history')
  writeFileSync(join(history, readdirSync(history)[0], 'verdict-damaged.json'), '{"version":1,')

  const fleet = await openFleet(rig)
  expect((await rig.daemon()).pid).not.toBe(before.pid)
  const verdicts = fleet.getByRole('region', { name: 'Verdicts' })
  await shows(verdicts).toContain('3 did not pass · 6 passed · 1 unchecked · 1 never run')
  const passed = ['agent 0', 'agent 1', 'agent 2', 'agent 3', 'agent 4', 'good']
  const failed = ['agent 5', 'agent 6', 'bad']
  expect(await verdicts.locator('b').allTextContents()).toEqual([...failed, 'agent 7', ...passed])
  await shows(verdicts).toContain('Flows never runforgotten')
  await shows(verdictRow(fleet, 'agent 0')).toMatch(/^pass.*text "Painted"/)
  await shows(fleet.getByRole('alert')).toMatch(/verdict-damaged\.json was left out, because it is damaged/)

  const { stdout, stderr } = await rig.cli(['report', '--out', 'report.html'], { cwd })
  expect(stdout).toContain('3 did not pass, 6 passed, 1 unchecked, 1 never run')
  expect(stderr).toContain('verdict-damaged.json')
  const report = await openReport(rig, join(cwd, 'report.html'))
  expect(await namesUnder(report, 'Did not pass')).toEqual(failed)
  expect(await namesUnder(report, 'Passed')).toEqual(passed)
  await shows(report.getByRole('region', { name: 'Flows never run' })).toContain('forgotten')
  await shows(report.getByRole('banner')).toContain('verdict-damaged.json')
}, 180_000)

test('a verdict has a picture of its last screen, unless that shows a secret', async () => {
  const { rig, url, cwd } = await start()
  const agent = await rig.agent({ cwd })
  /** A starved machine may take too long over a picture, which costs the verdict only that. */
  const pictured = (name: string, run: () => Promise<unknown>) =>
    until(async () => {
      await run()
      const { apps } = await fetchEvidence(await rig.daemon(), { folder: cwd })
      const verdict = apps[0].verdicts.find((each) => each.name === name)!
      return (verdict.picture || verdict.record.isPictureWithheld) && verdict
    })
  await pictured('good', () => runFlows(agent, { names: ['good'] }))
  const steps = [{ action: 'fill', target: { label: 'Password' }, value: 'open-sesame' }, click('Reveal')]
  const revealing = { url, label: 'revealer', steps, expect: [sees('open-sesame')] }
  expect((await pictured('revealer', () => agent.call('reticle_act', revealing))).picture).toBeUndefined()

  await rig.cli(['stop'])
  const fleet = await openFleet(rig)
  await verdictRow(fleet, 'good').click()
  const corner = await fleet
    .getByRole('img', { name: 'The last screen' })
    .evaluate(async (image: HTMLImageElement) => {
      await image.decode()
      const context = new OffscreenCanvas(1, 1).getContext('2d')!
      context.drawImage(image, 0, 0)
      const [red, , blue] = context.getImageData(0, 0, 1, 1).data
      return { isBlue: red < 50 && blue > 200, width: image.naturalWidth }
    })
  expect(corner).toEqual({ isBlue: true, width: 1280 })
  await fleet.getByRole('button', { name: 'Close' }).click()
  await verdictRow(fleet, 'revealer').click()
  await shows(fleet.getByRole('dialog')).toContain('showed a secret, so no picture was kept')
})

test('with RETICLE_HISTORY=off nothing is kept, and verify --report still names every flow', async () => {
  const { rig, cwd } = await start({ RETICLE_HISTORY: 'off' })
  const { stderr } = await rig.cli(['verify', 'good', 'bad', '--report', 'run.html'], { cwd })
  expect(stderr).toContain('RETICLE_HISTORY=off')
  const report = await openReport(rig, join(cwd, 'run.html'))
  expect(await report.locator('h1').innerText()).toBe('1 did not pass, 1 passed, 1 not run')
  await shows(report.getByRole('region', { name: 'Did not pass' })).toMatch(/bad.*Absent/s)
  expect(existsSync(join(rig.home, 'history'))).toBe(false)
})
