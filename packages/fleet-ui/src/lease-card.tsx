import type { FleetLease } from '@reticle/core'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { endLease } from './daemon.js'
import { dotted, duration, hostOf, pathOf } from './format.js'
import { Modal } from './modal.js'
import { Thumbnail } from './thumbnail.js'

function statusOf(lease: FleetLease, now: number): { tone: string; text: string } {
  const { sessionId, isHung, running, outcome, hasUncheckedSteps } = lease
  if (!sessionId) return { tone: 'running', text: 'loading' }
  if (isHung) return { tone: 'fail', text: 'page hangs' }
  if (running) return { tone: 'running', text: `running ${duration(now - running.since)}` }
  if (outcome) return { tone: outcome, text: outcome }
  return { tone: 'idle', text: hasUncheckedSteps ? 'unchecked steps' : 'no verdict' }
}

function ConfirmEnd({ lease, name, onClose }: { lease: FleetLease; name: string; onClose(): void }): VNode {
  const [hasFailed, setFailed] = useState(false)
  return (
    <Modal class="confirm" role="alertdialog" label={`End ${name}?`} onClose={onClose}>
      <h2>End {name}?</h2>
      <p class="muted">{dotted(lease.sessionId, lease.url)}</p>
      <p>
        {hasFailed ? 'The daemon did not answer. Try again.' : 'Its tab closes, and its agent is told why.'}
      </p>
      <form method="dialog">
        <button>Cancel</button>
        <button
          type="button"
          class="danger"
          onClick={() => void endLease(lease.id).catch(() => setFailed(true))}
        >
          End lease
        </button>
      </form>
    </Modal>
  )
}

export function LeaseCard({
  lease,
  now,
  isLive,
}: {
  lease: FleetLease
  now: number
  isLive: boolean
}): VNode {
  const { id, sessionId, label, url = '/', running, lastStep } = lease
  const [isConfirming, setConfirming] = useState(false)
  const name = label ?? sessionId ?? 'New lease'
  const status = statusOf(lease, now)
  const step = running ?? lastStep
  const facts = dotted(
    `age ${duration(now - lease.startedAt)}`,
    !running && lastStep && now - lastStep.at >= 10_000 && `idle ${duration(now - lastStep.at)}`,
  )
  return (
    <article class="card" aria-label={name} data-tone={status.tone}>
      <div class="address">
        <span class="clipped" title={url}>
          {lease.isElsewhere || !lease.projectId ? hostOf(url) : pathOf(url)}
        </span>
        {lease.isInPopup && <span class="badge">popup</span>}
        {label && !lease.isAbandoned && !lease.isInPopup && <span>{sessionId}</span>}
        {lease.endpoint && (
          <span class="badge" title={lease.endpoint}>
            remote
          </span>
        )}
        {lease.isAbandoned && (
          <span class="badge" data-tone="unknown">
            agent gone
          </span>
        )}
      </div>
      <Thumbnail id={id} isReady={isLive && sessionId !== undefined} />
      <div class="card-body">
        <div class="line titled">
          <h4>{name}</h4>
          <span class="badge" data-tone={status.tone}>
            {status.text}
          </span>
        </div>
        <p class="step clipped" title={step?.text}>
          {step?.text ?? 'No step yet'}
        </p>
        <div class="line">
          <span class="muted clipped" title={facts}>
            {facts}
          </span>
          <button
            class="end"
            aria-label={`End ${name}`}
            disabled={!isLive}
            onClick={() => setConfirming(true)}
          >
            End
          </button>
        </div>
      </div>
      {isConfirming && <ConfirmEnd lease={lease} name={name} onClose={() => setConfirming(false)} />}
    </article>
  )
}
