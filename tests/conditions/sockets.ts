import { onTestFinished } from 'vitest'
import { WebSocketServer } from 'ws'

/** Serves a page, and WebSockets on every path of the same server. `onMessage` gets the text, its socket and all sockets. */
export async function serveWithSockets(rig, routes, onMessage, onConnect = () => {}) {
  const fixture = await rig.serve(routes)
  const sockets = new WebSocketServer({ server: fixture.server })
  sockets.on('connection', (socket, request) => {
    socket.on('message', (data) => onMessage(String(data), socket, sockets.clients))
    onConnect(socket, request)
  })
  onTestFinished(() => sockets.clients.forEach((socket) => socket.terminate()))
  return fixture
}

/** Page code: `connect(path)` resolves with an open socket. */
export const CONNECT = `const connect = (path, protocol) => new Promise((resolve) => {
  const socket = new WebSocket('ws://' + location.host + path, protocol)
  socket.onopen = () => resolve(socket)
})`
