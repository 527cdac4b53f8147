import { browsersOf, createRig, signalIfAlive, until } from '@reticle/testing'
import { afterAll, expect, test } from 'vitest'

const rig = await createRig()
afterAll(() => rig.close())

// Playwright may fail a key press before it says that the browser has gone, so it takes several rounds.
test('steps that are under way when the browser is killed end with LEASE_ENDED', async () => {
  const form = await rig.serve({
    '/': `<input aria-label=Note oninput="fetch('/typing' + location.search)">`,
  })
  const agent = await rig.agent()
  const typing = { action: 'type', target: { label: 'Note' }, value: 'x'.repeat(5000) }
  for (let round = 0; round < 6; round++) {
    const names = ['a', 'b', 'c'].map((name) => `?${name}${round}`)
    const replies = names.map((name) =>
      agent.call('reticle_act', { url: `${form.url}/${name}`, steps: [typing] }),
    )
    await until(
      () => names.every((name) => form.requests.some(({ url }) => url === `/typing${name}`)),
      'typing',
    )
    for (const { pid } of browsersOf((await rig.daemon()).pid)) signalIfAlive(pid, 'SIGKILL')
    for (const { json } of await Promise.all(replies)) expect(json.error.code).toBe('LEASE_ENDED')
  }
})
