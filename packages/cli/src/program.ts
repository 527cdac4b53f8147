import { VERSION } from '@reticle/core/page'
import { Command } from 'commander'
import type { InitOptions } from './commands/init.js'
import type { LoginOptions } from './commands/login.js'
import type { ReportOptions } from './commands/report.js'
import type { VerifyOptions } from './commands/verify.js'
import type { ExitCode } from './exit-code.js'
import type { ProjectOption } from './project.js'

const PROJECT = [
  '--project <folder>',
  'the folder whose apps are yours (default: the working folder)',
] as const

/** Each subcommand is loaded only when it runs, so that `reticle mcp` starts fast and stays small. */
export function createProgram(finish: (running: Promise<ExitCode>) => Promise<void>): Command {
  const program = new Command('reticle')
    .description('Lets coding agents verify a running web app, many at once.')
    .version(VERSION)
    // Not --help, which npx takes for itself when no command comes before it.
    .showHelpAfterError('Run "reticle help" for usage.')
    .exitOverride()
    .addHelpText(
      'after',
      '\nExample:\n  reticle status\n\nExit codes: 0 passed, 1 a verdict other than pass, 2 could not run.',
    )

  const command = (name: string, description: string, example: string): Command =>
    program
      .command(name)
      .description(description)
      .showHelpAfterError(`Run "reticle help ${name}" for usage.`)
      .addHelpText('after', `\nExample:\n  ${example}`)

  command(
    'init',
    "add the plugin to the app's config and the MCP server to your agents",
    'reticle init --client claude,cursor --yes',
  )
    .option('--client <names...>', 'claude, cursor, vscode, codex or gemini (default: those found)')
    .option('--no-skill', 'leave out the skill file for agents')
    .option('--dry-run', 'show the changes and make none')
    .option('-y, --yes', 'make the changes without asking')
    .option(...PROJECT)
    .action(async (options: InitOptions) => finish((await import('./commands/init.js')).init(options)))

  command(
    'doctor',
    'check the setup from Node to a connected tab, with a fix for each failure',
    'reticle doctor --project apps/shop',
  )
    .option(...PROJECT)
    .action(async (options: ProjectOption) => finish((await import('./commands/doctor.js')).doctor(options)))

  command('mcp', 'serve the tools to an agent over stdio', 'reticle mcp --project apps/shop')
    .option(...PROJECT)
    .action(async (options: ProjectOption) => finish((await import('./commands/mcp.js')).mcp(options)))

  command('status', 'show the daemon, and its apps, leases and tabs by project', 'reticle status --json')
    .option('--json', 'print JSON')
    .action(async (options: { json?: boolean }) =>
      finish((await import('./commands/status.js')).status(options)),
    )

  command(
    'call',
    'call one tool and print its result',
    `reticle call reticle_lease '{"action":"acquire","url":"/"}'`,
  )
    .argument('<tool>', "the tool's name")
    .argument('[json]', 'its input, or - to read that from standard input', '{}')
    .option(...PROJECT)
    .action(async (tool: string, json: string, options: ProjectOption) =>
      finish((await import('./commands/call.js')).call(tool, json, options)),
    )

  command(
    'verify',
    'run saved flows against the running app',
    'reticle verify create-order --junit reticle.xml',
  )
    .argument('[names...]', 'the flows to run (default: all in .reticle/flows)')
    .option('--url <url>', 'where the app runs (default: where its dev server announced it)')
    .option('--changed', 'only the flows whose last pass an edit may have outdated')
    .option('--watch', 'run those again after each save')
    .option('--base <ref>', 'the branch, tag or commit that the change is measured from')
    .option('--repeat <times>', 'run each flow this often, to expose flakiness')
    .option('--timeout <ms>', 'the wait for each step and verdict, where a flow sets none (default: 5000)')
    .option('--prove', "replay each pass on the base's code, which repeats the flow's writes")
    .option('--json', 'print one JSON result instead of progress')
    .option('--junit <file>', 'also write a JUnit report')
    .option('--report <file>', 'also write an HTML report of this run')
    .option('--screenshots <folder>', 'where screenshots of failures go (default: .reticle/screenshots)')
    .option(...PROJECT)
    .action(async (names: string[], options: VerifyOptions) =>
      finish((await import('./commands/verify.js')).verify(names, options)),
    )

  command(
    'report',
    'write one HTML file of what passed, what did not and what was never run',
    'reticle report --since 2h --out verdicts.html',
  )
    .option('--out <file>', 'where it goes (default: .reticle/reports/report.html)')
    .option('--since <time>', 'only verdicts since then: 90m, 2h, 3d, or a date such as 2026-03-01T09:00')
    .option(...PROJECT)
    .action(async (options: ReportOptions) => finish((await import('./commands/report.js')).report(options)))

  command(
    'login',
    'sign in by hand in a window, and keep that as a profile',
    'reticle login admin --url /login',
  )
    .argument('<profile>', 'the name to save it under')
    .option('--url <url>', "a path in your app, or its URL (default: the running app's start page)")
    .option('--from <file>', 'import a Playwright storage-state file instead of opening a window')
    .option(...PROJECT)
    .action(async (name: string, options: LoginOptions) =>
      finish((await import('./commands/login.js')).login(name, options)),
    )

  command('ui', 'open the fleet page: every app, lease, verdict and flag, live', 'reticle ui --no-open')
    .option('--no-open', 'only print the link')
    .action(async (options: { open: boolean }) => finish((await import('./commands/ui.js')).ui(options)))

  command('stop', 'stop the daemon and end every lease', 'reticle stop').action(async () =>
    finish((await import('./commands/stop.js')).stop()),
  )

  command('daemon', 'run the daemon in the foreground', 'RETICLE_PORT=4500 reticle daemon').action(async () =>
    finish((await import('./commands/daemon.js')).daemon()),
  )

  return program
}
