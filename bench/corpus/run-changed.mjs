import { parseArgs } from 'node:util'
import { median } from '../harness/samples.mjs'
import { selectForBugs } from './changed.mjs'
import { APPS, measureAndExit } from './corpus.mjs'

const { values, positionals: ids } = parseArgs({
  allowPositionals: true,
  options: { app: { type: 'string' }, 'run-skipped': { type: 'boolean' } },
})
const parts = APPS.filter(({ name }) => name === (values.app ?? name))
  .map((app) => ({ app, bugs: app.bugs.filter(({ id }) => !ids.length || ids.includes(id)) }))
  .filter(({ bugs }) => bugs.length)
if (!parts.length) {
  console.error(
    'No bug matches.\nUsage: node bench/corpus/run-changed.mjs [bug ids…] [--app name] [--run-skipped]',
  )
  process.exit(2)
}

function describe({ bug, taken, untraced, wronglySkipped }) {
  const wrong = wronglySkipped.length ? ` WRONGLY SKIPPED: ${wronglySkipped.join(', ')}` : ''
  console.log(`${bug.id}: ${taken.length} flows${untraced ? ` (${untraced})` : ''}${wrong}`)
}

await measureAndExit(async (rig) => {
  let code = 0
  for (const { app, bugs } of parts) {
    const options = { runsSkipped: values['run-skipped'], onResult: describe }
    const { results, unrecorded } = await selectForBugs(rig, app, bugs, options)
    const wrong = results.filter(({ wronglySkipped }) => wronglySkipped.length)
    const inBrowser = results.filter(({ isInBrowser }) => isInBrowser)
    const usual = (some) => `${median(some.map(({ taken }) => taken.length))} for ${some.length} bugs`
    console.log(
      `\n${app.name}: ${bugs.length} bugs, ${wrong.length} with a flow wrongly skipped. Of ${app.flows.length} flows, ` +
        `the median run is ${usual(inBrowser.filter(({ isScript }) => isScript))} in the browser's scripts, and ` +
        `${usual(inBrowser)} with those in its HTML and CSS. Always due: ${unrecorded.join(', ') || 'none'}.\n`,
    )
    if (wrong.length) code = 1
  }
  return code
})
