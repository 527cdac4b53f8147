'use client'

import { Button, Group, List, TextInput } from '@mantine/core'
import { useEffect, useState, type FormEvent } from 'react'
import type { ChatEvent, Message } from '@/shared/model'
import { Problem } from './Problem'

export function Chat({ url, history }: { url: string; history: Message[] }) {
  const [socket, setSocket] = useState<WebSocket>()
  const [messages, setMessages] = useState(history)
  const [text, setText] = useState('')
  const [problem, setProblem] = useState<string>()

  useEffect(() => {
    const opening = new WebSocket(url)
    opening.onopen = () => setSocket(opening)
    opening.onclose = () => {
      setSocket(undefined)
      setProblem('The chat lost its connection. Reload the page.')
    }
    opening.onmessage = ({ data }) => {
      const event: ChatEvent = JSON.parse(data)
      if (event.type === 'posted') {
        setMessages((all) => all.map((one) => (one.id === event.message.id ? event.message : one)))
      } else {
        setMessages((all) => all.filter((one) => one.id !== event.id))
        setProblem(event.reason)
      }
    }
    return () => {
      opening.onclose = null
      opening.close()
    }
  }, [url])

  function send(event: FormEvent) {
    event.preventDefault()
    if (!socket || !text.trim()) return
    const message = { id: crypto.randomUUID(), author: 'Ana', text }
    socket.send(JSON.stringify(message))
    setMessages([...messages, message])
    setProblem(undefined)
    setText('')
  }

  return (
    <>
      <List aria-label="Messages" listStyleType="none" spacing="xs" p={0}>
        {messages.map((message, index) => (
          <List.Item key={index}>
            <b>{message.author}:</b> {message.text}
          </List.Item>
        ))}
      </List>
      <Problem text={problem} />
      <form onSubmit={send}>
        <Group align="end">
          <TextInput
            label="Your message"
            flex={1}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          <Button type="submit" disabled={!socket}>
            Send
          </Button>
        </Group>
      </form>
    </>
  )
}
