import { formatConsole } from '@reticle/core/page'
import { intercept } from '../activity/intercept.js'
import { report } from '../page/feed.js'
import { quietly } from '../page/quietly.js'

const LONGEST_TEXT = 8001
const PREVIEWED_FIELDS = 5
const LEVELS = {
  error: 'error',
  assert: 'error',
  warn: 'warn',
  info: 'info',
  log: 'log',
  debug: 'debug',
} as const

/** Reads only plain fields, because a getter or `toString` is app code that logging would not have run. */
function preview(value: unknown, isNested = false): string {
  if (typeof value === 'function') return 'function'
  if (typeof value !== 'object' || value === null) return String(value)
  if (value instanceof Error) return `${value.name}: ${value.message}`
  const isList = Array.isArray(value)
  if (isNested) return isList ? 'Array' : 'Object'
  const fields = Object.keys(value)
    .slice(0, PREVIEWED_FIELDS)
    .map(
      (key) => (isList ? '' : `${key}: `) + preview(Object.getOwnPropertyDescriptor(value, key)?.value, true),
    )
  return isList ? `[${fields.join(', ')}]` : `{${fields.join(', ')}}`
}

function reportThrown(thrown: unknown, place = ''): void {
  quietly(() => {
    const stack = (thrown instanceof Error && thrown.stack) || place
    report({
      type: 'console',
      level: 'error',
      uncaught: true,
      text: preview(thrown).slice(0, LONGEST_TEXT),
      stack,
    })
  })
}

export function observeConsole(): void {
  for (const [method, level] of Object.entries(LEVELS)) {
    intercept(console, method as keyof typeof LEVELS, (proceed, given) => {
      quietly(() => {
        if (method === 'assert' && given[0]) return
        const args = method === 'assert' ? given.slice(1) : given
        const text = formatConsole(args.map((value) => preview(value))).slice(0, LONGEST_TEXT)
        const isProblem = level === 'error' || level === 'warn'
        const stack = isProblem
          ? (args.find((value) => value instanceof Error) ?? new Error()).stack
          : undefined
        report({ type: 'console', level, text, stack })
      })
      return proceed()
    })
  }
  addEventListener('error', ({ error, message, filename, lineno, colno }) =>
    reportThrown(error ?? message, `    at ${filename}:${lineno}:${colno}`),
  )
  addEventListener('unhandledrejection', ({ reason }) => reportThrown(reason))
}
