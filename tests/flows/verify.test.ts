import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { sharedRig } from '@reticle/testing'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { click, flowFiles, project, sees } from './shop.js'

let rig
beforeAll(async () => (rig = await sharedRig()))
afterAll(() => rig.close())

const showing = (contains, url = '/') => ({
  version: 1,
  url,
  steps: [{ action: 'assert', expect: [sees(contains)] }],
})

test('--url moves paths and saved servers alike, --repeat exposes a flaky flow, and --json says it all', async () => {
  let loads = 0
  const app = await rig.serve({
    '/': 'Steady',
    '/flaky': (_request, response) => response.end(++loads === 2 ? 'Broken' : 'Fine'),
  })
  const cwd = project(
    rig,
    flowFiles({ steady: showing('Steady', 'http://localhost:1/'), flaky: showing('Fine', '/flaky') }),
  )
  const verify = (...args) => rig.cli(['verify', '--url', app.url, '--timeout', '500', ...args], { cwd })

  const { code, stdout } = await verify('--repeat', '3', '--json')
  const result = JSON.parse(stdout)
  expect(code).toBe(1)
  expect(result).toMatchObject({
    verdict: 'fail',
    passed: 5,
    failed: 1,
    flaky: [{ flow: 'flaky', passed: 2, rounds: 3 }],
  })
  const [{ screenshot, at }] = result.failures
  expect(at).toBe('.reticle/flows/flaky.json:5')
  expect(readFileSync(screenshot).length).toBeGreaterThan(500)
  expect(readFileSync(join(cwd, '.reticle/screenshots/.gitignore'), 'utf8')).toBe('*\n')

  const again = await verify('flaky')
  expect(again).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^1\/1 pass +flaky .*\n\n1 passed, 0 failed, 0 unknown/),
  })
  expect(existsSync(screenshot)).toBe(false)
})

test("a page's text stays text in the terminal and in JUnit", async () => {
  const words = '\u001b[2J]]></failure><testcase name="x"/>&\u0000\uffff\n10 passed'
  const app = await rig.serve({
    '/': `<button onclick='throw new Error(${JSON.stringify(words).replaceAll('&', '&amp;')})'>Go</button>`,
  })
  const noErrors = { kind: 'console', level: 'error', absent: true }
  const loud = { url: app.url, steps: [{ ...click('Go'), expect: [noErrors] }] }
  const cwd = project(rig, flowFiles({ 'loud & clear': loud, fine: showing('Go', app.url), unreadable: '{' }))
  const { code, stdout } = await rig.cli(['verify', '--junit', 'out/report.xml'], { cwd })
  expect(code).toBe(1)
  expect(stdout).toContain('</failure>')
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u)
  expect(stdout).not.toMatch(/^10 passed/m)

  const page = await rig.personTab()
  const report = await page.evaluate(
    (xml) => {
      const parsed = new DOMParser().parseFromString(xml, 'application/xml')
      return {
        problem: parsed.querySelector('parsererror')?.textContent,
        totals: ['tests', 'failures', 'errors'].map((name) =>
          parsed.querySelector('testsuite').getAttribute(name),
        ),
        cases: [...parsed.querySelectorAll('testcase')].map((one) => [
          one.getAttribute('name'),
          one.firstElementChild?.tagName,
        ]),
        failure: parsed.querySelector('failure').textContent,
      }
    },
    readFileSync(join(cwd, 'out/report.xml'), 'utf8'),
  )
  expect(report).toEqual({
    totals: ['3', '1', '1'],
    cases: [
      ['fine', undefined],
      ['loud & clear', 'failure'],
      ['unreadable', 'error'],
    ],
    failure: expect.stringContaining(']]></failure>'),
  })
})

test.runIf(process.env.FULL)(
  'exits with 2 when it could not run, and leaves no green report behind',
  async () => {
    const dead = await rig.serve({})
    await dead.close()
    const cwd = project(rig, {
      ...flowFiles({ home: showing('Hello') }),
      'report.xml': '<testsuites tests="1" errors="0"/>',
    })
    const cases = [
      [['--junit', 'report.xml'], /APP_NOT_RUNNING/],
      [['--url', dead.url], /APP_UNREACHABLE/],
      [['--url', ''], /--url is empty/],
      [['hom'], /no flow "hom".*\n.*home/],
      [['--repeat', '0'], /--repeat is "0"/],
      [['--project', project(rig)], /no flows in/],
    ] as const
    for (const [args, said] of cases) {
      const { code, stdout, stderr } = await rig.cli(['verify', ...args], { cwd })
      expect({ code, output: stdout + stderr }).toEqual({ code: 2, output: expect.stringMatching(said) })
    }
    expect(readFileSync(join(cwd, 'report.xml'), 'utf8')).toContain('errors="1"')
  },
)
