import { parseArgs } from 'node:util'
import { APPS, measureAndExit } from './corpus.mjs'
import { bugsInBrowserCode, isWrong, proveFixes } from './proof.mjs'

const USAGE = 'Usage: node bench/corpus/run-proof.mjs [bug ids…] [--app name] [--part 1/8]'

function readParts() {
  const { values, positionals: ids } = parseArgs({
    allowPositionals: true,
    options: { app: { type: 'string' }, part: { type: 'string', default: '1/1' } },
  })
  const [part, of] = (/^(\d+)\/(\d+)$/.exec(values.part) ?? []).slice(1).map(Number)
  if (!(part >= 1 && part <= of)) throw new Error(`--part is "${values.part}", not a share such as 2/8.`)
  const apps = APPS.filter(({ name }) => name === (values.app ?? name))
  if (apps.length === 0) throw new Error(`There is no app "${values.app}".`)
  const known = apps.flatMap(bugsInBrowserCode).map(({ id }) => id)
  const stray = ids.find((id) => !known.includes(id))
  if (stray) throw new Error(`There is no bug "${stray}" in browser code. Choose from: ${known.join(', ')}.`)
  const isWanted = ({ id }, index) => (ids.length === 0 || ids.includes(id)) && index % of === part - 1
  return apps
    .map((app) => ({ app, bugs: bugsInBrowserCode(app).filter(isWanted) }))
    .filter(({ bugs }) => bugs.length > 0)
}

function describe({ id, own, other }) {
  const told = ({ flow, result, proof }, due) => {
    const step = proof?.step === undefined ? '' : ` at step ${proof.step}`
    return `${result} [${flow}]${result === due || !proof ? '' : `${step}: ${proof.reason}`}`
  }
  return `${id}: ${told(own, 'proved')}${other ? `; another feature: ${told(other, 'unproved')}` : ''}`
}

function count(outcomes) {
  const results = outcomes.flatMap((outcome) => outcome?.result ?? [])
  return [...new Set(results)]
    .map((each) => `${results.filter((one) => one === each).length} ${each}`)
    .join(', ')
}

async function measure(rig, parts) {
  let holds = true
  for (const { app, bugs } of parts) {
    const results = await proveFixes(rig, app, bugs, { onResult: (result) => console.log(describe(result)) })
    const [own, other] = [count(results.map((each) => each.own)), count(results.map((each) => each.other))]
    console.log(`\n${app.name}, ${bugs.length} bugs. Their own flow: ${own}. Another feature's: ${other}.\n`)
    holds &&= !results.some(isWrong)
  }
  return holds ? 0 : 1
}

let parts
try {
  parts = readParts()
} catch (error) {
  console.error(`${error.message}\n${USAGE}`)
  process.exit(2)
}

await measureAndExit((rig) => measure(rig, parts))
