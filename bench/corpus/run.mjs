import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { APPS, AT_ONCE, measureAndExit, isFault, runBugs, runClean } from './corpus.mjs'
import { describeAlarm, describeBug, summarizeBugs } from './report.mjs'

const USAGE =
  'Usage: node bench/corpus/run.mjs [bug ids…] [--app name] [--flow name]… [--no-bugs] [--runs 20] ' +
  '[--at-once 8] [--timeout ms] [--json file]'

function readOptions() {
  const { values, positionals: ids } = parseArgs({
    allowPositionals: true,
    options: {
      app: { type: 'string' },
      flow: { type: 'string', multiple: true },
      runs: { type: 'string' },
      'at-once': { type: 'string' },
      timeout: { type: 'string' },
      json: { type: 'string' },
      'no-bugs': { type: 'boolean' },
    },
  })
  function wholeNumber(name, least) {
    const value = values[name]
    if (value === undefined) return undefined
    if (/^\d+$/.test(value) && Number(value) >= least) return Number(value)
    throw new Error(`--${name} is "${value}", not a whole number from ${least} up.`)
  }
  function requireAmong(what, names, known) {
    const stray = names.find((name) => !known.includes(name))
    if (stray !== undefined)
      throw new Error(`There is no ${what} "${stray}". Choose from: ${known.join(', ')}.`)
  }

  const apps = APPS.filter(({ name }) => name === (values.app ?? name))
  const flowNames = values.flow ?? []
  requireAmong(
    'app',
    values.app === undefined ? [] : [values.app],
    APPS.map(({ name }) => name),
  )
  requireAmong(
    'flow',
    flowNames,
    apps.flatMap(({ flows }) => flows.map(({ name }) => name)),
  )
  requireAmong(
    'bug',
    ids,
    apps.flatMap(({ bugs }) => bugs.map(({ id }) => id)),
  )
  const isChosen = (flow) => flowNames.length === 0 || flowNames.includes(flow)
  const isWanted = ({ id, flow }) =>
    ids.length > 0 ? ids.includes(id) : !values['no-bugs'] && isChosen(flow)
  return {
    parts: apps.map((app) => ({
      app,
      bugs: app.bugs.filter(isWanted),
      flows: app.flows.filter(({ name }) => isChosen(name)),
    })),
    runs: wholeNumber('runs', 0) ?? (ids.length > 0 ? 0 : 20),
    atOnce: wholeNumber('at-once', 1) ?? AT_ONCE,
    timeoutMs: wholeNumber('timeout', 0),
    json: values.json,
  }
}

async function findAlarms(rig, { app, flows }, { runs, atOnce, timeoutMs }) {
  if (runs === 0 || flows.length === 0) return []
  let finished = 0
  function onResult(result) {
    if (result.outcome !== 'pass') console.log(describeAlarm(result))
    if (++finished % flows.length === 0)
      console.log(`${app.name}: clean run ${finished / flows.length} of ${runs}`)
  }
  const clean = await runClean(rig, app, runs, { flows, atOnce, timeoutMs, onResult })
  const alarms = clean.filter(({ outcome }) => outcome !== 'pass')
  console.log(
    `\nFalse alarms on ${app.name}: ${alarms.length} in ${clean.length} flows ` +
      `(${runs} runs of ${flows.length}, ${atOnce} at once).\n`,
  )
  return alarms
}

async function measure(rig, options) {
  const { parts, timeoutMs, json } = options
  const onResult = (result) => console.log(describeBug(result))
  const byApp = await Promise.all(
    parts.map(({ app, bugs }) => runBugs(rig, app, bugs, { timeoutMs, onResult })),
  )
  for (const results of byApp.filter(({ length }) => length > 0)) {
    console.log(`\n${results[0].app}\n\n${summarizeBugs(results)}\n`)
  }
  const seeded = byApp.flat()

  const alarms = []
  for (const part of parts) alarms.push(...(await findAlarms(rig, part, options)))

  console.log(`Took ${Math.round(process.uptime())} s.`)
  if (json) writeFileSync(json, JSON.stringify({ seeded, alarms }, null, 2))
  return alarms.length === 0 && !seeded.some(isFault)
}

let options
try {
  options = readOptions()
} catch (error) {
  console.error(`${error.message}\n${USAGE}`)
  process.exit(2)
}

await measureAndExit(async (rig) => ((await measure(rig, options)) ? 0 : 1))
