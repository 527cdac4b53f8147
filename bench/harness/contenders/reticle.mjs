import assert from 'node:assert/strict'
import { setTimeout as delay } from 'node:timers/promises'
import { RETICLE_BIN } from '@reticle/testing'
import { startServer } from './mcp-server.mjs'

function act({ account, password, customer, email }) {
  const fill = (label, value) => ({ action: 'fill', target: { label }, value })
  const click = (name) => ({ action: 'click', target: { role: 'button', name } })
  return {
    steps: [
      fill('Email', account),
      fill('Password', password),
      click('Sign in'),
      fill('Customer', customer),
      fill('Email', email),
      click('Create order'),
    ],
    expect: [
      { kind: 'element', target: { role: 'cell', name: customer } },
      { kind: 'net', method: 'POST', url: '/api/orders', status: 201, count: 1 },
      { kind: 'console', level: 'error', absent: true },
    ],
  }
}

/** A busy machine needs longer than the default wait. */
const patience = (agents) => (agents > 1 ? { timeoutMs: 30_000 } : {})

function requirePass(reply) {
  assert.equal(reply.verdict, 'pass', JSON.stringify(reply))
}

async function inOneCall(call, url, input) {
  requirePass(await call('reticle_act', { url, ...input }))
  return () => {}
}

async function inThreeCalls(call, url, input, notes) {
  const { sessionId, leased } = await call('reticle_lease', { action: 'acquire', url })
  notes.leased = leased
  requirePass(await call('reticle_act', { sessionId, ...input }))
  return () => call('reticle_lease', { action: 'release', sessionId })
}

function contender(name, route) {
  async function startAgent(rig, { folder, agents, thinkMs = 0 }) {
    const env = { RETICLE_MAX_CONTEXTS: String(agents) }
    const server = await startServer(rig, [RETICLE_BIN, 'mcp'], { cwd: folder, env })
    function flow(url, order, notes) {
      async function call(tool, input) {
        if (thinkMs) await delay(thinkMs)
        const reply = JSON.parse(await server.call(notes.transcript, tool, input))
        return reply.ticket ? call(tool, { ...input, ticket: reply.ticket }) : reply
      }
      return route(call, url, { ...act(order), ...patience(agents) }, notes)
    }
    return { ...server, flow }
  }
  return { name, isReticle: true, startAgent }
}

export const reticle = contender('Reticle', inOneCall)
export const reticleInThree = contender('Reticle, three calls', inThreeCalls)
