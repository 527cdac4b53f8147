import type * as z from 'zod'
import { ReticleError } from '../errors.js'
import { toJsonSchema, type JsonSchema } from '../schema/json-schema.js'
import { parseInput } from '../schema/parse.js'
import { isRecord } from '../schema/structure.js'
import { actTool } from './act.js'
import { assertTool } from './assert.js'
import type { ToolDefinition } from './define.js'
import { flowTool } from './flow.js'
import { leaseTool } from './lease.js'
import { lookTool } from './look.js'
import { observeTool } from './observe.js'
import { sessionTool } from './session.js'
import { sessionsTool } from './sessions.js'

/** The one tool table. MCP, `reticle call` and the tool reference all come from it. */
export const TOOLS = {
  reticle_lease: leaseTool,
  reticle_act: actTool,
  reticle_assert: assertTool,
  reticle_look: lookTool,
  reticle_observe: observeTool,
  reticle_sessions: sessionsTool,
  reticle_session: sessionTool,
  reticle_flow: flowTool,
}

export type ToolName = keyof typeof TOOLS
export type ToolInput<Name extends ToolName> = z.infer<(typeof TOOLS)[Name]['input']>

export interface ListedTool {
  name: string
  description: string
  inputSchema: JsonSchema
  annotations: ToolDefinition['annotations']
}

export function listTools(): ListedTool[] {
  return Object.entries<ToolDefinition>(TOOLS).map(([name, { description, input, spells, annotations }]) => ({
    name,
    description,
    inputSchema: toJsonSchema(input, spells),
    annotations,
  }))
}

export function parseToolName(name: string): ToolName {
  const known = Object.keys(TOOLS) as ToolName[]
  const tool = known.find((candidate) => candidate === name)
  if (tool) return tool
  throw new ReticleError('INVALID_ARGUMENT', `There is no tool "${name}".`, `Use one of ${known.join(', ')}.`)
}

/** Gemini CLI adds `wait_for_previous` to every tool for its own scheduler, and passes it on. */
function withoutClientFields(input: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(input).filter(([key]) => key !== 'wait_for_previous'))
}

export function parseToolInput<Name extends ToolName>(name: Name, raw: unknown): ToolInput<Name> {
  const { input, expand, example }: ToolDefinition = TOOLS[name]
  const own = isRecord(raw) ? withoutClientFields(raw) : undefined
  const expanded = own ? (expand?.(own) ?? own) : raw
  return parseInput(input, expanded ?? {}, `A valid call: ${JSON.stringify(example)}`) as ToolInput<Name>
}
