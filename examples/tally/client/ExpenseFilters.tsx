'use client'

import { Group, Select, TextInput } from '@mantine/core'
import { useDebouncedCallback } from '@mantine/hooks'
import { useRouter, useSearchParams } from 'next/navigation'
import { CATEGORIES } from '@/shared/model'

const SEARCH_MS = 400

export function ExpenseFilters() {
  const router = useRouter()
  const params = useSearchParams()

  function filter(name: string, value: string | null) {
    const next = new URLSearchParams(params)
    if (value) next.set(name, value)
    else next.delete(name)
    router.replace(`/?${next}`)
  }
  const search = useDebouncedCallback((text: string) => filter('q', text), SEARCH_MS)

  return (
    <Group grow>
      <TextInput
        type="search"
        label="Search"
        defaultValue={params.get('q') ?? ''}
        onChange={(event) => search(event.target.value)}
      />
      <Select
        label="Show"
        placeholder="Every category"
        clearable
        data={CATEGORIES}
        value={params.get('category')}
        onChange={(category) => filter('category', category)}
      />
    </Group>
  )
}
