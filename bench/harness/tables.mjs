import { goalsOf } from './goals.mjs'
import { median } from './samples.mjs'

const TIME = { ms: 'Time, ms' }
const PSS = { pss: 'Peak PSS, MB' }
const ONE = { ...TIME, verdictMs: 'To the verdict, ms', calls: 'Calls', tokens: 'Tokens' }
const MANY = { ...TIME, ...PSS, cpu: 'CPU a flow, ms' }
const FRAMES = { ...TIME, first: "The page's first, ms" }
const CHANGE = { first: 'First after an edit, ms', ms: 'Later, ms', tokens: 'Tokens' }
const HISTORY = { ms: 'After a rest, ms', row: 'Back to back, ms', cpu: 'CPU a flow, ms' }
const SWEEP = { ...TIME, contexts: 'Peak leases', ...PSS }

export const TABLES = {
  'one-small': ['One warm flow, small page', ONE],
  'one-dashboard': ['One warm flow, dashboard', ONE],
  'one-large': ['One warm flow, large app', ONE],
  'frames-own': ["An act beside 30 frames of the page's origin", FRAMES],
  'frames-other': ['An act beside 30 frames of another origin', FRAMES],
  row: ['Flows back to back, small page', TIME],
  'change-dashboard': ['A flow beside a change, dashboard', CHANGE],
  'change-large': ['A flow beside a change, large page', CHANGE],
  'history-small': ['Keeping the history, small page', HISTORY],
  'history-dashboard': ['Keeping the history, dashboard', HISTORY],
  failing: ['A failing flow on a quiet page', TIME],
  thinking: ['Ten agents that think for 5 s before each call, at a cap of 1', TIME],
  'many-small': ['16 busy flows on 8 agents, small page', MANY],
  'many-dashboard': ['16 busy flows on 8 agents, dashboard', MANY],
  waiting: ['16 waiting flows through Reticle', SWEEP],
  busy: ['16 busy flows through Reticle', SWEEP],
  start: ['From spawn to tool list', { ...TIME, tokens: 'Tool list, tokens' }],
  growth: ['Ten times the size', TIME],
  life: ["One daemon's life", { ms: 'Time so far, ms', daemon: 'Daemon, MB', pss: 'With its browser, MB' }],
  noisy: [
    "A healthy lease's calls beside a noisy page",
    { ms: 'Slowest, ms', usual: 'Median, ms', calls: 'Calls' },
  ],
  posts: ['POSTs of 1 MB from one lease', { ms: 'Time so far, ms', daemon: 'Daemon, MB' }],
  context: [
    'What a context costs',
    {
      first: 'Daemon, browser, one lease and a spare, MB',
      each: 'Each further lease, MB',
      daemon: 'Daemon alone, MB',
      adapter: 'Adapter, MB',
    },
  ],
}

export const whole = (value) => Math.round(value).toLocaleString('en-US')

function cell(values) {
  if (!values) return ''
  const [low, high] = [Math.min(...values), Math.max(...values)].map(whole)
  return low === high ? low : `${whole(median(values))} (${low}–${high})`
}

function markdown(title, head, rows) {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`)
  return `### ${title}\n\n${lines.join('\n')}\n`
}

/** Each cell is a median with its lowest and highest sample. */
export function formatTables(samples) {
  const goals = goalsOf(samples).map(({ goal, bound, ratio, isMet }) => [
    goal,
    bound,
    `${ratio.toFixed(2)}×`,
    isMet ? 'met' : '**missed**',
  ])
  const tables = Object.entries(TABLES)
    .filter(([table]) => samples.tables[table])
    .map(([table, [title, columns]]) => {
      const rows = Object.entries(samples.tables[table]).map(([row, fields]) => [
        row,
        ...Object.keys(columns).map((field) => cell(fields[field])),
        Math.max(...Object.values(fields).map(({ length }) => length)),
      ])
      return markdown(title, ['', ...Object.values(columns), 'Runs'], rows)
    })
  return [markdown('Goals', ['', 'Goal', 'Measured', ''], goals), ...tables].join('\n')
}
