'use client'

import { Group, Stack, Title } from '@mantine/core'
import type { ReactNode } from 'react'

export function Page({
  title,
  action,
  children,
}: {
  title: string
  action?: ReactNode
  children: ReactNode
}) {
  return (
    <Stack>
      <Group justify="space-between">
        <Title order={1}>{title}</Title>
        <div>{action}</div>
      </Group>
      <div style={{ display: 'grid', gap: 16 }}>{children}</div>
    </Stack>
  )
}
