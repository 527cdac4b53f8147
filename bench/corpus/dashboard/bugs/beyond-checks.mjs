import { server } from './edits.mjs'

/** @type {import("../../variant.mjs").Bug[]} */
export default [
  {
    id: 'session-alive-on-server',
    what: 'Signing out clears the cookie and leaves the session valid on the server.',
    flow: 'sign-out',
    beyond: 'The page looks the same; only a request with the old cookie would tell.',
    edits: [server('routes')('if (session) closeSession(session)', '')],
  },
]
