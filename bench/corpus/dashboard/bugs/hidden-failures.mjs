import { api, ordersStore, page, server, sessionStore, toastsStore } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'toast-over-500',
    what: 'A success toast shows although the request failed.',
    flow: 'create-order-outage',
    step: 6,
    edits: [api('if (response.ok) return', 'if (response.status !== 401) return')],
  },
  {
    id: 'toast-before-save',
    what: '"Settings saved" shows before the request has answered.',
    flow: 'settings-offline',
    step: 5,
    edits: [
      page('Settings')(
        "await saveSettings(form)\n      showToast('success', 'Settings saved')",
        "showToast('success', 'Settings saved')\n await saveSettings(form)",
      ),
    ],
  },
  {
    id: 'brief-toast-over-failure',
    what: 'A success toast shows beside the error, and dismisses itself after 3 s.',
    flow: 'create-order-outage',
    step: 6,
    edits: [
      page('NewOrder')('setSaving(false)', "setSaving(false)\n showToast('success', 'Order created')"),
      toastsStore('VISIBLE_MS = 8000', 'VISIBLE_MS = 3000'),
    ],
  },
  {
    id: 'delete-error-swallowed',
    what: 'A failed delete is reported as done.',
    flow: 'delete-order-outage',
    step: 5,
    edits: [
      ordersStore(
        "await request('DELETE', `/orders/${order.id}`)",
        "await request('DELETE', `/orders/${order.id}`).catch(() => {})",
      ),
    ],
  },
  {
    id: 'outage-shown-as-empty',
    what: 'A failed list request looks like an empty list.',
    flow: 'orders-outage',
    step: 4,
    edits: [
      ordersStore(
        '({ list: null, error: messageOf(error) })',
        '({ list: { orders: [], total: 0, page: 1, pageSize: 10 }, error: null })',
      ),
    ],
  },
  {
    id: 'wrong-endpoint-hidden',
    what: 'Settings go to a path that answers 404, and the page shows them as saved.',
    flow: 'settings',
    step: 7,
    edits: [
      sessionStore(
        "'PUT', '/settings', settings)",
        "'PUT', '/setting', settings).catch(() => ({ user: { ...useSession.getState().user, ...settings } }))",
      ),
    ],
  },
  {
    id: 'stuck-after-failure',
    what: 'After a failure the submit button stays disabled.',
    flow: 'create-order-outage',
    step: 6,
    edits: [page('NewOrder')('setSaving(false)', '')],
  },
  {
    id: 'server-errors-dropped',
    what: "The server's field errors never reach the form.",
    flow: 'order-validation',
    step: 10,
    edits: [page('NewOrder')('setErrors(error.fields)', 'setErrors(problems)')],
  },
  {
    id: 'form-cleared-on-failure',
    what: 'A failed submit wipes what was typed.',
    flow: 'create-order-outage',
    step: 6,
    edits: [page('NewOrder')('setSaving(true)', 'setSaving(true)\n setForm(BLANK)')],
  },
  {
    id: 'never-rolled-back',
    what: 'An optimistic status stays although the server refused it.',
    flow: 'change-status',
    step: 4,
    edits: [ordersStore('showStatus(order.id, order.status)', '')],
  },
  {
    id: 'rolled-back-on-success',
    what: 'The optimistic status is taken back even when the server accepts it.',
    flow: 'change-status',
    step: 3,
    edits: [
      ordersStore(
        "showToast('success', `Order #${order.id} marked as ${status}`)",
        "showToast('success', `Order #${order.id} marked as ${status}`)\n showStatus(order.id, order.status)",
      ),
    ],
  },
  {
    id: 'slow-refusal',
    what: 'The new status and its toast show at once; the server refuses 1.5 s later.',
    flow: 'change-status',
    step: 3,
    edits: [
      ordersStore(
        'showStatus(order.id, status)',
        "showStatus(order.id, status)\n showToast('success', `Order #${order.id} marked as ${status}`)",
      ),
      server('plugin')(
        'if (delayMs > 0)',
        "if (request.method === 'PATCH') await delay(1500)\n if (delayMs > 0)",
      ),
      server('orders')("order.status !== 'paid' &&", "order.status !== 'pending' &&"),
    ],
  },
]
