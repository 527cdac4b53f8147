import { component, format, ordersStore, page, server, shared } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'every-row-updated',
    what: 'A status change shows on every row with the same status.',
    flow: 'change-status',
    step: 3,
    edits: [
      ordersStore('order.id === id ?', 'order.status === list.orders.find((one) => one.id === id)?.status ?'),
    ],
  },
  {
    id: 'totals-sorted-as-text',
    what: 'Totals are sorted as text.',
    flow: 'sort-and-page',
    step: 4,
    edits: [server('orders')('a.total - b.total', 'String(a.total).localeCompare(String(b.total))')],
  },
  {
    id: 'page-off-by-one',
    what: 'Each later page repeats the last row of the one before.',
    flow: 'sort-and-page',
    step: 3,
    edits: [server('orders')('(page - 1) * pageSize', '(page - 1) * (pageSize - 1)')],
  },
  {
    id: 'next-past-the-end',
    what: 'Next stays enabled on the last page.',
    flow: 'sort-and-page',
    step: 7,
    edits: [component('Pager')('last === total', 'last > total')],
  },
  {
    id: 'search-case-sensitive',
    what: 'Search misses text in another case.',
    flow: 'search-orders',
    step: 3,
    edits: [server('orders')('.trim().toLowerCase()', '.trim()')],
  },
  {
    id: 'filter-drops-search',
    what: 'Choosing a status forgets the search.',
    flow: 'search-orders',
    step: 4,
    edits: [page('Orders')('...Object.fromEntries(searchParams), ', '')],
  },
  {
    id: 'cancelled-in-revenue',
    what: 'Revenue counts cancelled orders.',
    flow: 'overview',
    step: 2,
    edits: [server('orders')('revenue: revenueOf(sold),', 'revenue: revenueOf(orders),')],
  },
  {
    id: 'cents-as-dollars',
    what: 'Amounts are a hundred times too large.',
    flow: 'overview',
    step: 2,
    edits: [format('cents / 100', 'cents')],
  },
  {
    id: 'express-fee-not-charged',
    what: 'The form shows the express fee and the server leaves it out.',
    flow: 'create-order',
    step: 10,
    edits: [server('orders')('priceOf(draft)', 'priceOf({ ...draft, express: false })')],
  },
  {
    id: 'stock-off-by-one',
    what: 'The last unit in stock cannot be ordered.',
    flow: 'order-validation',
    step: 12,
    edits: [server('orders')('draft.quantity > product.stock', 'draft.quantity >= product.stock')],
  },
  {
    id: 'zero-quantity-allowed',
    what: 'A quantity of 0 is accepted.',
    flow: 'order-validation',
    step: 5,
    edits: [shared('validation')('draft.quantity < 1', 'draft.quantity < 0')],
  },
  {
    id: 'count-with-extra-digit',
    what: 'A count is joined as text, so 48 orders show as 480.',
    flow: 'overview',
    step: 2,
    edits: [server('orders')('orders: orders.length,', 'orders: String(orders.length) + 0,')],
  },
]
