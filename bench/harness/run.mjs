import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { BROWSER } from './browser.mjs'
import { changeCost } from './change.mjs'
import { drawChart } from './chart.mjs'
import { peer } from './contenders/mcp-server.mjs'
import { manyFrames } from './frames.mjs'
import { contextCost, growth, longLife } from './growth.mjs'
import { historyCost } from './history.mjs'
import { throughput } from './multi-agent-throughput.mjs'
import { manyPosts, noisyNeighbours } from './neighbours.mjs'
import { flowsInARow, manyFlows, oneFlow, startUp } from './peers.mjs'
import { Samples } from './samples.mjs'
import { formatTables } from './tables.mjs'
import { closeRigs } from './team.mjs'
import { failingFlow, thinkingAgents } from './waiting.mjs'

const PARTS = {
  start: startUp,
  one: oneFlow,
  row: flowsInARow,
  failing: failingFlow,
  thinking: thinkingAgents,
  frames: manyFrames,
  change: changeCost,
  history: historyCost,
  many: manyFlows,
  throughput,
  growth,
  context: contextCost,
  life: longLife,
  noisy: noisyNeighbours,
  posts: manyPosts,
}
const USAGE = `Usage: npm run bench -- [${Object.keys(PARTS).join('] [')}] [--rounds 3] [--every-row] [--out <folder>]`

function refuse(why) {
  console.error(`${why}\n${USAGE}`)
  process.exit(2)
}

function readOptions() {
  const options = {
    rounds: { type: 'string', default: '3' },
    'every-row': { type: 'boolean' },
    out: { type: 'string', default: fileURLToPath(new URL('../results', import.meta.url)) },
  }
  const { values, positionals } = parseArgs({ options, allowPositionals: true })
  const unknown = positionals.find((part) => !Object.hasOwn(PARTS, part))
  if (unknown) throw new Error(`There is no part "${unknown}".`)
  if (!/^[1-9]\d*$/.test(values.rounds)) throw new Error('--rounds takes a whole number from 1.')
  const parts = positionals.length ? positionals : Object.keys(PARTS)
  return { parts, rounds: Number(values.rounds), everyRow: values['every-row'], out: values.out }
}

function describeMachine() {
  const browser = execFileSync(BROWSER, ['--version'], { encoding: 'utf8', stdio: 'pipe' }).trim()
  const peers = ['@playwright/mcp', 'chrome-devtools-mcp'].map((name) => `${name} ${peer(name).version}`)
  const hardware = `${availableParallelism()} cores (${cpus()[0].model}), ${Math.round(totalmem() / 2 ** 30)} GB`
  return `${[hardware, `Node ${process.versions.node}`, browser, ...peers].join('; ')}. Load at the start: ${loadavg()[0]}.`
}

if (process.platform !== 'linux') refuse('The benchmarks read memory from /proc, so they need Linux.')
const options = await Promise.resolve()
  .then(readOptions)
  .catch(({ message }) => refuse(message))
const machine = describeMachine()
const samples = new Samples()
mkdirSync(options.out, { recursive: true })

for (const part of options.parts) {
  const start = performance.now()
  try {
    await PARTS[part](samples, options)
    console.error(`"${part}" took ${Math.round((performance.now() - start) / 1000)} s.`)
  } catch (error) {
    console.error(`"${part}" failed, and its tables are incomplete:`, error)
    process.exitCode = 1
  }
  await closeRigs()
  writeFileSync(join(options.out, 'samples.json'), JSON.stringify({ machine, tables: samples.tables }))
  writeFileSync(join(options.out, 'tables.md'), `${machine}\n\n${formatTables(samples)}`)
  writeFileSync(join(options.out, 'chart.svg'), drawChart(samples))
}
console.log(`${machine}\n\n${formatTables(samples)}\nWritten to ${options.out}`)
