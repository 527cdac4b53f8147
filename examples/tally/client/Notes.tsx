'use client'

import { Stack, Text, Textarea } from '@mantine/core'
import { useDebouncedCallback } from '@mantine/hooks'
import { useEffect, useState } from 'react'
import { loadNotes, saveNotes } from './device-store'
import { Problem } from './Problem'

const AUTOSAVE_MS = 600

export function Notes() {
  const [text, setText] = useState<string>()
  const [status, setStatus] = useState('')
  const [problem, setProblem] = useState<string>()

  useEffect(() => {
    loadNotes().then(
      (stored) => setText((typed) => typed ?? stored),
      () => setProblem('Your notes could not be read.'),
    )
  }, [])

  async function store(latest: string) {
    try {
      await saveNotes(latest)
      setStatus('Saved on this device')
      setProblem(undefined)
    } catch {
      setStatus('')
      setProblem('Your notes could not be saved.')
    }
  }
  const autosave = useDebouncedCallback(store, { delay: AUTOSAVE_MS, flushOnUnmount: true })

  function edit(latest: string) {
    setText(latest)
    setStatus('Saving…')
    autosave(latest)
  }

  return (
    <Stack gap={4}>
      <Textarea
        label="Notes"
        rows={4}
        disabled={text === undefined}
        value={text ?? ''}
        onChange={(event) => edit(event.target.value)}
      />
      <Text role="status" size="sm">
        {status}
      </Text>
      <Problem text={problem} />
    </Stack>
  )
}
