import { join } from 'node:path'
import { LIMITS, ReticleError, type ToolInput, type ToolReply } from '@reticle/core'
import { flowFilesIn, FLOWS_FOLDER, flowsHome, loadFlow } from '../flows/flow-files.js'
import { variablesIn } from '../session/placeholders.js'
import { planRun, type RunInput } from '../flows/plan.js'
import { Run } from '../flows/run.js'
import { scopeOf } from '../scope/scope.js'
import type { Ticket } from '../tabs/leased/leases.js'
import { saveFlow } from './save-flow.js'
import type { ToolCall } from './services.js'

function list(project: string | undefined, { services, caller }: ToolCall): ToolReply {
  const { folder } = flowsHome(scopeOf(caller, project, services.apps))
  const flows = [...flowFilesIn(folder)].map(([name, file]) => {
    const loaded = loadFlow(folder, name, file)
    if ('error' in loaded) return { name, error: loaded.error.message }
    const { description, url, profile, steps } = loaded.flow
    const vars = variablesIn(loaded.flow)
    return { name, description, url, profile, steps: steps.length, vars: vars.length ? vars : undefined }
  })
  return { json: { folder: join(folder, FLOWS_FOLDER), flows } }
}

/** The caller would wait for slots that only it can free. */
function requireRoom({ services: { leases }, caller: { client, folders } }: ToolCall): void {
  // `reticle call` connects anew each time, so its leases are known by their folder.
  const isOwn = ({ acquirer, users, request }: Ticket): boolean =>
    acquirer === client ||
    users.has(client) ||
    (client.kind === 'cli' && acquirer.kind === 'cli' && request.scope.folders.join() === folders.join())
  const held = leases
    .tickets()
    .filter((ticket) => ticket.claim.state === 'leased' && !ticket.request.background && isOwn(ticket))
  if (held.length < leases.pool.cap) return
  const ids = held.map(({ claim }) => claim.occupant?.tabs.main.id).join(', ')
  throw new ReticleError(
    'LIMIT_EXCEEDED',
    `Your own leases (${ids}) fill the pool of ${leases.pool.cap}, so no flow could start.`,
    'Release one, or raise RETICLE_MAX_CONTEXTS.',
  )
}

function start(input: RunInput, call: ToolCall): Run {
  const { client } = call.caller
  const { stream = false } = input
  const plan = planRun(input, call)
  if (plan.jobs.length) requireRoom(call)
  call.deadline.signal.throwIfAborted()
  // `reticle call` comes back for its run on a new connection.
  const owner = client.kind === 'mcp' || stream ? client : undefined
  return call.services.runs.start(() => new Run(plan, call, stream), owner)
}

export async function handleFlow(input: ToolInput<'reticle_flow'>, call: ToolCall): Promise<ToolReply> {
  await call.services.apps.caughtUp()
  switch (input.action) {
    case 'save':
      return { json: await saveFlow(input, call) }
    case 'list':
      return list(input.project, call)
    case 'run': {
      const run = input.runId === undefined ? start(input, call) : call.services.runs.get(input.runId)
      return run.collect(call, call.deadline.within(input.waitMs ?? LIMITS.callMs))
    }
  }
}
