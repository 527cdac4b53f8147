import { ReticleError } from '@reticle/core'
import { expect, test } from 'vitest'
import { Deadline } from '../src/deadline.js'
import { Session } from '../src/session/session.js'

test('a call that fails just before its lease is seen to be lost reports the loss', async () => {
  const session = new Session({ id: 'lease-1', leased: true, createDriver: () => ({}) })
  const call = session.run(new Deadline(30_000), async () => {
    setImmediate(() => session.end(new ReticleError('LEASE_ENDED', 'The browser died.')))
    throw new Error('Target page, context or browser has been closed')
  })
  await expect(call).rejects.toMatchObject({ code: 'LEASE_ENDED' })
})
