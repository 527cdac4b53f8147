import { join } from 'node:path'
import { identifyApp } from '@reticle/core/node'
import { sharedRig, type Agent } from '@reticle/testing'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { AppCopy } from './app-copy.js'
import { nextOnTurbopack } from './apps.js'
import { announcedOn, COMPILING, sessionOf } from './fleet.js'

const rig = await sharedRig()
afterAll(() => rig.close())

const proxy = `
  import { NextResponse } from 'next/server'
  export default function proxy(request) {
    if (request.nextUrl.pathname !== '/sign-in') return NextResponse.redirect(new URL('/sign-in', request.url))
  }
  export const config = { matcher: '/((?!_next/).*)' }`

describe(
  'a Next app that sends every path to sign-in, started from another folder',
  { timeout: 180_000 },
  () => {
    let copy: AppCopy
    let agent: Agent
    let port: number

    beforeAll(async () => {
      const dev = ['next/dist/bin/next', 'dev']
      copy = new AppCopy(
        rig,
        { ...nextOnTurbopack, dev },
        {
          'proxy.js': proxy,
          'app/sign-in/page.jsx': 'export default function SignIn() { return <h1>Sign in</h1> }',
        },
      )
      dev.push(copy.folder, '--port')
      ;[port, agent] = await Promise.all([
        copy.start({ cwd: join(copy.folder, '..') }),
        rig.agent({ cwd: copy.folder }),
      ])
      await fetch(`http://localhost:${port}/`)
    })
    afterAll(() => copy.remove())

    test("is announced as its own folder's app, on a host that Next serves", async () => {
      const { projectId } = identifyApp(copy.folder)
      expect(await announcedOn(agent, port)).toMatchObject({ projectId, url: `http://localhost:${port}/` })
    })

    test("a person's tab connects all the same", async () => {
      const page = await rig.personTab()
      await page.goto(`http://localhost:${port}/books`, COMPILING)
      expect(page.url()).toBe(`http://localhost:${port}/sign-in`)
      expect(await sessionOf(agent, page)).toMatchObject({ projectId: identifyApp(copy.folder).projectId })
      await page.context().close()
    })

    test('an acquire by address is told which URL works', async () => {
      const tab = await agent.acquire(`http://127.0.0.1:${port}/sign-in`)
      expect(tab.acquired.warnings.join(' ')).toMatch(`http://localhost:${port}`)
      await expect.poll(() => copy.log()).toMatch(/Blocked cross-origin request.*127\.0\.0\.1/)
      await tab.release()

      const byPath = await agent.acquire('/sign-in')
      expect(byPath.acquired).toMatchObject({ sdk: true, url: `http://localhost:${port}/sign-in` })
      expect(byPath.acquired.warnings).toBeUndefined()
      await byPath.release()
    })
  },
)
