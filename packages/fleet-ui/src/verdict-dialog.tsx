import type { VerdictDetail, VerdictRecord } from '@reticle/core'
import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { fetchPicture, fetchVerdict } from './daemon.js'
import { dotted, duration, folderName, plural } from './format.js'
import { Modal } from './modal.js'
import { Outcome } from './outcome.js'
import { pollWhileVisible } from './poll.js'
import { Change } from './verdicts.js'

/** Its picture may still be on its way, and its code may be edited while it is open. */
const POLL_MS = 2000

function Facts({
  facts,
  class: name,
}: {
  facts: Record<string, string | false | undefined>
  class: string
}): VNode {
  return (
    <dl class={`facts ${name}`}>
      {Object.entries(facts).map(
        ([term, text]) =>
          text && (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{text}</dd>
            </div>
          ),
      )}
    </dl>
  )
}

function Steps({ steps, earlierSteps, unreachedSteps }: VerdictRecord): VNode {
  return (
    <div>
      {earlierSteps && <p class="muted">{plural(earlierSteps, 'earlier step')} not kept</p>}
      <ul class="steps" aria-label="Steps">
        {steps.map(({ number, text, checks = [], outcome }, index) => (
          <li key={index} data-tone={outcome}>
            <span class="number">{number}</span>
            <span>
              {text && <span class="done">{text}</span>}
              {checks.map((check, at) => (
                <span key={at}>expect {check}</span>
              ))}
            </span>
            {outcome && <Outcome outcome={outcome} />}
          </li>
        ))}
      </ul>
      {unreachedSteps && <p class="muted">{plural(unreachedSteps, 'step')} not reached</p>}
    </div>
  )
}

function Picture({ detail: { record, hasPicture } }: { detail: VerdictDetail }): VNode {
  const [source, setSource] = useState<string>()
  useEffect(() => {
    const show = (image?: Blob): void => setSource(image && URL.createObjectURL(image))
    if (hasPicture) void fetchPicture(record.id).then(show, () => show())
  }, [record.id, hasPicture])
  useEffect(() => () => void (source && URL.revokeObjectURL(source)), [source])
  if (source) return <img class="picture" src={source} alt="The last screen" />
  const why = record.isPictureWithheld
    ? 'The last screen showed a secret, so no picture was kept.'
    : 'No picture was kept.'
  return <p class="no-picture">{hasPicture ? '' : why}</p>
}

interface Props {
  id: string
  now: number
  onOpen(verdictId: string | undefined): void
}

function Body({ detail, now, onOpen }: Omit<Props, 'id'> & { detail: VerdictDetail }): VNode {
  const { record, marks, others } = detail
  const { outcome, at, by, sessionId, checkout, branch, commit, isDirty, file, url, steps } = record
  const step = outcome === 'pass' ? undefined : steps.find((each) => each.outcome === outcome)?.number
  const facts = {
    [step === undefined ? 'Flow' : `Step ${step}`]: file,
    By: dotted(by === 'agent' ? 'an agent' : 'a command', sessionId),
    When: `${new Date(at).toLocaleString()}, ${duration(now - at)} ago`,
    Code: dotted(folderName(checkout), branch, commit?.slice(0, 7), isDirty && 'with uncommitted edits'),
    Page: url,
  }
  return (
    <div class="verdict-body">
      <div data-tone={outcome}>
        {record.problems.map(({ expected, observed, source, hint }, index) => (
          <Facts
            key={index}
            class="problem"
            facts={{ Expected: expected, Observed: observed, Source: source, Hint: hint }}
          />
        ))}
        {marks.map(({ detail: sentence, isGood }) => (
          <p key={sentence} class="caveat" data-tone={isGood ? 'pass' : 'unknown'}>
            {sentence}
          </p>
        ))}
        <Facts class="about" facts={facts} />
        {record.change && <Change change={record.change} />}
        <Steps {...record} />
      </div>
      <div>
        {!record.notRun && <Picture key={record.id} detail={detail} />}
        {others.length > 0 && (
          <section class="verdicts" aria-label="Its other verdicts">
            <h4>Its other verdicts</h4>
            <ul>
              {others.map((other) => (
                <li key={other.id}>
                  <button class="row-button line" onClick={() => onOpen(other.id)}>
                    <Outcome {...other} />
                    <span class="step clipped">{other.gist}</span>
                    <span class="muted">{duration(now - other.at)} ago</span>
                  </button>
                </li>
              ))}
            </ul>
          </section>
        )}
      </div>
    </div>
  )
}

export function VerdictDialog({ id, now, onOpen }: Props): VNode {
  const [shown, setShown] = useState<VerdictDetail | string>('Loading')
  useEffect(() => {
    let isWanted = true
    const stop = pollWhileVisible(async () => {
      const found = await fetchVerdict(id).catch(() => 'The daemon does not answer')
      if (isWanted) setShown(found ?? 'This verdict is no longer kept')
    }, POLL_MS)
    return () => {
      isWanted = false
      stop()
    }
  }, [id])
  const detail = typeof shown === 'string' ? undefined : shown
  const title = typeof shown === 'string' ? shown : shown.record.name
  return (
    <Modal class="verdict" label={title} onClose={() => onOpen(undefined)}>
      <form method="dialog" class="verdict-head">
        {detail && <Outcome {...detail.record} />}
        <h2>{title}</h2>
        <button>Close</button>
      </form>
      {detail && <Body detail={detail} now={now} onOpen={onOpen} />}
    </Modal>
  )
}
