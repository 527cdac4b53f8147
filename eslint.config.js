import { join } from 'node:path'
import js from '@eslint/js'
import { createNodeResolver, importX } from 'eslint-plugin-import-x'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import tseslint from 'typescript-eslint'

const core = ['@reticle/core', '@reticle/core/*']
const client = '@reticle/daemon/client'
const sdk = ['@reticle/sdk-browser', '@reticle/sdk-browser/*']
const frontDoor = ['unplugin-reticle', 'unplugin-reticle/*', ...sdk, '@reticle/cli', '@reticle/cli/*']

/** Which of our packages each folder may import. `typesOnly` ones leave nothing in the bundle. */
const importTable = {
  'core/src': { allowed: [] },
  'sdk-browser/src': { allowed: ['@reticle/core/page'], typesOnly: ['@reticle/core'], never: ['zod'] },
  'fleet-ui/src': { allowed: [], typesOnly: core, never: ['zod'] },
  'daemon/src': { allowed: core },
  'daemon/src/client': { allowed: core, never: ['fastify', 'playwright-core', '\\.\\./.*'] },
  'mcp/src': { allowed: [...core, client] },
  'unplugin-reticle/src': { allowed: [...core, client, ...sdk] },
  'vite/src': { allowed: frontDoor },
  'next/src': { allowed: frontDoor },
  'cli/src': { allowed: [...core, '@reticle/mcp', '@reticle/daemon', client] },
}

/**
 * The folders of a package, from the lowest floor up. Each imports only from floors below its own, types included,
 * and never from a neighbour. Files that are named together are one part.
 */
const floors = {
  core: [
    ['errors.ts json.ts limits.ts url-rules.ts'],
    ['schema'],
    ['page'],
    ['wire'],
    ['tools'],
    ['node'],
    ['index.ts'],
  ],
  daemon: [
    ['clients.ts deadline.ts log.ts page-scripts.ts', 'client'],
    ['browser', 'git', 'pool', 'scope', 'source'],
    ['change', 'profiles'],
    ['session'],
    ['tabs/leased', 'tabs/attached', 'targets'],
    ['checks'],
    ['look'],
    ['actions'],
    ['steps'],
    ['calls', 'flags', 'history'],
    ['fleet', 'proof'],
    ['flows'],
    ['tools', 'evidence'],
    ['server'],
    ['index.ts main.ts'],
  ],
  'sdk-browser': [
    ['api.ts', 'page'],
    ['activity'],
    ['lease', 'observe', 'engine/source'],
    ['engine/dom'],
    ['engine/targets'],
    ['engine/inspect'],
    ['engine/steps', 'engine/look', 'engine/checks'],
    ['engine/install.ts', 'input'],
    ['tab'],
    ['panel'],
    ['attach.ts connect.ts global.ts index.ts production.ts'],
  ],
}

function floorZones([name, levels]) {
  const pathsOf = (part) =>
    part.split(' ').map((each) => join(import.meta.dirname, 'packages', name, 'src', each))
  return levels.slice(0, -1).flatMap((parts, level) =>
    parts.map((part) => ({
      target: pathsOf(part),
      from: levels
        .slice(level)
        .flatMap((others) => others.filter((other) => other !== part).flatMap(pathsOf)),
      message: 'A part may import only from the floors below it: see the floors in eslint.config.js.',
    })),
  )
}

const anyOf = (names) => `(${names.map((name) => name.replace('/*', '/.*')).join('|')})$`

function importRules([folder, { allowed, typesOnly = [], never = [] }]) {
  const message = `packages/${folder} may not import this: see the import table in eslint.config.js.`
  const patterns = [
    { regex: `^(?!${anyOf([...allowed, ...typesOnly])})(@reticle/|unplugin-reticle)`, message },
    { regex: `^(?!${anyOf(allowed)})${anyOf(typesOnly)}`, allowTypeImports: true, message },
    { regex: `^${anyOf(never)}`, message },
  ]
  return {
    files: [`packages/${folder}/**/*.{ts,tsx}`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  }
}

export default defineConfig(
  globalIgnores([
    '**/dist',
    'packages/*/types',
    '**/.next',
    '**/.turbo',
    '.tools',
    '**/.tmp',
    '**/next-env.d.ts',
  ]),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx', '.js', '.mjs'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.tsx', '.js'] } })],
    },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['packages/*/src/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'import-x/no-extraneous-dependencies': ['error', { includeTypes: true }],
      'import-x/no-relative-packages': 'error',
      'import-x/no-restricted-paths': ['error', { zones: Object.entries(floors).flatMap(floorZones) }],
    },
  },
  Object.entries(importTable).map(importRules),
)
