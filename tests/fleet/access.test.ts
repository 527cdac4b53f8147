import { chmodSync, existsSync, readFileSync } from 'node:fs'
import { request, type IncomingMessage } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { sharedRig, until } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'
import { newLink } from './link.js'

const rig = await sharedRig()
afterAll(() => rig.close())

async function ask(route: string, secret?: string, extra: Record<string, string> = {}) {
  const [method, path] = route.split(' ')
  const { port } = await rig.daemon()
  const headers = { ...(secret && { authorization: `Bearer ${secret}` }), ...extra }
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    request({ host: '127.0.0.1', port, method, path, headers }, resolve).on('error', reject).end(),
  )
  return { status: response.statusCode, headers: response.headers, body: await text(response) }
}

const codeOf = (link: URL) => link.hash.replace('#code=', '')

test('a code buys one key, which can only watch and end leases, from the own origin', async () => {
  const link = await newLink(rig)
  const code = codeOf(link)
  const otherOrigins: Record<string, string>[] = [
    { origin: 'http://127.0.0.1:5173' },
    { origin: 'null' },
    { 'sec-fetch-site': 'same-site' },
    { host: 'rebound.test', origin: 'http://rebound.test' },
  ]
  for (const headers of otherOrigins) expect((await ask('POST /ui/key', code, headers)).status).toBe(403)
  expect((await ask('GET /ui/state', code)).status).toBe(401)

  const { body: key, status, headers } = await ask('POST /ui/key', code, { origin: link.origin })
  expect([status, headers['set-cookie']]).toEqual([200, undefined])
  expect((await ask('POST /ui/key', code)).status).toBe(401)

  for (const route of ['GET /ui/state', 'GET /ui/leases/none/thumbnail', 'DELETE /ui/leases/none']) {
    expect((await ask(route, key)).status).toBeLessThan(300)
    for (const wrong of [undefined, `${key}x`]) expect((await ask(route, wrong)).status).toBe(401)
    for (const headers of otherOrigins) expect((await ask(route, key, headers)).status).toBe(403)
  }
  for (const route of ['POST /ui/codes', 'POST /ui/key', 'POST /stop', 'GET /control', 'GET /health']) {
    expect([route, (await ask(route, key)).status]).toEqual([route, 401])
  }
})

test('the page allows no foreign code and no framing', async () => {
  await newLink(rig)
  const { headers } = await ask('GET /ui/')
  expect(headers['content-security-policy']).toMatch(/default-src 'none'.*frame-ancestors 'none'/)
  expect(headers['content-security-policy']).not.toContain('unsafe')
})

test.runIf(process.platform === 'linux')(
  'the browser that reticle ui opens gets a link of its own',
  async () => {
    const folder = rig.folder({ browser: '#!/bin/sh\necho "$1" > "$(dirname "$0")/opened"\n' })
    chmodSync(join(folder, 'browser'), 0o755)
    const noDesktop = { DISPLAY: '', WAYLAND_DISPLAY: '', XDG_CURRENT_DESKTOP: 'X-Generic', CI: '' }
    const { stdout, code } = await rig.cli(['ui'], {
      env: { ...noDesktop, BROWSER: join(folder, 'browser') },
    })
    expect(code).toBe(0)
    const file = join(folder, 'opened')
    const opened = await until(() => existsSync(file) && readFileSync(file, 'utf8').trim(), 'the browser')
    for (const link of [opened, /http:\S+/.exec(stdout)![0]]) {
      expect((await ask('POST /ui/key', codeOf(new URL(link)))).status).toBe(200)
    }
  },
)
