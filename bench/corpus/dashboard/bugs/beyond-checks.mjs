import { css, page, server } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'chart-bars-wrong',
    what: 'Every bar of the chart has the same length.',
    flow: 'overview',
    beyond: "No check reads an element's size.",
    edits: [page('Overview')('(revenue / best) * 100', '(best / best) * 100')],
  },
  {
    id: 'status-colours-swapped',
    what: 'Shipped orders are shown in the warning colour.',
    flow: 'change-status',
    beyond: 'No check reads a colour.',
    edits: [css('.status.status.shipped { background: var(--warning-soft); color: var(--warning) }')],
  },
  {
    id: 'layout-collapsed',
    what: "The overview's cards lose their grid and spacing.",
    flow: 'overview',
    beyond: 'No check judges layout; everything is still visible.',
    edits: [css('.stats.stats { display: block } .stat.stat { padding: 0 }')],
  },
  {
    id: 'error-after-a-minute',
    what: 'A timer throws a minute after the order is made.',
    flow: 'create-order',
    beyond: 'Settling waits for timers of up to 1 s, and the flow is over before this one fires.',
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
  {
    id: 'count-with-extra-digit',
    what: 'A count is joined as text, so 48 orders show as 480.',
    flow: 'overview',
    beyond:
      'The flow checks the text "48", and `text` matches a substring. An `exact` text target would see it.',
    edits: [server('orders')('orders: orders.length,', 'orders: String(orders.length) + 0,')],
  },
]
