import { formatConsole, type EventOf } from '@reticle/core'
import type { BrowserContext, Page } from 'playwright-core'
import { forgetErrors, onConsoleLine, type ConsoleLine } from '../../browser/playwright-internals.js'
import type { Session } from '../../session/session.js'
import { ConsoleBudget } from './console-budget.js'

const LEVELS: Record<string, EventOf<'console'>['level']> = {
  error: 'error',
  assert: 'error',
  warning: 'warn',
  info: 'info',
  debug: 'debug',
}
const STACK_FRAMES = /\n\s+at .*/g

/** Playwright's own text leaves `%s` and the like unfilled. */
function textOf(message: ConsoleLine): string {
  const args = message.args().map(String)
  return args.length > 1 && args[0]?.includes('%') ? formatConsole(args) : message.text()
}

function describe(message: ConsoleLine): EventOf<'console'> {
  const level = LEVELS[message.type()] ?? 'log'
  const text = textOf(message)
  if (level !== 'error' && level !== 'warn') return { type: 'console', level, text }
  // The stack of a logged error says more than the line that logged it.
  const { url, lineNumber, columnNumber } = message.location()
  const stack = `${text.match(STACK_FRAMES)?.join('') ?? ''}\n    at ${url}:${lineNumber + 1}:${columnNumber + 1}`
  return { type: 'console', level, text: text.replace(STACK_FRAMES, ''), stack }
}

export function watchConsole(
  context: BrowserContext,
  sessionOf: (page: Page | undefined) => Session,
  onFlood: () => void,
): void {
  function record(line: ConsoleLine, page?: Page): void {
    // The browser's own note on a failed request repeats what the network events say.
    const isAboutRequest = !line.args().length && line.text().startsWith('Failed to load resource')
    // Reticle's own listeners in a sandboxed frame cause this note, and the sandbox is what the app asked for.
    const isAboutSandbox = !line.args().length && line.text().startsWith('Blocked script execution in')
    if (!isAboutRequest && !isAboutSandbox) sessionOf(page).events.add(describe(line))
  }

  const budget = onConsoleLine(context, record) ? undefined : new ConsoleBudget()

  // With no listener, Playwright gets through what is still on its way many times faster.
  function stop(): void {
    context.removeAllListeners('console').removeAllListeners('weberror')
    budget?.close()
    onFlood()
  }

  if (budget) {
    context.on('close', () => budget.close())
    context.on('console', (message) => {
      if (!budget.spend(message.text(), message.timestamp(), message.args())) return stop()
      record(message, message.page() ?? undefined)
    })
  }

  context.on('weberror', (failure) => {
    const { name, message, stack } = failure.error()
    const text = name ? `${name}: ${message}` : message
    if (budget && !budget.spend(text, Date.now())) return stop()
    const page = failure.page() ?? undefined
    if (page) forgetErrors(page)
    sessionOf(page).events.add({ type: 'console', level: 'error', uncaught: true, text, stack })
  })
}
