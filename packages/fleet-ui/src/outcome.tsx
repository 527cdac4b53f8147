import type { VerdictLine } from '@reticle/core'
import type { VNode } from 'preact'

export function Outcome({ outcome, notRun }: Pick<VerdictLine, 'outcome' | 'notRun'>): VNode {
  return (
    <span class="badge" data-tone={outcome}>
      {notRun ? 'did not start' : outcome}
    </span>
  )
}
