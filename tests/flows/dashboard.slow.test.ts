import { createRig, DASHBOARD, DASHBOARD_PASSWORD } from '@reticle/testing'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { AppCopy } from '../apps/app-copy.js'
import { VITE_DEV } from '../apps/apps.js'

let rig, app
beforeAll(async () => {
  rig = await createRig({ RETICLE_VAR_PASSWORD: DASHBOARD_PASSWORD, RETICLE_MAX_CONTEXTS: '2' })
  app = new AppCopy(rig, { source: DASHBOARD, installed: DASHBOARD, dev: VITE_DEV })
})
afterAll(async () => {
  await app.remove()
  await rig.close()
})

const verify = (...args) => rig.cli(['verify', '--timeout', '20000', ...args], { cwd: app.folder })
const lineOf = (text, part) => text.split('\n').findIndex((line) => line.includes(part)) + 1

test("the dashboard's ten flows pass on any port", { timeout: 300_000 }, async () => {
  await app.start()
  const { code, stdout } = await verify()
  await app.stop()
  expect(stdout).toContain('10 passed, 0 failed, 0 unknown')
  expect(code).toBe(0)
})

test('a bug is reported with its flow, its step and its line', { timeout: 300_000 }, async () => {
  const [file, bug] = ['src/stores/orders.ts', 'order.customer.trimm()']
  app.write(
    file,
    app.read(file).replace("  reticle.signal('order:created'", `  queueMicrotask(() => ${bug})\n$&`),
  )
  await app.start()
  const { code, stdout } = await verify('create-order', 'overview')
  const flow = '.reticle/flows/create-order.json'
  expect(stdout).toContain('fail create-order\n')
  expect(stdout).toContain(`step 11    assert at ${flow}:${lineOf(app.read(flow), '"assert"') - 1}\n`)
  expect(stdout).toContain(`source     ${file}:${lineOf(app.read(file), bug)}\n`)
  expect(stdout).toContain('1 passed, 1 failed, 0 unknown')
  expect(code).toBe(1)
})
