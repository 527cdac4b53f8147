import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, expect, test } from 'vitest'
import { identifyApp, readPreferredPort, readProjectConfig, readSettings } from '../src/node/index.js'

const root = realpathSync(mkdtempSync(join(tmpdir(), 'reticle-identity-')))
afterAll(() => rmSync(root, { recursive: true }))

function folder(files) {
  const made = mkdtempSync(join(root, 'app-'))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(made, name)), { recursive: true })
    writeFileSync(join(made, name), content)
  }
  return made
}

test('every spelling of a folder has one identity', () => {
  const app = folder({ 'package.json': '{"name":"@acme/Web Shop"}', 'src/a.js': '' })
  symlinkSync(app, join(root, 'link'), 'junction')
  const spellings = [join(root, 'link'), pathToFileURL(app).href, join(app, 'src'), `${app}/src/../`]
  // Only Windows has a drive letter to change.
  spellings.push(app.replace(/^[A-Z]:/, (drive) => drive.toLowerCase()))
  expect(identifyApp(app).projectId).toMatch(/^acme-web-shop-[\da-f]{6}$/)
  for (const spelling of spellings) expect(identifyApp(spelling)).toEqual(identifyApp(app))
})

test('the option outranks .reticle.json, which outranks the package name', () => {
  const app = folder({ 'package.json': '{"name":"shop"}', '.reticle.json': '{"projectId":"from-file"}' })
  expect([identifyApp(app, 'from-option').projectId, identifyApp(app).projectId]).toEqual([
    'from-option',
    'from-file',
  ])
  expect(() => identifyApp(app, '../up')).toThrow(/projectId option/)
})

test("a monorepo's root config gives its apps the port, but not one id", () => {
  const repo = folder({
    '.git/HEAD': '',
    '.reticle.json': '{"projectId":"root","port":4555}',
    'web/package.json': '{"name":"web"}',
  })
  expect(identifyApp(join(repo, 'web')).projectId).toMatch(/^web-/)
  expect([
    readPreferredPort(join(repo, 'web'), {}),
    readPreferredPort(repo, { RETICLE_PORT: '4600' }),
  ]).toEqual([4555, 4600])
})

const edited = '{\r\n  // the port\r\n  "port": 4555,\r\n}'
test.each([
  ['a byte-order mark', `\ufeff${edited}`],
  ['UTF-16LE', Buffer.from(`\ufeff${edited}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${edited}`, 'utf16le').swap16()],
])('.reticle.json reads the same with %s', (_name, content) => {
  expect(readProjectConfig(folder({ '.reticle.json': content }))).toEqual({ port: 4555 })
})

test.each([
  ['{\n  "prot": 1\n}', /\.reticle\.json:2:\d+: unknown field "prot"/],
  ['{\n\n  "port": 70000\n}', /\.reticle\.json:3:11: port must be at most 65535/],
  ['{ "allowedHosts": ["https://app.test"] }', /allowedHosts\[0\]: give a host/],
  ['{ "port" 1 }', /\.reticle\.json:1:10: not valid JSON \(colon expected\)/],
  [Buffer.from(edited, 'utf16le'), /\.reticle\.json:1:2: not valid JSON/],
  [Buffer.from('{ "projectId": "café" }', 'latin1'), /\.reticle\.json is neither UTF-8 nor UTF-16/],
])('a bad .reticle.json names the place and the cause: %s', (content, message) => {
  expect(() => readProjectConfig(folder({ '.reticle.json': content }))).toThrow(message)
})

test.each([
  ['RETICLE_MAX_CONTEXTS', '0'],
  ['RETICLE_MAX_CONTEXTS', '2.5'],
  ['RETICLE_LEASE_TTL_MS', '5m'],
  ['RETICLE_BROWSER_ENDPOINTS', 'localhost:3000'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} is "${value}"`)
})
