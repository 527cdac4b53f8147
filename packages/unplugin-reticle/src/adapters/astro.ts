import { isRecord } from '@reticle/core'
import { findPackage, readManifest, realPath } from '@reticle/core/node'
import { ASTRO_SOURCE_ATTRIBUTE } from '@reticle/core/page'
import type { ResolvedConfig } from 'vite'
import { importFrom } from '../app-module.js'

interface Compiler {
  parse(source: string): Promise<{ ast: unknown }> | { ast: unknown }
}

/** The parts of an element's node that are used here, from either compiler. */
interface TagNode {
  type?: string
  name?: string | { name?: unknown }
  /** From Astro 7 on, in characters. */
  start?: number
  /** Before, in bytes. */
  position?: { start: { offset: number } }
}

/** Nobody sees these, and an attribute changes what Astro does with a script, a style or a slot. */
const UNMARKED = /^(html|head|body|base|link|meta|title|script|style|slot)$/

/** Astro's `base`, which it does not give to Vite as its own. */
export function astroBase({ define }: ResolvedConfig): string {
  const base = String(JSON.parse(String(define?.['import.meta.env.BASE_URL'] ?? '"/"')))
  return base.replace(/\/?$/, '/')
}

async function compilerOf(root: string): Promise<Compiler> {
  const astro = realPath(findPackage(root, 'astro') ?? root)
  const { dependencies } = readManifest(astro)
  const name = '@astrojs/compiler-rs' in dependencies ? '@astrojs/compiler-rs' : '@astrojs/compiler'
  return (await importFrom(astro, name)) as Compiler
}

function* nodesOf(value: unknown): Generator<TagNode> {
  if (!isRecord(value) && !Array.isArray(value)) return
  yield value as TagNode
  for (const child of Object.values(value)) yield* nodesOf(child)
}

/** Where the name of each HTML element's opening tag ends. A position that does not hold that tag is left out. */
function tagEnds(ast: unknown, source: string): number[] {
  const bytes = Buffer.from(source)
  const ends = [...nodesOf(ast)].flatMap(({ type = '', name, start, position }) => {
    const tag = typeof name === 'object' ? name?.name : name
    if (!/^(JSXOpeningElement|element|custom-element)$/.test(type) || typeof tag !== 'string') return []
    const at = start ?? bytes.toString('utf8', 0, position?.start.offset).length
    const opens = source.startsWith(`<${tag}`, at) && /[\s/>]/.test(source.charAt(at + tag.length + 1))
    return opens && /^[a-z]/.test(tag) && !UNMARKED.test(tag) ? at + tag.length + 1 : []
  })
  return [...new Set(ends)].sort((a, b) => a - b)
}

/**
 * Writes each element's file and line into an `.astro` file as it is compiled. Astro's own marks will not do:
 * they name where a tag ends, its toolbar takes them off the page, and Astro 7 has none.
 */
export async function markAstroLines(source: string, file: string, root: string): Promise<string> {
  let ast: unknown
  try {
    ;({ ast } = await (await compilerOf(root)).parse(source))
  } catch {
    // Astro reports a file that does not parse, and a page works as well without its marks.
    return source
  }
  let marked = ''
  let from = 0
  let line = 1
  for (const end of tagEnds(ast, source)) {
    const text = source.slice(from, end)
    line += text.split('\n').length - 1
    marked += `${text} ${ASTRO_SOURCE_ATTRIBUTE}="${encodeURIComponent(file)}:${line}"`
    from = end
  }
  return marked + source.slice(from)
}
