import { median } from './samples.mjs'
import { TABLES, whole } from './tables.mjs'

const PANELS = [
  ['one-small', 'ms'],
  ['one-dashboard', 'ms'],
  ['many-small', 'ms'],
  ['many-small', 'pss'],
  ['waiting', 'ms'],
  ['busy', 'ms'],
]
const [WIDTH, HEIGHT, LABEL, BAR, ROW] = [480, 190, 205, 190, 22]

function panel(rows, [table, field], index) {
  const longest = Math.max(...Object.values(rows).flatMap((fields) => fields[field]))
  const x = (value) => (LABEL + (value / longest) * BAR).toFixed(1)
  const bars = Object.entries(rows).map(([row, { [field]: values }], position) => {
    const y = 42 + position * ROW
    const colour = /^Reticle|^\d+ agents?$/.test(row) ? '#2563eb' : '#a8b0bd'
    const [middle, low, high] = [median(values), Math.min(...values), Math.max(...values)]
    return `<text x="${LABEL - 8}" y="${y + 12}" text-anchor="end">${row}</text>
<path d="M${LABEL} ${y + 8}H${x(middle)}" stroke="${colour}" stroke-width="16"/>
<path d="M${x(low)} ${y + 8}H${x(high)}" stroke="#111827"/>
<text x="${x(high)}" dx="6" y="${y + 12}">${whole(middle)} ${field === 'ms' ? 'ms' : 'MB'}</text>`
  })
  return `<g transform="translate(${(index % 2) * WIDTH} ${Math.floor(index / 2) * HEIGHT})">
<text x="16" y="28" font-size="14" font-weight="600">${TABLES[table][0]}${field === 'pss' ? ': peak PSS' : ''}</text>
${bars.join('\n')}</g>`
}

/** Bars are medians, and each thin line runs from the lowest sample to the highest. */
export function drawChart({ tables }) {
  const panels = PANELS.filter(([table]) => tables[table])
  const height = Math.ceil(panels.length / 2) * HEIGHT + 20
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH * 2} ${height}" font-family="system-ui, sans-serif" font-size="12" fill="#111827">
<title>Reticle and its peers: time and memory</title>
<rect width="100%" height="100%" fill="#fff"/>
${panels.map((shown, index) => panel(tables[shown[0]], shown, index)).join('\n')}
<text x="16" y="${height - 10}" fill="#6b7280">Shorter is better. Bars are medians; lines run from the lowest sample to the highest.</text>
</svg>
`
}
