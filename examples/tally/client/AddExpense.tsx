'use client'

import { Button, Modal, NumberInput, Select, Stack, TextInput } from '@mantine/core'
import { notifications } from '@mantine/notifications'
import { useState, useTransition, type FormEvent } from 'react'
import { CATEGORIES, PEOPLE, type Draft, type Outcome } from '@/shared/model'
import { toCents } from '@/shared/money'
import { Problem, unreachable } from './Problem'

const BLANK = { title: '', amount: '' as string | number, category: 'Food', paidBy: 'Ana' }

export function AddExpense({ save }: { save: (draft: Draft) => Promise<Outcome> }) {
  const [opened, setOpened] = useState(false)
  const [form, setForm] = useState(BLANK)
  const [refusal, setRefusal] = useState<Outcome>({})
  const [saving, startSaving] = useTransition()
  const errorOf = (field?: keyof Draft) => (refusal.field === field ? refusal.error : undefined)

  function submit(event: FormEvent) {
    event.preventDefault()
    const { amount, ...rest } = form
    startSaving(async () => {
      const outcome = await save({ ...rest, cents: toCents(amount) }).catch(unreachable)
      setRefusal(outcome)
      if (outcome.error) return
      notifications.show({ message: `Added ${form.title}` })
      setOpened(false)
      setForm(BLANK)
    })
  }

  return (
    <>
      <Button onClick={() => setOpened(true)}>Add expense</Button>
      <Modal opened={opened} onClose={() => setOpened(false)} title="New expense">
        <form onSubmit={submit}>
          <Stack>
            <TextInput
              label="What for"
              data-autofocus
              value={form.title}
              error={errorOf('title')}
              onChange={(event) => setForm({ ...form, title: event.target.value })}
            />
            <NumberInput
              label="Amount"
              decimalScale={2}
              hideControls
              value={form.amount}
              error={errorOf('cents')}
              onChange={(amount) => setForm({ ...form, amount })}
            />
            <Select
              label="Category"
              data={CATEGORIES}
              value={form.category}
              onChange={(category) => category && setForm({ ...form, category })}
            />
            <Select
              label="Paid by"
              data={PEOPLE}
              value={form.paidBy}
              onChange={(paidBy) => paidBy && setForm({ ...form, paidBy })}
            />
            <Problem text={errorOf()} />
            <Button type="submit" loading={saving}>
              Save
            </Button>
          </Stack>
        </form>
      </Modal>
    </>
  )
}
