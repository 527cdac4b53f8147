import { css, page } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'chart-bars-wrong',
    what: 'Every bar of the chart has the same length.',
    flow: 'appearance',
    step: 4,
    edits: [page('Overview')('(revenue / best) * 100', '(best / best) * 100')],
  },
  {
    id: 'status-colours-swapped',
    what: 'Shipped orders are shown in the warning colour.',
    flow: 'appearance',
    step: 6,
    edits: [css('.status.status.shipped { background: var(--warning-soft); color: var(--warning) }')],
  },
  {
    id: 'layout-collapsed',
    what: "The overview's cards lose their grid and spacing.",
    flow: 'appearance',
    step: 3,
    edits: [css('.stats.stats { display: block } .stat.stat { padding: 0 }')],
  },
]
