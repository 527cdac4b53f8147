import { component, css, page } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'sign-in-fixed-width',
    what: 'The sign-in form has a fixed width, and a phone scrolls sideways.',
    flow: 'layout',
    step: 2,
    edits: [css('.sign-in.sign-in .form { width: 480px }')],
  },
  {
    id: 'full-viewport-width',
    what: 'The page is 100vw wide beside the sidebar.',
    flow: 'layout',
    step: 4,
    edits: [css('.layout.layout main { width: 100vw }')],
  },
  {
    id: 'cards-never-wrap',
    what: 'Four cards stay in one row on a phone.',
    flow: 'layout',
    step: 4,
    edits: [css('.stats.stats { grid-template-columns: repeat(4, 1fr) }')],
  },
  {
    id: 'columns-too-wide',
    what: 'A column has a least width that no phone has.',
    flow: 'layout',
    step: 4,
    edits: [css('.columns.columns { grid-template-columns: repeat(auto-fit, minmax(400px, 1fr)) }')],
  },
  {
    id: 'overflow-swept-under',
    what: 'Sideways scrolling was turned off, and the last cards are out of reach.',
    flow: 'layout',
    step: 4,
    edits: [css('body { overflow-x: hidden } .stats.stats { grid-template-columns: repeat(4, 200px) }')],
  },
  {
    id: 'card-fixed-height',
    what: 'Cards have a fixed height that cuts their last line.',
    flow: 'layout',
    step: 4,
    edits: [css('.stat.stat { height: 84px; overflow: hidden }')],
  },
  {
    id: 'figure-too-large',
    what: 'The revenue is too large for its card, which cuts it.',
    flow: 'layout',
    step: 4,
    edits: [css('.stat.stat { overflow: hidden } .stat.stat strong { font-size: 44px }')],
  },
  {
    id: 'name-runs-into-amount',
    what: 'A customer name runs into the amount beside it.',
    flow: 'layout',
    step: 4,
    edits: [
      css(
        '.recent.recent li { grid-template-columns: auto minmax(0, 1fr) auto 88px; white-space: nowrap; font-size: 17px }',
      ),
    ],
  },
  {
    id: 'badge-on-label',
    what: "A badge lies on a card's label.",
    flow: 'layout',
    step: 4,
    edits: [
      page('Overview')(
        '<strong>{value}</strong>',
        '<strong>{value}</strong><span className="status paid" style={{ position: "absolute", top: 16, left: 60 }}>This month</span>',
      ),
      css('.stat { position: relative }'),
    ],
  },
  {
    id: 'header-pulled-over',
    what: 'A negative margin pulls the cards over the greeting.',
    flow: 'layout',
    step: 4,
    edits: [css('.stats.stats { position: relative; margin-top: -40px }')],
  },
  {
    id: 'logo-missing',
    what: 'The logo has a wrong path.',
    flow: 'layout',
    step: 4,
    edits: [component('Layout')('<Brand />', '<img src="/assets/logo.png" alt="Harbor" height={28} />')],
  },
  {
    id: 'nav-labels-cut',
    what: 'The navigation cuts its labels on a phone.',
    flow: 'layout',
    step: 4,
    edits: [css('@media (width < 500px) { .sidebar.sidebar nav a { width: 72px; overflow: hidden } }')],
  },
  {
    id: 'tablet-sidebar',
    what: 'On a tablet alone, the sidebar stays and pushes the page out.',
    flow: 'layout',
    step: 4,
    edits: [
      css(
        '@media (600px < width < 800px) { .layout.layout { display: grid; grid-template-columns: 240px 680px } }',
      ),
    ],
  },
  {
    id: 'long-link-unbroken',
    what: 'A tracking link does not wrap.',
    flow: 'layout',
    step: 6,
    edits: [
      page('OrderDetail')(
        '</dl>',
        '</dl><p>https://carrier.test/track/1Z999AA10123456784000111222333444555666777888</p>',
      ),
    ],
  },
  {
    id: 'labels-run-into-values',
    what: "The labels of an order's details run into their values.",
    flow: 'layout',
    step: 6,
    edits: [css('.details.details { grid-template-columns: 24px 1fr } .details dt { white-space: nowrap }')],
  },
  {
    id: 'table-without-scroller',
    what: 'The table has lost its scroll container.',
    flow: 'layout',
    step: 8,
    edits: [css('.table-scroll.table-scroll { overflow-x: visible }')],
  },
  {
    id: 'table-clipped',
    what: 'The table is clipped for its round corners, and its last columns are out of reach.',
    flow: 'layout',
    step: 8,
    edits: [css('.table-scroll.table-scroll { overflow: hidden }')],
  },
  {
    id: 'cells-collide',
    what: 'Fixed columns make the cells of the table run into each other.',
    flow: 'layout',
    step: 8,
    edits: [css('table { table-layout: fixed }')],
  },
  {
    id: 'action-on-heading',
    what: 'The New order button lies on the subtitle on a phone.',
    flow: 'layout',
    step: 8,
    edits: [
      css(
        '.page-header { position: relative } .page-header .button { position: absolute; right: 0; bottom: 0 }',
      ),
    ],
  },
  {
    id: 'dialog-wider-than-phone',
    what: 'The delete dialog is wider than a phone, with its buttons off screen.',
    flow: 'layout',
    step: 10,
    edits: [css('dialog[open][open] { width: 520px; max-width: none }')],
  },
  {
    id: 'error-on-next-label',
    what: "A field's error lies on the label of the next field.",
    flow: 'layout',
    step: 14,
    edits: [css('.field { position: relative } .field-error { position: absolute; top: calc(100% + 16px) }')],
  },
]
