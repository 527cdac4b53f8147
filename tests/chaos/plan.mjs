/** How often each fault comes, relative to the others. */
const WEIGHTS = {
  'kill agent': 5,
  'freeze agent': 5,
  'crash page': 5,
  'hang page': 3,
  'noisy page': 4,
  'kill browser': 2,
  'kill dev server': 2,
  'kill daemon': 2,
}
export const FAULT_KINDS = Object.keys(WEIGHTS)

/** The first daemon lives through this share of the flows, so that its growth can be measured. */
export const STEADY_SHARE = 0.6

/** A linear congruential generator: numbers in [0, 1). */
function seeded(seed) {
  let state = seed >>> 0
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32
}

export const pick = (items, roll) => items[Math.floor(roll * items.length)]

/** All that a seed decides. Which agent takes which flow is left to the machine's timing. */
export function planRun({ seed, flows, faults }) {
  const random = seeded(seed)
  const bag = FAULT_KINDS.flatMap((kind) => Array(WEIGHTS[kind]).fill(kind))
  const drawFault = (_, index) => {
    const kind = FAULT_KINDS[index] ?? pick(bag, random())
    const earliest = kind === 'kill daemon' ? STEADY_SHARE : 0
    const afterFlows = Math.ceil(flows * (earliest + random() * (0.95 - earliest)))
    return { kind, afterFlows, who: random(), how: random() }
  }
  const drawFlow = (_, index) => ({
    index,
    isBroken: index % 10 !== 0 && index % 20 !== 3 && random() < 0.1,
    saves: index % 10 === 0,
    flags: index % 10 === 1,
    route: index % 20 === 3 ? 'dashboard' : index % 10 > 6 ? 'one call' : 'session',
    reviews: random() < 0.15,
  })
  return {
    flows: Array.from({ length: flows }, drawFlow),
    faults: Array.from({ length: faults }, drawFault).sort((a, b) => a.afterFlows - b.afterFlows),
  }
}
