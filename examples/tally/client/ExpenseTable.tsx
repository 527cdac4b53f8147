'use client'

import { ActionIcon, Anchor, Badge, Menu, Table, Text } from '@mantine/core'
import Link from 'next/link'
import { startTransition, useOptimistic, useState } from 'react'
import type { Expense, Outcome } from '@/shared/model'
import { formatMoney, totalOf } from '@/shared/money'
import { Problem, unreachable } from './Problem'

interface Props {
  expenses: Expense[]
  currency: string
  remove: (id: number) => Promise<Outcome>
}

export function ExpenseTable({ expenses, currency, remove }: Props) {
  const [problem, setProblem] = useState<string>()
  const [shown, hide] = useOptimistic(expenses, (all, id: number) => all.filter((one) => one.id !== id))

  function discard(id: number) {
    setProblem(undefined)
    startTransition(async () => {
      hide(id)
      const { error } = await remove(id).catch(unreachable)
      setProblem(error)
    })
  }

  return (
    <>
      <Problem text={problem} />
      <Text role="status" aria-label="Total">
        {formatMoney(totalOf(shown), currency)} in all
      </Text>
      {shown.length === 0 && <Text>No expenses match.</Text>}
      <Table aria-label="Expenses">
        <Table.Tbody>
          {shown.map((expense) => (
            <Table.Tr key={expense.id}>
              <Table.Td>
                <Anchor component={Link} href={`/expenses/${expense.id}`}>
                  {expense.title}
                </Anchor>{' '}
                {expense.settled && <Badge variant="light">Settled</Badge>}
              </Table.Td>
              <Table.Td>{expense.category}</Table.Td>
              <Table.Td>Paid by {expense.paidBy}</Table.Td>
              <Table.Td ta="right">{formatMoney(expense.cents, currency)}</Table.Td>
              <Table.Td ta="right">
                <Menu>
                  <Menu.Target>
                    <ActionIcon variant="subtle" aria-label={`Actions for ${expense.title}`}>
                      …
                    </ActionIcon>
                  </Menu.Target>
                  <Menu.Dropdown>
                    <Menu.Item color="red" onClick={() => discard(expense.id)}>
                      Delete
                    </Menu.Item>
                  </Menu.Dropdown>
                </Menu>
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </>
  )
}
