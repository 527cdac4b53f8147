import { component, css, page } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'covered-by-banner',
    what: 'A banner lies over the New order button.',
    flow: 'create-order',
    step: 3,
    edits: [
      component('Layout')(
        '<main>',
        "<div role=\"note\" style={{ position: 'fixed', inset: '0 0 auto 240px', height: 90, background: 'gold' }}>Try the new reports</div><main>",
      ),
    ],
  },
  {
    id: 'covered-by-empty-layer',
    what: "An invisible layer swallows clicks on the form's button.",
    flow: 'settings',
    step: 7,
    edits: [
      css(".actions { position: relative } .actions::after { content: ''; position: absolute; inset: 0 }"),
    ],
  },
  {
    id: 'off-screen-on-phone',
    what: 'On a phone the submit button is pushed off screen, with no way to scroll to it.',
    flow: 'phone',
    step: 5,
    edits: [
      css(
        '.form { overflow: clip } .form .actions { position: relative; left: calc(760px - min(760px, 100vw)) }',
      ),
    ],
  },
  {
    id: 'nav-hidden-on-phone',
    what: 'On a phone the navigation is gone.',
    flow: 'phone',
    step: 6,
    edits: [css('@media (width < 800px) { .sidebar nav { display: none !important } }')],
  },
  {
    id: 'dead-button',
    what: 'The submit button does nothing.',
    flow: 'create-order',
    step: 10,
    edits: [page('NewOrder')('disabled={saving}>', 'type="button" disabled={saving}>')],
  },
  {
    id: 'always-disabled',
    what: 'Save can never be pressed.',
    flow: 'settings',
    step: 7,
    edits: [page('Settings')('disabled={saving}', 'disabled={!saving}')],
  },
  {
    id: 'ignores-pointer',
    what: 'The confirm button ignores the pointer.',
    flow: 'delete-order',
    step: 6,
    edits: [css('.button.danger { pointer-events: none }')],
  },
  {
    id: 'toast-transparent',
    what: 'Toasts never fade in.',
    flow: 'settings',
    step: 7,
    edits: [css('.toast { opacity: 0 }')],
  },
  {
    id: 'toast-off-screen',
    what: "Toasts are drawn below the window's edge.",
    flow: 'create-order',
    step: 10,
    edits: [css('.toasts { transform: translateY(200px) }')],
  },
  {
    id: 'toast-behind-page',
    what: 'Toasts are drawn behind the page.',
    flow: 'delete-order',
    step: 6,
    edits: [css('.layout { position: relative; z-index: 1; background: var(--page) }')],
  },
  {
    id: 'error-clipped',
    what: 'Field errors are clipped to no height.',
    flow: 'order-validation',
    step: 5,
    edits: [css('.field-error { max-height: 0; overflow: hidden }')],
  },
  {
    id: 'error-white-on-white',
    what: 'Field errors have the colour of their background.',
    flow: 'order-validation',
    step: 5,
    edits: [css('.field .field-error { color: var(--surface) }')],
  },
  {
    id: 'dialog-stays-open',
    what: 'The dialog stays open after the delete.',
    flow: 'delete-order',
    step: 6,
    edits: [component('DeleteDialog')('deleted`)\n      close()', 'deleted`)')],
  },
  {
    id: 'search-loses-focus',
    what: 'The search box is remounted, and loses focus, on each search.',
    flow: 'keyboard',
    step: 3,
    edits: [page('Orders')('<SearchBox ', '<SearchBox key={search} ')],
  },
  {
    id: 'escape-ignored',
    what: 'The dialog is not modal, so Escape does not close it.',
    flow: 'keyboard',
    step: 5,
    edits: [component('DeleteDialog')('showModal()', 'show()')],
  },
  {
    id: 'label-detached',
    what: 'Labels are not tied to their fields.',
    flow: 'sign-in',
    step: 0,
    edits: [component('Field')(' htmlFor={id}', '')],
  },
]
