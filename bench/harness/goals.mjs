import { NOISES } from '@reticle/testing'
import { CHANGE_ROWS } from './change.mjs'
import { devtools } from './contenders/devtools-mcp.mjs'
import { playwrightCode, playwrightDefault, playwrightTuned } from './contenders/playwright-mcp.mjs'
import { reticleInThree } from './contenders/reticle.mjs'
import { GROWTH } from './growth.mjs'
import { QUIET } from './neighbours.mjs'

const SCRIPT = 'Plain Playwright script'
/** A heap that is collected now and then is never quite level. */
const FLAT = 1.1

/** Each goal whose parts were measured, as a ratio of medians. */
export function goalsOf(samples) {
  const of = (table, row, field) => samples.median(table, row, field)
  const lead = (table, row) => of(table, row) / of(table, 'Reticle')
  const leadOverPeers = (table) =>
    Math.min(...[playwrightTuned, playwrightDefault, devtools].map(({ name }) => lead(table, name)))
  const playwrights = [playwrightCode, playwrightTuned, playwrightDefault]
  const leanestPeer = Math.min(...playwrights.map(({ name }) => of('many-small', name, 'pss')))
  const atLeast = (goal, bound, ratio) => ({ goal, bound: `≥ ${bound}×`, ratio, isMet: ratio >= bound })
  const atMost = (goal, bound, ratio) => ({ goal, bound: `≤ ${bound}×`, ratio, isMet: ratio <= bound })
  return [
    atLeast(
      '16 waiting flows: 8 contexts against one at a time',
      6.4,
      of('waiting', '1 agent') / of('waiting', '8 agents'),
    ),
    atMost('Tokens for one flow, small page, of 250', 1, of('one-small', 'Reticle', 'tokens') / 250),
    atMost(
      'A failure on a quiet page, of the whole timeout',
      0.2,
      of('failing', 'As soon as it is certain') / of('failing', 'The whole timeout'),
    ),
    atLeast('Ten thinking agents: one call against three', 5, lead('thinking', reticleInThree.name)),
    atLeast('Flows back to back: against the script', 1.4, lead('row', SCRIPT)),
    atLeast('Flows back to back: against tuned Playwright MCP', 1.8, lead('row', playwrightTuned.name)),
    atLeast('One flow, small page: against the script', 1.6, lead('one-small', SCRIPT)),
    atLeast(
      'One flow, small page: against the fastest MCP peer, by its tools',
      2.2,
      leadOverPeers('one-small'),
    ),
    atLeast(
      'One flow, small page: against Playwright MCP given a script',
      2.2,
      lead('one-small', playwrightCode.name),
    ),
    atLeast('One flow, dashboard: against the script', 1.3, lead('one-dashboard', SCRIPT)),
    atLeast('One flow, large app: against the script', 1.3, lead('one-large', SCRIPT)),
    atMost("An act beside 30 frames of its origin, of the script's time", 2, 1 / lead('frames-own', SCRIPT)),
    atMost('The same with frames of another origin', 2, 1 / lead('frames-other', SCRIPT)),
    atLeast('16 busy flows, small page: against the script', 1, lead('many-small', SCRIPT)),
    atLeast('16 busy flows, dashboard: against the script', 1, lead('many-dashboard', SCRIPT)),
    atLeast(
      '16 busy flows, small page: against the fastest MCP peer, by its tools',
      2.7,
      leadOverPeers('many-small'),
    ),
    atLeast(
      '16 busy flows, small page: against Playwright MCP given a script',
      3,
      lead('many-small', playwrightCode.name),
    ),
    atMost(
      "Peak PSS with 8 agents, of Playwright MCP's lowest",
      0.47,
      of('many-small', 'Reticle', 'pss') / leanestPeer,
    ),
    atMost("Spawn to tool list, of Playwright MCP's time", 0.5, 1 / lead('start', 'Playwright MCP')),
    ...Object.entries({ small: 'small page', dashboard: 'dashboard' }).flatMap(([page, name]) =>
      Object.entries({ ms: 'One flow', row: 'Flows back to back' }).map(([field, what]) =>
        atMost(
          `${what} with the history, ${name}, of the time without`,
          1.05,
          of(`history-${page}`, 'on', field) / of(`history-${page}`, 'off', field),
        ),
      ),
    ),
    ...['dashboard', 'large'].flatMap((page) => {
      const [outside, clean, changed] = Object.values(CHANGE_ROWS).map(
        (row) => (field) => of(`change-${page}`, row, field),
      )
      return [
        atMost(`A flow with a change, ${page}, of the time outside git`, 1.1, changed('ms') / outside('ms')),
        atMost(`The first after an edit, ${page}, likewise`, 1.1, changed('first') / outside('first')),
        atMost(`A flow with no change, ${page}, likewise`, 1, clean('ms') / outside('ms')),
        atMost(`Tokens that a change adds, ${page}, of 50`, 1, (changed('tokens') - outside('tokens')) / 50),
      ]
    }),
    ...GROWTH.map(({ what, usual }) =>
      atMost(
        `Time for ten times the ${what}`,
        12,
        of('growth', `${usual * 10} ${what}`) / of('growth', `${usual} ${what}`),
      ),
    ),
    atMost('Time for ten times the leases', 12, of('life', '1000 leases') / of('life', '100 leases')),
    atMost(
      "The daemon's PSS after 1,000 leases, of that after 100",
      FLAT,
      of('life', '1000 leases', 'daemon') / of('life', '100 leases', 'daemon'),
    ),
    ...Object.keys(NOISES).map((noise) =>
      atMost(
        `The slowest call beside ${noise}, of that beside a quiet page`,
        10,
        of('noisy', noise) / of('noisy', QUIET),
      ),
    ),
    atMost(
      "The daemon's PSS after 1,000 POSTs of 1 MB, of that after 100",
      FLAT,
      of('posts', '1000 POSTs', 'daemon') / of('posts', '100 POSTs', 'daemon'),
    ),
  ].filter(({ ratio }) => Number.isFinite(ratio))
}
