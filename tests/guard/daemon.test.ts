import { describe } from 'vitest'
import { useDaemon } from './shared-daemon.js'
import { limits } from './suites/limits.js'
import { malformedInput } from './suites/malformed-input.js'
import { mcpTransport } from './suites/mcp-transport.js'
import { pages } from './suites/pages.js'
import { routes } from './suites/routes.js'

const daemon = useDaemon()

describe('routes', () => routes(daemon))
describe('pages and files', () => pages(daemon))
describe('malformed input', () => malformedInput(daemon))
describe('the MCP transport', () => mcpTransport(daemon))
describe('limits', () => limits(daemon))
