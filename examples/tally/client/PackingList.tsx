'use client'

import { Button, Checkbox, Group, Stack, TextInput } from '@mantine/core'
import { useEffect, useState, type FormEvent } from 'react'
import { loadItems, saveItem, type Item } from './device-store'
import { Problem } from './Problem'

export function PackingList() {
  const [items, setItems] = useState<Item[]>()
  const [name, setName] = useState('')
  const [problem, setProblem] = useState<string>()

  useEffect(() => {
    // In development this runs twice, and the second answer may come after the first change.
    loadItems().then(
      (stored) => setItems((shown) => shown ?? stored),
      () => setProblem('Your list could not be read.'),
    )
  }, [])

  /** Shows the change at once, and takes it back if the device refuses it. */
  async function keep(item: Item, next: Item[]) {
    setProblem(undefined)
    setItems(next)
    try {
      await saveItem(item)
    } catch (error) {
      const isDuplicate = error instanceof DOMException && error.name === 'ConstraintError'
      setProblem(isDuplicate ? `${item.name} is already on the list.` : `${item.name} could not be saved.`)
      setItems(items)
    }
  }

  function add(event: FormEvent) {
    event.preventDefault()
    if (!items || !name.trim()) return
    const item = { id: crypto.randomUUID(), name: name.trim(), packed: false }
    setName('')
    void keep(item, [...items, item])
  }

  function toggle(item: Item) {
    const changed = { ...item, packed: !item.packed }
    void keep(changed, items?.map((one) => (one === item ? changed : one)) ?? [])
  }

  return (
    <Stack>
      <form onSubmit={add}>
        <Group align="end">
          <TextInput
            label="Thing to pack"
            flex={1}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <Button type="submit" disabled={!items}>
            Add
          </Button>
        </Group>
      </form>
      <Problem text={problem} />
      {items?.map((item) => (
        <Checkbox key={item.id} label={item.name} checked={item.packed} onChange={() => toggle(item)} />
      ))}
    </Stack>
  )
}
