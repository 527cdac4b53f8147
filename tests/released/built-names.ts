// Reads each kind of public name from the built product, in the spelling of names.json.
import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { TOOLS } from '@reticle/core'
import { RETICLE_BIN, type Json } from '@reticle/testing'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

const manifestOf = (folder: string): Json => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))

/** By name. The root is one, since an install from git gets it. */
export const PACKAGES: Record<string, { folder: string; manifest: Json }> = Object.fromEntries(
  [ROOT, ...readdirSync(join(ROOT, 'packages')).map((name) => join(ROOT, 'packages', name))]
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map((folder) => [manifestOf(folder).name, { folder, manifest: manifestOf(folder) }]),
)

/** For a specifier such as `@reticle/core/node`: the file that its export path gives under a condition. */
export function exportedFile(specifier: string, condition: string): string {
  const [, name, path = ''] = /^((?:@[^/]+\/)?[^/]+)(\/.+)?$/.exec(specifier)!
  const { folder, manifest } = PACKAGES[name]
  const entry = manifest.exports[`.${path}`]
  if (!entry) throw new Error(`${name} has no export path ".${path}"`)
  return join(folder, typeof entry === 'string' ? entry : entry[condition])
}

/** Fields as `mock.url` and enum values as `view=outline`. A union's member leads its own: `action=drag to`. */
function namesIn(schema: Json, root: Json, path = '', entered: string[] = []): string[] {
  if (schema.$ref) {
    if (entered.includes(schema.$ref)) return []
    const target = schema.$ref === '#' ? root : root.$defs[schema.$ref.split('/').at(-1)]
    return namesIn(target, root, path, [...entered, schema.$ref])
  }
  const members = [schema.oneOf, schema.anyOf, schema.allOf, schema.items].flatMap((part) => part ?? [])
  const values = schema.enum ?? ('const' in schema ? [schema.const] : [])
  const fields: [string, Json][] = Object.entries(schema.properties ?? {})
  const tag = fields.find(([name, field]) => /^(action|kind)$/.test(name) && 'const' in field)
  const parent = path && `${path}.`
  const lead = tag ? `${parent}${tag[0]}=${tag[1].const} ` : parent
  return [
    ...values.map((value: unknown) => `${path}=${value}`),
    ...members.flatMap((member) => namesIn(member, root, path, entered)),
    ...fields.flatMap((entry) => {
      const name = (entry === tag ? parent : lead) + entry[0]
      return [name, ...namesIn(entry[1], root, name, entered)]
    }),
  ]
}

/** From the schema that calls are checked against, which also has what the tool list leaves out. */
export function inputNames(tool: string): string[] {
  const schema = TOOLS[tool].input.toJSONSchema({ unrepresentable: 'any' })
  return namesIn(schema, schema)
}

/** The usage line of a command, and the flags that its help lists. */
export function helpOf(...command: string[]): { usage: string; flags: string[] } {
  const help = execFileSync(process.execPath, [RETICLE_BIN, ...command, '--help'], { encoding: 'utf8' })
  const flags = [...help.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)/gm)].flatMap(([, short, long]) => [
    short,
    long,
  ])
  return { usage: help.split('\n')[0], flags: flags.filter(Boolean) }
}
