'use client'

import { Button, Container, Group, MantineProvider, Text } from '@mantine/core'
import { Notifications } from '@mantine/notifications'
import Link from 'next/link'
import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'

const PAGES = {
  '/': 'Expenses',
  '/chat': 'Chat',
  '/ask': 'Ask',
  '/packing': 'Packing',
  '/import': 'Import',
  '/settings': 'Settings',
}

export function Shell({ tripName, children }: { tripName: string; children: ReactNode }) {
  const path = usePathname()
  return (
    <MantineProvider theme={{ primaryColor: 'teal', primaryShade: 9 }} forceColorScheme="light">
      <Notifications autoClose={8000} />
      <Container size="md" py="md">
        <Group component="header" justify="space-between" mb="xl">
          <Text fw={700}>{tripName}</Text>
          <Group component="nav" gap={4}>
            {Object.entries(PAGES).map(([href, name]) => (
              <Button
                key={href}
                component={Link}
                href={href}
                size="compact-sm"
                variant={href === path ? 'light' : 'subtle'}
                aria-current={href === path ? 'page' : undefined}
              >
                {name}
              </Button>
            ))}
          </Group>
        </Group>
        <main>{children}</main>
      </Container>
    </MantineProvider>
  )
}
