import { beginAriaCaches, endAriaCaches } from 'ivya/utils'

const LABELLED = [HTMLButtonElement, HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement]
let isCaching = false

function indexLabels(root: ParentNode): Map<Element | null, HTMLLabelElement[]> {
  const byControl = new Map<Element | null, HTMLLabelElement[]>()
  for (const label of root.querySelectorAll('label')) {
    byControl.set(label.control, [...(byControl.get(label.control) ?? []), label])
  }
  return byControl
}

/**
 * For synchronous work that computes many accessible names. The browser scans the whole document for each
 * control's `labels`, which takes seconds on a table of buttons, so an index stands in until `work` returns.
 */
export function withNameCaches<Result>(work: () => Result): Result {
  if (isCaching) return work()
  const indexes = new Map<Node, ReturnType<typeof indexLabels>>()
  function get(this: Element): HTMLLabelElement[] {
    const root = this.getRootNode() as ParentNode
    const index = indexes.get(root) ?? indexLabels(root)
    indexes.set(root, index)
    return index.get(this) ?? []
  }
  const natives = LABELLED.map(({ prototype }) => Object.getOwnPropertyDescriptor(prototype, 'labels') ?? {})
  for (const { prototype } of LABELLED) Reflect.defineProperty(prototype, 'labels', { get })
  isCaching = true
  beginAriaCaches()
  try {
    return work()
  } finally {
    endAriaCaches()
    isCaching = false
    LABELLED.forEach(({ prototype }, at) => Reflect.defineProperty(prototype, 'labels', natives[at] ?? {}))
  }
}
