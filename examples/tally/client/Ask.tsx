'use client'

import { Button, Group, List, Paper, TextInput, Title } from '@mantine/core'
import { useState, type FormEvent } from 'react'
import { Problem } from './Problem'
import { readAnswer } from './read-answer'

export function Ask({ earlier }: { earlier: string[] }) {
  const [question, setQuestion] = useState('')
  const [answer, setAnswer] = useState('')
  const [asking, setAsking] = useState(false)
  const [problem, setProblem] = useState<string>()

  async function ask(event: FormEvent) {
    event.preventDefault()
    setAsking(true)
    setProblem(undefined)
    setAnswer('')
    try {
      for await (const text of readAnswer(question)) setAnswer((before) => before + text)
    } catch (error) {
      setAnswer('')
      setProblem(error instanceof Error ? error.message : String(error))
    } finally {
      setAsking(false)
    }
  }

  return (
    <>
      <form onSubmit={ask}>
        <Group align="end">
          <TextInput
            label="Question"
            placeholder="What have we spent on travel?"
            required
            flex={1}
            value={question}
            onChange={(event) => setQuestion(event.target.value)}
          />
          <Button type="submit" loading={asking}>
            Ask
          </Button>
        </Group>
      </form>
      <Problem text={problem} />
      {answer && (
        <Paper component="section" aria-label="Answer" withBorder p="md">
          {answer}
        </Paper>
      )}
      {earlier.length > 0 && (
        <section aria-label="Asked before">
          <Title order={2} size="h4">
            Asked before
          </Title>
          <List>
            {earlier.map((text, index) => (
              <List.Item key={index}>{text}</List.Item>
            ))}
          </List>
        </section>
      )}
    </>
  )
}
