import beyondChecks from './beyond-checks.mjs'
import crashes from './crashes.mjs'
import device from './device.mjs'
import doubleSubmits from './double-submits.mjs'
import lateErrors from './late-errors.mjs'
import serverErrors from './server-errors.mjs'
import socket from './socket.mjs'
import stream from './stream.mjs'
import wrongResults from './wrong-results.mjs'

const KINDS = {
  'Over the WebSocket': socket,
  'In the streamed answer': stream,
  'In IndexedDB and the worker': device,
  'Late errors': lateErrors,
  'Crashed pages': crashes,
  'Server errors': serverErrors,
  'Double submits': doubleSubmits,
  'Stale data and wrong results': wrongResults,
  'Beyond the checks': beyondChecks,
}

export const BUGS = Object.entries(KINDS).flatMap(([kind, bugs]) => bugs.map((bug) => ({ ...bug, kind })))
