import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type CallToolResult,
  type JSONRPCMessage,
} from '@modelcontextprotocol/sdk/types.js'
import {
  errorReply,
  LIMITS,
  listTools,
  parseToolName,
  ReticleError,
  toReticleError,
  VERSION,
  type ToolName,
  type ToolReply,
} from '@reticle/core'
import { DaemonClient } from '@reticle/daemon/client'
import { agentFolders } from './folders.js'
import { INSTRUCTIONS } from './instructions.js'
import { withoutLongMessages, type LongMessage } from './long-messages.js'

function toResult({ json, text, image, isError }: ToolReply): CallToolResult {
  const content: CallToolResult['content'] = [{ type: 'text', text: JSON.stringify(json) }]
  if (text !== undefined) content.push({ type: 'text', text })
  if (image) content.push({ type: 'image', ...image })
  return isError ? { content, isError } : { content }
}

/** The protocol makes an unknown tool an error of its own, while bad input to a known one is a result. */
function requireTool(name: string): ToolName {
  try {
    return parseToolName(name)
  } catch (cause) {
    const error = toReticleError(cause)
    throw new McpError(ErrorCode.InvalidParams, `${error.message} ${error.hint}`, error.toJSON())
  }
}

/** Undefined for a message that expects no answer. */
function refusalOf({ id, method, bytes }: LongMessage): JSONRPCMessage | undefined {
  if (!method || (typeof id !== 'string' && typeof id !== 'number')) return undefined
  const message = `The call has ${bytes} bytes, over the message size limit of ${LIMITS.controlMessageBytes} bytes.`
  if (method !== 'tools/call')
    return { jsonrpc: '2.0', id, error: { code: ErrorCode.InvalidRequest, message } }
  return { jsonrpc: '2.0', id, result: toResult(errorReply(new ReticleError('LIMIT_EXCEEDED', message))) }
}

/** Serves the tools on stdio, and resolves when the client has gone. */
export async function serveMcp({ project }: { project?: string } = {}): Promise<void> {
  const server = new Server(
    { name: 'reticle', version: VERSION },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  )
  const daemon = new DaemonClient({ kind: 'mcp', folders: agentFolders(server, project) })

  server.oninitialized = () => daemon.warmUp()
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: listTools() }))
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const progressToken = params._meta?.progressToken
    let progress = 0
    const onProgress = (message: string): void => {
      if (progressToken === undefined) return
      const notification = { progressToken, progress: ++progress, message }
      void Promise.allSettled([sendNotification({ method: 'notifications/progress', params: notification })])
    }
    return toResult(await daemon.call(requireTool(params.name), params.arguments, { signal, onProgress }))
  })

  const gone = new Promise<unknown>((resolve) => {
    // The transport does not notice that its client has closed the pipes.
    process.stdin.on('end', resolve).on('close', resolve)
    process.stdout.on('error', resolve)
  })
  const input = withoutLongMessages((message) => {
    const refusal = refusalOf(message)
    if (refusal) void transport.send(refusal)
  })
  const transport: StdioServerTransport = new StdioServerTransport(process.stdin.pipe(input))
  await server.connect(transport)
  await gone
  daemon.close()
  await server.close()
  process.stdin.destroy()
}
