import type { PageTarget } from '@reticle/core'
import { getByLabelSelector, getByRoleSelector, getByTestIdSelector, getByTextSelector, Ivya } from 'ivya'
import { TEST_ID } from '../dom/describe.js'
import { withNameCaches } from '../dom/name-caches.js'
import { InvalidInput } from '../dom/refusals.js'
import { comparable } from '../dom/text.js'
import { contains, isInDevTool } from '../dom/tree.js'
import { elementOf } from './refs.js'

const ivya = Ivya.create({ browser: 'chromium', testIdAttribute: TEST_ID })

export interface FindOptions {
  /** Lets a role also match what is hidden from assistive technology. The other kinds always do. */
  includeHidden?: boolean
}

function selectorOf(target: PageTarget, { includeHidden }: FindOptions): string {
  const { role, name, label, placeholder, text, testid, exact = false } = target
  if (role !== undefined && !/^[a-z-]+$/i.test(role)) {
    throw new InvalidInput(`${JSON.stringify(role)} is not an ARIA role, such as button, link or textbox.`)
  }
  if (role !== undefined) return getByRoleSelector(role, { name, exact, includeHidden })
  if (label !== undefined) return getByLabelSelector(label, { exact })
  if (placeholder !== undefined) return 'css=[placeholder]'
  if (text !== undefined) return getByTextSelector(text, { exact })
  if (testid !== undefined) return getByTestIdSelector(TEST_ID, testid)
  return `css=${target.css}`
}

function query(selector: string, root: Node): Element[] {
  try {
    return ivya.queryLocatorSelectorAll(selector, root)
  } catch (error) {
    const [reason] = String(error instanceof Error ? error.message : error).split('\n')
    throw new InvalidInput(`The target cannot be searched for: ${reason}`)
  }
}

function matchesIn(roots: Element[] | undefined, target: PageTarget, options: FindOptions): Element[] {
  if (target.node !== undefined) {
    const element = elementOf(target.node)
    return element && (roots?.some((root) => contains(root, element)) ?? true) ? [element] : []
  }
  const selector = selectorOf(target, options)
  const search = (): Element[] => (roots ?? [document]).flatMap((root) => query(selector, root))
  return [...new Set(withNameCaches(search))]
}

function hasPlaceholder(field: Element, { placeholder = '', exact }: PageTarget): boolean {
  const [has, wanted] = [comparable(field.getAttribute('placeholder') ?? ''), comparable(placeholder)]
  return exact ? has === wanted : has.toLowerCase().includes(wanted.toLowerCase())
}

/** Matches as Playwright does, in this document and its open shadow roots. Hidden matches are included. */
export function findAll(target: PageTarget, options: FindOptions = {}): Element[] {
  const roots = target.within && findAll(target.within, options)
  let matches = matchesIn(roots, target, options).filter((element) => !isInDevTool(element))
  if (target.placeholder !== undefined) matches = matches.filter((field) => hasPlaceholder(field, target))
  if (target.hasText !== undefined) {
    const filter = `internal:has-text=${JSON.stringify(target.hasText)}i`
    matches = matches.filter((element) => query(filter, element).length > 0)
  }
  return target.nth === undefined ? matches : matches.slice(target.nth, target.nth + 1)
}

export function isOnlyMatch(target: PageTarget, element: Element): boolean {
  const matches = findAll(target)
  return matches.length === 1 && matches[0] === element
}
