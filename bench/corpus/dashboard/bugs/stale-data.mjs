import { ordersStore, page, server, sessionStore } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'list-stale-after-delete',
    what: 'A deleted order stays in the list.',
    flow: 'delete-order',
    step: 6,
    edits: [ordersStore('await loadOrders(useOrders.getState().query)', '')],
  },
  {
    id: 'list-stale-after-create',
    what: 'A cached list hides the new order.',
    flow: 'create-order',
    step: 10,
    edits: [
      ordersStore('  forgetOrders()\n', ''),
      ordersStore(
        'const load = ++latestLoad',
        'if (useOrders.getState().list && useOrders.getState().query === query) return\n const load = ++latestLoad',
      ),
    ],
  },
  {
    id: 'list-cached-by-browser',
    what: 'The API lets the browser cache the list.',
    flow: 'delete-order',
    step: 6,
    edits: [
      server('http')("'no-store'", "(body as { orders?: unknown }).orders ? 'max-age=60' : 'no-store'"),
    ],
  },
  {
    id: 'slow-answer-wins',
    what: 'A slow answer to an earlier filter replaces the newer one.',
    flow: 'search-out-of-order',
    step: 6,
    edits: [ordersStore('if (load === latestLoad) ', '')],
  },
  {
    id: 'status-not-stored',
    what: 'The server confirms a status change and does not keep it.',
    flow: 'change-status',
    step: 5,
    edits: [server('orders')('order.status = status\n  return order', 'return { ...order, status }')],
  },
  {
    id: 'settings-not-stored',
    what: 'The server echoes the settings and does not keep them.',
    flow: 'settings',
    step: 8,
    edits: [
      server('routes')('session.user = { ...session.user, ...settings }', ''),
      server('routes')('{ user: session.user }', '{ user: { ...session.user, ...settings } }'),
    ],
  },
  {
    id: 'name-stale-in-sidebar',
    what: 'The sidebar keeps the old name after saving.',
    flow: 'settings',
    step: 7,
    edits: [
      sessionStore(
        "'/settings', settings)",
        "'/settings', settings)\n user.name = useSession.getState().user.name",
      ),
    ],
  },
  {
    id: 'error-never-clears',
    what: "A field's error stays after it is corrected.",
    flow: 'order-validation',
    step: 6,
    edits: [page('NewOrder')('setErrors((current) => ({ ...current, [name]: undefined }))', '')],
  },
  {
    id: 'page-kept-on-sort',
    what: 'Sorting stays on the page that was open.',
    flow: 'sort-and-page',
    step: 4,
    edits: [page('Orders')("page: '', ", '')],
  },
]
