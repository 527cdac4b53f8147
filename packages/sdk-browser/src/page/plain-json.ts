const MAX_DEPTH = 20
/** Characters, roughly; shared references could otherwise unfold without end. */
const MAX_SIZE = 200_000

/** A bounded JSON copy of any value. Never throws: what JSON cannot hold becomes a bracketed word. */
export function plainJson(root: unknown): unknown {
  const ancestors: unknown[] = []
  let room = MAX_SIZE

  function copy(read: () => unknown): unknown {
    const depth = ancestors.length
    try {
      let value = read()
      if (room < 0 || depth > MAX_DEPTH) return '[Truncated]'
      room -= 4
      if (typeof value === 'bigint' || typeof value === 'symbol') value = String(value)
      if (typeof value === 'string') return (room -= value.length) < 0 ? '[Truncated]' : value
      if (typeof value === 'function') return undefined
      if (typeof value !== 'object' || value === null) return value
      if (ancestors.includes(value)) return '[Circular]'
      ancestors.push(value)
      return copyObject(value)
    } catch {
      return '[Unreadable]'
    } finally {
      ancestors.length = depth
    }
  }

  function copyObject(value: object): unknown {
    if (typeof Node !== 'undefined' && value instanceof Node) return `[${value.nodeName}]`
    if (value instanceof Error) return { name: value.name, message: copy(() => value.message) }
    const fields = (value instanceof Map ? Object.fromEntries(value) : value) as Record<string, unknown>
    const { toJSON } = fields
    const isList = Array.isArray(value) || value instanceof Set
    // Some libraries give every array or object a `toJSON`.
    const isOwnWay = !isList && toJSON !== ({} as typeof fields).toJSON
    if (isOwnWay && typeof toJSON === 'function') return copy(() => toJSON.call(value))
    const entries: [string, unknown][] = []
    for (const item of isList ? value : Object.keys(fields)) {
      entries.push(isList ? ['', copy(() => item)] : [item, copy(() => fields[item])])
      if (!isList) room -= item.length
      if (room < 0) break
    }
    return isList ? entries.map(([, item]) => item) : Object.fromEntries(entries)
  }

  return copy(() => root)
}
