import { sharedRig } from '@reticle/testing'
import { Ajv } from 'ajv'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { afterAll, afterEach, describe, expect, test } from 'vitest'

const rig = await sharedRig()
const agent = await rig.sharedAgent()
const { tools } = await agent.client.listTools()
afterEach(() => rig.releaseAll())
afterAll(() => rig.close())

type Tool = (typeof tools)[number]
const toolNamed = (name: string) => tools.find((tool) => tool.name === name)!

function nodesOf(schema) {
  const children = [...Object.values(schema.properties ?? {}), ...(schema.items ? [schema.items] : [])]
  return [schema, ...children.flatMap(nodesOf)]
}
const everyNode = (holds) => (tool: Tool) => nodesOf(tool.inputSchema).every(holds)
const allows = (type: string, node) => [node.type].flat().includes(type)
const withField = (field: object) => ({ inputSchema: { type: 'object', properties: { field } } })

const GEMINI_TYPES = ['string', 'number', 'integer', 'boolean', 'array', 'object']
const GEMINI_KEYWORDS = [
  'type',
  'nullable',
  'required',
  'format',
  'description',
  'properties',
  'items',
  'enum',
]

/** Who asks for it, the rule, its check, and a change to a tool that breaks it. */
const RULES: [string, string, (tool: Tool) => unknown, object][] = [
  [
    'Claude Code, Codex, Anthropic and OpenAI',
    'a name, with the server in front, has up to 64 plain characters',
    ({ name }) => /^[\w-]{1,64}$/.test(`mcp__reticle__${name}`),
    { name: 'reticle.act' },
  ],
  [
    'Gemini CLI',
    'a name, with the server in front, has up to 63 characters',
    ({ name }) => `mcp_reticle_${name}`.length <= 63,
    { name: 'a'.repeat(52) },
  ],
  [
    'OpenAI and VS Code',
    'a description has 1 to 1,024 characters',
    ({ description = '' }) => description && description.length <= 1024,
    { description: 'a'.repeat(1025) },
  ],
  [
    'Anthropic and OpenAI',
    'the root is an object with properties, and no union',
    ({ inputSchema: root }) =>
      root.type === 'object' && root.properties && !(root.anyOf ?? root.oneOf ?? root.allOf),
    { inputSchema: { type: 'object', properties: {}, anyOf: [{ required: ['a'] }] } },
  ],
  [
    'Anthropic',
    'the schema is valid in draft 2020-12',
    ({ inputSchema }) => new Ajv2020().validateSchema(inputSchema),
    withField({ type: 'int' }),
  ],
  [
    'VS Code and Gemini CLI',
    'the schema is valid in draft 7',
    ({ inputSchema }) => new Ajv().validateSchema(inputSchema),
    withField({ type: 'string', required: true }),
  ],
  [
    'Anthropic and Gemini',
    "a field's name has up to 64 plain characters",
    everyNode((node) => Object.keys(node.properties ?? {}).every((key) => /^[a-z_]\w{0,63}$/i.test(key))),
    { inputSchema: { type: 'object', properties: { $json: { type: 'string' } } } },
  ],
  [
    'OpenAI, VS Code and Gemini',
    'whatever may be a list has items',
    everyNode((node) => !allows('array', node) || node.items),
    withField({ type: ['string', 'array'] }),
  ],
  [
    'Codex',
    'a schema has up to 5,000 bytes, past which its descriptions and depth are cut',
    ({ inputSchema }) => Buffer.byteLength(JSON.stringify(inputSchema)) <= 5000,
    withField({ type: 'string', description: 'a'.repeat(5000) }),
  ],
  [
    'Gemini',
    'every field has one type',
    everyNode((node) => GEMINI_TYPES.includes(node.type)),
    withField({ type: ['string', 'object'] }),
  ],
  [
    'Gemini',
    "only the keywords of OpenAPI's subset are used",
    everyNode((node) => Object.keys(node).every((key) => GEMINI_KEYWORDS.includes(key))),
    withField({ type: 'object', additionalProperties: false }),
  ],
  [
    'Gemini',
    'choices are texts, and none is empty',
    everyNode((node) => (node.enum ?? []).every((choice) => choice && typeof choice === 'string')),
    withField({ type: 'integer', enum: [1] }),
  ],
  [
    'Gemini',
    'only an object has properties, and it has each that it requires',
    everyNode(
      ({ type, properties, required = [] }) =>
        (type === 'object' || !properties) && required.every((key) => properties?.[key]),
    ),
    withField({ type: 'object', required: ['a'] }),
  ],
]

test.each(RULES)('%s: %s', (_who, _rule, holds, breach) => {
  expect(tools.filter((tool) => !holds(tool)).map(({ name }) => name)).toEqual([])
  expect(holds({ ...tools[0], ...breach })).toBeFalsy()
})

describe('a client that holds each call to the schema, as Gemini CLI does', () => {
  async function call(tool: string, input: object) {
    const ajv = new Ajv({ strictSchema: false })
    const sent = { ...input, wait_for_previous: true }
    expect(ajv.validate(toolNamed(tool).inputSchema, sent), ajv.errorsText()).toBe(true)
    return (await agent.call(tool, sent)).json
  }

  test.each([[[1, { a: 2 }]], [[]], [{}], [{ a: null }], [3], [false]])('can send %j', async (value) => {
    const { sessionId } = await rig.page(`<button onclick="
      fetch('/api', { method: 'POST', body: prompt() }).then((reply) => reply.text())
        .then((text) => { localStorage.got = text; this.textContent = 'Done' })">Go</button>`)
    const text = JSON.stringify(value)
    const json = `json:${text}`
    const click = { action: 'click', target: { role: 'button' }, dialog: JSON.stringify({ text }) }
    const steps = [{ action: 'mock', mock: { url: '/api', body: json } }, click]
    await call('reticle_act', { sessionId, steps, expect: [{ kind: 'text', contains: 'Done' }] })

    const checksFor = (sent: string) => [
      { kind: 'net', url: '/api', request: sent },
      { kind: 'net', url: '/api', response: sent },
      { kind: 'storage', area: 'local', key: 'got', equals: sent },
    ]
    expect(await call('reticle_assert', { sessionId, checks: checksFor(json) })).toMatchObject({
      verdict: 'pass',
    })
    const other = checksFor(text === '[]' ? 'json:[0]' : 'json:[]')
    const { failures } = await call('reticle_assert', { sessionId, checks: other, timeoutMs: 0 })
    expect(failures).toHaveLength(3)
  })

  test('may add wait_for_previous to any call', async () => {
    expect(await call('reticle_sessions', {})).toHaveProperty('pool')
    const { sessionId } = await rig.page('<p>Hi</p>')
    const { json } = await agent.call('reticle_act', {
      sessionId,
      action: 'reload',
      wait_for_previous: false,
    })
    expect(json.ok).toBe(true)
  })
})

test('objects that hold only blanks are left out, and a missing target is still refused', async () => {
  const tab = await rig.page(`<button onclick="this.textContent = 'Done'">Go</button>`)
  const blanks = { position: {}, to: { ref: '', within: { css: null } }, by: { x: null }, dialog: {} }
  const reply = await tab.act(
    { action: 'click', target: { role: 'button', within: {} }, ...blanks },
    { expect: [{ kind: 'text', contains: 'Done', within: { ref: '' }, target: {} }] },
  )
  expect(reply).toMatchObject({ ok: true, verdict: 'pass' })
  expect((await tab.act({ action: 'click', target: { ref: '' } })).error.message).toContain('it has none')
  const { error } = await tab.act({ action: 'click', target: { role: 'button' }, to: { ref: 'e1' } })
  expect(error.message).toContain('unknown field "to"')
})

test('each tool alone shows how to write the common checks and targets', () => {
  const shown = (tool: string) => nodesOf(toolNamed(tool).inputSchema).map((node) => node.description ?? '')
  const brief = shown('reticle_act').find((text) => text.startsWith('Check:'))!
  const check = toolNamed('reticle_assert').inputSchema.properties.checks.items.properties
  const named = [...brief.matchAll(/(\w+)\(([\w,]+)\)/g)]
  expect(named.map(([, kind]) => kind)).toEqual(
    expect.arrayContaining(['element', 'net', 'route', 'console']),
  )
  for (const [, kind, fields] of named) {
    expect(check.kind.enum).toContain(kind)
    expect(Object.keys(check)).toEqual(expect.arrayContaining(fields.split(',')))
  }
  expect(brief).toContain('{kind:"text",contains}')
  for (const tool of ['reticle_assert', 'reticle_look']) expect(shown(tool).join()).toContain('{role,name}')
})
