import { app, component, main, ordersStore, page } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'late-error',
    what: 'A timer throws 800 ms after the order is made.',
    flow: 'create-order',
    step: 11,
    edits: [
      page('NewOrder')(
        "navigate('/orders')",
        "navigate('/orders')\n setTimeout(() => document.querySelector('form input').focus(), 800)",
      ),
    ],
  },
  {
    id: 'late-rejection',
    what: 'A follow-up after the change rejects, and nothing handles it.',
    flow: 'change-status',
    step: 3,
    edits: [
      ordersStore(
        "showToast('success',",
        "setTimeout(() => request('GET', '/overview').then((summary) => summary.totals.shipped), 300)\n showToast('success',",
      ),
    ],
  },
  {
    id: 'error-at-load',
    what: 'Start-up code throws, and the app still renders.',
    flow: 'overview',
    step: 6,
    edits: [
      main(
        'void restoreSession()',
        "void restoreSession()\n queueMicrotask(() => window.analytics.track('start'))",
      ),
    ],
  },
  {
    id: 'crash-on-empty-list',
    what: 'The page goes blank when a search finds nothing.',
    flow: 'search-orders',
    step: 6,
    edits: [
      page('Orders')(
        'subtitle="Track, update and ship what customers have ordered."',
        "subtitle={list ? `Latest from ${list.orders[0].customer}` : ''}",
      ),
    ],
  },
  {
    id: 'crash-after-delete',
    what: 'The page goes blank after a delete, so the row is gone along with all else.',
    flow: 'delete-order',
    step: 6,
    edits: [page('Orders')('order={deleting}', 'order={list.orders.find(({ id }) => id === deleting.id)}')],
  },
  {
    id: 'duplicate-keys',
    what: 'Rows share a React key, which React reports as an error.',
    flow: 'search-orders',
    step: 7,
    edits: [
      component('OrderTable')(
        '<td>{order.customer}</td>',
        '<td>{[order.customer, ""].map((text) => <span key={order.id}>{text}</span>)}</td>',
      ),
    ],
  },
  {
    id: 'broken-import',
    what: 'A mistyped import stops the app from loading.',
    flow: 'sign-in',
    step: 0,
    buildError: 'Setings.tsx',
    edits: [app("'./pages/Settings.tsx'", "'./pages/Setings.tsx'")],
  },
  {
    id: 'error-after-a-minute',
    what: 'A timer throws a minute after the order is made.',
    flow: 'create-order-left-open',
    step: 8,
    edits: [
      page('NewOrder')(
        "navigate('/orders')",
        "navigate('/orders')\n setTimeout(() => document.querySelector('form input').focus(), 60_000)",
      ),
    ],
  },
]
