import { page, server } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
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
