import { component, ordersStore, page } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'double-submit',
    what: 'The button has a click handler as well as submitting the form, so two orders are made.',
    flow: 'create-order',
    step: 10,
    edits: [page('NewOrder')('disabled={saving}>', 'onClick={() => void createOrder(draft)}>')],
  },
  {
    id: 'double-click-unguarded',
    what: 'The button stays enabled while saving, so a double click orders twice.',
    flow: 'create-order-double-click',
    step: 6,
    edits: [page('NewOrder')(' disabled={saving}', '')],
  },
  {
    id: 'retry-after-success',
    what: 'A retry timer is never cleared, and sends the change again 700 ms later.',
    flow: 'change-status',
    step: 3,
    edits: [
      ordersStore(
        'showStatus(order.id, status)',
        "showStatus(order.id, status)\n setTimeout(() => void request('PATCH', `/orders/${order.id}`, { status }), 700)",
      ),
    ],
  },
  {
    id: 'quantity-as-text',
    what: 'The quantity is sent as a string.',
    flow: 'create-order',
    step: 10,
    edits: [page('NewOrder')('await createOrder(draft)', 'await createOrder(form)')],
  },
  {
    id: 'note-not-sent',
    what: 'The note is left out of the request.',
    flow: 'create-order',
    step: 10,
    edits: [ordersStore("'POST', '/orders', draft)", "'POST', '/orders', { ...draft, note: undefined })")],
  },
  {
    id: 'checkbox-value',
    what: 'The checkbox reads `value` in place of `checked`, so it cannot be turned off.',
    flow: 'settings',
    step: 6,
    edits: [
      page('Settings')('weeklySummary: event.target.checked', 'weeklySummary: Boolean(event.target.value)'),
    ],
  },
  {
    id: 'stale-closure',
    what: 'The form saves the values that it was opened with.',
    flow: 'settings',
    step: 7,
    edits: [
      page('Settings')(
        'await saveSettings(form)',
        'await saveSettings({ name, theme, pageSize, weeklySummary })',
      ),
    ],
  },
  {
    id: 'deletes-neighbour',
    what: 'The wrong order is deleted.',
    flow: 'delete-order',
    step: 6,
    edits: [
      ordersStore("request('DELETE', `/orders/${order.id}`)", "request('DELETE', `/orders/${order.id - 1}`)"),
    ],
  },
  {
    id: 'cancel-deletes',
    what: 'Closing the dialog deletes the order after a short undo period, even on Cancel.',
    flow: 'delete-order',
    step: 4,
    edits: [
      component('DeleteDialog')(
        'onClose={onClose}',
        'onClose={() => { setTimeout(() => void deleteOrder(order), 500); onClose() }}',
      ),
    ],
  },
  {
    id: 'invalid-form-sent',
    what: 'The form shows its errors and is sent all the same.',
    flow: 'order-validation',
    step: 5,
    edits: [page('NewOrder')('if (hasErrors(problems)) return', '')],
  },
  {
    id: 'search-not-encoded',
    what: 'The search text is not URL-encoded, so "&" cuts it short.',
    flow: 'search-orders',
    step: 5,
    edits: [page('Orders')('`/orders?${query}`', '`/orders?${decodeURIComponent(String(query))}`')],
  },
  {
    id: 'signal-twice',
    what: 'The order:created event fires twice.',
    flow: 'create-order',
    step: 10,
    edits: [
      ordersStore(
        '  return order\n',
        "  reticle.signal('order:created', { id: order.id })\n  return order\n",
      ),
    ],
  },
]
