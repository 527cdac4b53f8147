import { join } from 'node:path'
import { LIMITS, ReticleError, type ToolInput, type ToolReply } from '@reticle/core'
import { flowFilesIn, FLOWS_FOLDER, flowsHome, loadFlow } from '../flows/flow-files.js'
import { variablesIn } from '../session/placeholders.js'
import { onlyDue, planRun, type RunInput } from '../flows/plan.js'
import { RunChange } from '../flows/run-change.js'
import { Run } from '../flows/run.js'
import { scopeOf } from '../scope/scope.js'
import type { Ticket } from '../tabs/leased/leases.js'
import { saveFlow } from './save-flow.js'
import type { ToolCall } from './services.js'

/** With `changed`, only those that a run with it would take. */
async function list(
  { project, changed }: { project?: string; changed?: boolean },
  { services: { apps, changes }, caller }: ToolCall,
): Promise<ToolReply> {
  const { folder } = flowsHome(scopeOf(caller, project, apps))
  const all = [...flowFilesIn(folder)].map(([name, file]) => loadFlow(folder, name, file))
  const readable = all.flatMap((loaded) => ('flow' in loaded ? { ...loaded, vars: caller.vars } : []))
  const selection = changed
    ? await new RunChange(changes, changes.of({ folder }), undefined).select(readable)
    : undefined
  const flows = all
    .filter((loaded) => 'error' in loaded || (selection?.due.has(loaded.name) ?? true))
    .map(({ name, ...loaded }) => {
      if ('error' in loaded) return { name, error: loaded.error.message }
      const { description, url, profile, steps } = loaded.flow
      const vars = variablesIn(loaded.flow)
      return { name, description, url, profile, steps: steps.length, vars: vars.length ? vars : undefined }
    })
  const skipped = selection && all.length - flows.length
  return { json: { folder: join(folder, FLOWS_FOLDER), flows, skipped, untraced: selection?.untraced } }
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

async function start(input: RunInput, call: ToolCall): Promise<Run> {
  const { client } = call.caller
  const { stream = false } = input
  const whole = planRun(input, call)
  const plan = input.changed ? await onlyDue(whole) : whole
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
      return list(input, call)
    case 'run': {
      const run = input.runId === undefined ? await start(input, call) : call.services.runs.get(input.runId)
      return run.collect(call, call.deadline.within(input.waitMs ?? LIMITS.callMs))
    }
  }
}
