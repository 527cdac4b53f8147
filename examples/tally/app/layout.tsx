import '@mantine/core/styles.css'
import '@mantine/notifications/styles.css'
import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Shell } from '@/client/Shell'
import { currentTrip } from '@/server/trips'

export const metadata: Metadata = { title: 'Tally', icons: 'data:,' }

export default async function Layout({ children }: { children: ReactNode }) {
  const { settings } = await currentTrip()
  return (
    <html lang="en" data-mantine-color-scheme="light">
      <body>
        <Shell tripName={settings.name}>{children}</Shell>
      </body>
    </html>
  )
}
