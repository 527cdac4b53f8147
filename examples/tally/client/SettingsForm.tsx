'use client'

import { Select, Text, TextInput } from '@mantine/core'
import { useDebouncedCallback } from '@mantine/hooks'
import { useState } from 'react'
import { CURRENCIES, type Outcome, type Settings } from '@/shared/model'
import { Problem, unreachable } from './Problem'

const AUTOSAVE_MS = 500

interface Props {
  settings: Settings
  save: (changes: Partial<Settings>) => Promise<Outcome>
}

export function SettingsForm({ settings, save }: Props) {
  const [status, setStatus] = useState('')
  const [problem, setProblem] = useState<string>()

  async function store(changes: Partial<Settings>) {
    setStatus('Saving…')
    const { error } = await save(changes).catch(unreachable)
    setStatus(error ? '' : 'All changes saved')
    setProblem(error)
  }
  const rename = useDebouncedCallback((name: string) => store({ name }), {
    delay: AUTOSAVE_MS,
    flushOnUnmount: true,
  })

  return (
    <>
      <TextInput
        label="Trip name"
        defaultValue={settings.name}
        onChange={(event) => rename(event.target.value)}
      />
      <Select
        label="Currency"
        data={CURRENCIES}
        allowDeselect={false}
        defaultValue={settings.currency}
        onChange={(currency) => currency && store({ currency })}
      />
      <Text role="status" size="sm">
        {status}
      </Text>
      <Problem text={problem} />
    </>
  )
}
