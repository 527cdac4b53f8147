import { Alert } from '@mantine/core'
import type { Outcome } from '@/shared/model'

/** For a server action that never answered. */
export function unreachable(): Outcome {
  return { error: 'Tally could not be reached. Try again.' }
}

export function Problem({ text }: { text?: string }) {
  return text ? <Alert color="red">{text}</Alert> : null
}
