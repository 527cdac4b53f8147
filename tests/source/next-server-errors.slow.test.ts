import { sharedRig, type Tab } from '@reticle/testing'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { AppCopy } from '../apps/app-copy.js'
import { APPS } from '../apps/apps.js'
import { lineWith } from './expected.js'

const rig = await sharedRig()
afterAll(() => rig.close())

const FILES = {
  'app/api/pay/route.js': `const charge = (card) => {
      return card.number
    }
    export async function POST(request) {
      return Response.json(charge((await request.json()).card))
    }`,
  'app/pay/actions.js': `'use server'
    export async function refund() {
      throw new Error('The refund was refused')
    }`,
  'app/pay/page.jsx': `'use client'
    import { useEffect, useState } from 'react'
    import { refund } from './actions.js'
    export default function Pay() {
      const [isReady, setReady] = useState(false)
      useEffect(() => setReady(true), [])
      const pay = () => fetch('/api/pay', { method: 'POST', body: '{}' })
      return isReady && <><button onClick={pay}>Pay</button><button onClick={() => refund().catch(() => {})}>Refund</button></>
    }`,
  'app/clock/page.jsx': `'use client'
    export default function Clock() {
      return <p>{typeof window === 'undefined' ? 'At noon' : 'At night'}</p>
    }`,
}
const COMPILED = { timeoutMs: 40_000 }

describe.each(APPS.filter(({ name }) => name.startsWith('Next App')))(
  '$name',
  { timeout: 240_000 },
  (base) => {
    let app: AppCopy
    let open: (path: string) => Promise<Tab>
    beforeAll(async () => {
      app = new AppCopy(rig, base, FILES)
      const origin = `http://localhost:${await app.start()}`
      for (const path of ['/pay', '/api/pay', '/clock']) await fetch(origin + path)
      const agent = await rig.agent({ cwd: app.folder })
      open = (path) => agent.acquire(origin + path)
      return async () => {
        await rig.releaseAll()
        await app.remove()
      }
    }, 400_000)

    test.each([
      ['Pay', "reading 'number'", 'app/api/pay/route.js', 'card.number'],
      ['Refund', 'The refund was refused', 'app/pay/actions.js', 'throw'],
    ])('what the server throws on %s', async (name, message, file, code) => {
      const tab = await open('/pay')
      const answered = [{ kind: 'net', method: 'POST', status: 500 }]
      await tab.act({ action: 'click', target: { role: 'button', name } }, { expect: answered, ...COMPILED })
      const { failures } = await tab.assert({ kind: 'text', contains: 'Done' }, { timeoutMs: 0 })
      expect(failures[0].observed).toMatch(new RegExp(`500, and the server logged "\\w*Error: .*${message}`))
      expect(failures[0].source).toBe(lineWith(app, file, code))
      expect(app.log()).toContain(message)
      await tab.release()
    })

    test('a hydration mismatch', async () => {
      const tab = await open('/clock')
      await tab.assert({ kind: 'console', contains: 'Hydration' }, { since: 0, ...COMPILED })
      const { failures } = await tab.assert({ kind: 'text', contains: 'At dawn' }, { since: 0, timeoutMs: 0 })
      expect(failures[0].observed).toMatch(/client has At night.*server sent At noon/)
    })
  },
)
