import { api, app, page, server, sessionStore } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'lost-on-reload',
    what: 'A reload signs the user out.',
    flow: 'sign-in',
    step: 5,
    edits: [
      sessionStore(
        'useSession.setState({ user, restored: true })',
        'useSession.setState({ restored: true })',
      ),
    ],
  },
  {
    id: 'cookie-wrong-path',
    what: 'The cookie is scoped to the sign-in endpoint, so the next request is refused.',
    flow: 'sign-in',
    step: 4,
    edits: [server('sessions')('Path=/; HttpOnly', 'Path=/api/session; HttpOnly')],
  },
  {
    id: 'redirect-forgets-page',
    what: 'Signing in always leads to the overview.',
    flow: 'sign-in',
    step: 4,
    edits: [app('to={returnPath(location)}', 'to="/"')],
  },
  {
    id: 'redirect-drops-query',
    what: 'Signing in returns to the page without its filter.',
    flow: 'sign-in',
    step: 4,
    edits: [app('pathname + search', 'pathname')],
  },
  {
    id: 'redirect-after-create',
    what: 'Creating an order shows the list, then jumps to the overview.',
    flow: 'create-order',
    step: 10,
    edits: [
      page('NewOrder')("navigate('/orders')", "navigate('/orders')\n setTimeout(() => navigate('/'), 600)"),
    ],
  },
  {
    id: 'any-password',
    what: 'Any password is accepted.',
    flow: 'sign-in',
    step: 2,
    edits: [server('routes')('body.password !== PASSWORD', '!body.password')],
  },
  {
    id: 'sign-out-only-local',
    what: 'Signing out never tells the server.',
    flow: 'sign-out',
    step: 3,
    edits: [sessionStore("await request('DELETE', '/session')", '')],
  },
  {
    id: 'orders-kept-after-sign-out',
    what: "The last user's orders stay in memory after signing out.",
    flow: 'sign-out',
    step: 3,
    edits: [sessionStore('  forgetOrders()\n', '')],
  },
  {
    id: 'expiry-ignored',
    what: 'An expired session does not lead to sign-in.',
    flow: 'session-expiry',
    step: 4,
    edits: [api('if (response.status === 401) sessionLost?.()', '')],
  },
]
