import { css, page, server } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'chart-bars-wrong',
    what: 'Every bar of the chart has the same length.',
    flow: 'overview',
    beyond: 'The flow checks no size.',
    edits: [page('Overview')('(revenue / best) * 100', '(best / best) * 100')],
  },
  {
    id: 'status-colours-swapped',
    what: 'Shipped orders are shown in the warning colour.',
    flow: 'change-status',
    beyond: 'The flow checks no colour.',
    edits: [css('.status.status.shipped { background: var(--warning-soft); color: var(--warning) }')],
  },
  {
    id: 'layout-collapsed',
    what: "The overview's cards lose their grid and spacing.",
    flow: 'overview',
    beyond: 'The flow does not check the layout, and everything is still visible.',
    edits: [css('.stats.stats { display: block } .stat.stat { padding: 0 }')],
  },
  {
    id: 'error-after-a-minute',
    what: 'A timer throws a minute after the order is made.',
    flow: 'create-order',
    beyond: 'The flow is over long before this timer fires.',
    edits: [
      page('NewOrder')(
        "navigate('/orders')",
        "navigate('/orders')\n setTimeout(() => document.querySelector('form input').focus(), 60_000)",
      ),
    ],
  },
  {
    id: 'session-alive-on-server',
    what: 'Signing out clears the cookie and leaves the session valid on the server.',
    flow: 'sign-out',
    beyond: 'The page looks the same; only a request with the old cookie would tell.',
    edits: [server('routes')('if (session) closeSession(session)', '')],
  },
]
