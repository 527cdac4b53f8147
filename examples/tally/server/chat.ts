import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { setTimeout as delay } from 'node:timers/promises'
import { WebSocketServer, type WebSocket } from 'ws'
import type { ChatEvent, Message } from '@/shared/model'
import { findTrip, type Trip } from './trips'

/** Stands for the call to a moderation service. */
const MODERATION_MS = 400
const MAX_LENGTH = 280

declare global {
  var tallyChat: Promise<WebSocketServer> | undefined
}

async function listen(): Promise<WebSocketServer> {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, maxPayload: 16_384 })
  await once(server, 'listening')
  return server
}

async function post(trip: Trip, { id, author, text }: Message): Promise<ChatEvent> {
  await delay(MODERATION_MS)
  if (/https?:\/\//.test(text)) return { type: 'refused', id, reason: 'Links are not allowed here.' }
  if (text.length > MAX_LENGTH) return { type: 'refused', id, reason: 'That message is too long.' }
  const message = { id, author, text }
  trip.messages.push(message)
  return { type: 'posted', message }
}

function serve(socket: WebSocket, trip: Trip): void {
  socket.on('message', async (data) => {
    try {
      socket.send(JSON.stringify(await post(trip, JSON.parse(String(data)))))
    } catch (error) {
      console.error(error)
      socket.close(1011)
    }
  })
}

/** Route handlers cannot take a WebSocket, so the chat has a port of its own in Next's process. */
export async function chatUrl(trip: Trip): Promise<string> {
  const server = await (globalThis.tallyChat ??= listen())
  // The server outlives this module, and must use its latest code after an edit.
  server.removeAllListeners('connection').on('connection', (socket, request) => {
    socket.on('error', console.error)
    const joined = findTrip(request.url?.slice(1) ?? '')
    if (joined) serve(socket, joined)
    else socket.close(1008)
  })
  return `ws://127.0.0.1:${(server.address() as AddressInfo).port}/${trip.id}`
}
