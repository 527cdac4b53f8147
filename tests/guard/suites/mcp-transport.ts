import { pathToFileURL } from 'node:url'
import { RETICLE_BIN } from '@reticle/testing'
import { expect, test } from 'vitest'
import type { SharedDaemon } from '../shared-daemon.js'

export function mcpTransport(daemon: SharedDaemon) {
  test('a root that is no local folder spoils no other, and a message too large to read is refused under its id', async () => {
    const { rig } = daemon
    const project = rig.folder({ 'package.json': '{}', '.reticle/flows/of-the-root.json': '{}' })
    const adapter = rig.spawn(process.execPath, [RETICLE_BIN, 'mcp'], { cwd: rig.folder() })
    const input = adapter.process.stdin!.on('error', () => {})
    const send = (message: object) => input.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
    const clientInfo = { name: 'test', version: '1' }
    const params = { protocolVersion: '2025-06-18', capabilities: { roots: {} }, clientInfo }
    send({ id: 1, method: 'initialize', params })
    await adapter.waitFor(/serverInfo/)
    send({ method: 'notifications/initialized' })
    const [asked] = await adapter.waitFor(/^.*roots\/list.*$/m)
    // An encoded slash fails as a host does on Linux and macOS, and names no machine.
    const roots = ['file:///a%2Fb', pathToFileURL(project).href].map((uri) => ({ uri }))
    send({ id: JSON.parse(asked).id, result: { roots } })
    send({ id: 2, method: 'tools/call', params: { name: 'reticle_flow', arguments: { action: 'list' } } })
    const [answer] = await adapter.waitFor(/^.*"id":2\b.*$/m)
    expect(answer).toContain('of-the-root')

    // Clients put the id before or after the parameters, in which another must not be taken for it.
    const long = {
      name: 'reticle_look',
      arguments: { id: 9, sessionId: 'x'.repeat(11 * 2 ** 20), z: { a: 1, id: 9 } },
    }
    send({ id: 3, method: 'tools/call', params: long })
    send({ method: 'tools/call', params: long, id: 'la"st' })
    send({ method: 'notifications/progress', params: long })
    send({ params: long, method: 'ping', id: 4 })
    input.write(`${'x'.repeat(11 * 2 ** 20)}\n`)
    send({ id: 5, method: 'ping' })
    await adapter.waitFor(/"id":5\b/)
    const refusal = { isError: true, content: [{ text: expect.stringContaining('LIMIT_EXCEEDED') }] }
    const answers = adapter
      .output()
      .trim()
      .split('\n')
      .slice(-5)
      .map((line) => JSON.parse(line))
    expect(answers).toMatchObject([
      { id: 2 },
      { id: 3, result: refusal },
      { id: 'la"st', result: refusal },
      { id: 4, error: { message: expect.stringContaining('size limit') } },
      { id: 5, result: {} },
    ])
    input.end()
    expect(await adapter.exited).toBe(0)
  })
}
