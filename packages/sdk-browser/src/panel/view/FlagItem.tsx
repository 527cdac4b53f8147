import type { VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { elementOfFlag, pageOf, type ListedFlag } from '../flags/list.js'
import type { Outbox } from '../flags/outbox.js'
import { panelState, setEdit } from '../state.js'
import { Icon } from './Icon.js'
import { NoteForm } from './NoteForm.js'

const STATUS_WORDS = {
  unsent: 'Unsent',
  sending: 'Sending',
  open: 'Waiting for an agent',
  taken: 'With an agent',
  resolved: 'Resolved',
} as const

interface ItemProps {
  flag: ListedFlag
  connected: boolean
  outbox: Outbox
}

/** A long text is cut and opens in place, since a box that scrolls inside the list traps a finger. */
function LongText({ kind, text }: { kind: 'note' | 'reply'; text: string }): VNode {
  const words = useRef<HTMLParagraphElement>(null)
  const [isCut, setCut] = useState(false)
  const [isWhole, setWhole] = useState(false)
  useLayoutEffect(() => {
    if (words.current && !isWhole) setCut(words.current.scrollHeight > words.current.clientHeight + 1)
  }, [text, isWhole])
  return (
    <div class={kind}>
      <p ref={words} class={isWhole ? undefined : 'cut'} dir="auto">
        {text}
      </p>
      {isCut && (
        <button type="button" class="more" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show less' : 'Show all'}
        </button>
      )}
    </div>
  )
}

export function WithdrawnItem({ flag: { id, note, status }, connected, outbox }: ItemProps): VNode {
  return (
    <li class="withdrawn">
      <span class="strong">{status === 'resolved' ? 'Dismissed' : 'Withdrawn'}</span>
      <span class="muted clip" dir="auto">
        {note}
      </span>
      <button
        type="button"
        class="text-button"
        disabled={!connected && status !== 'unsent'}
        onClick={({ currentTarget }) => {
          currentTarget.closest('section')?.focus({ preventScroll: true })
          outbox.undoWithdrawal(id)
        }}
      >
        Undo
      </button>
    </li>
  )
}

export function FlagItem({ flag, edited, connected, outbox }: ItemProps & { edited?: string }): VNode {
  const { id, status, note, element, source, resolution, refusal } = flag
  const reply = resolution ?? refusal
  const item = useRef<HTMLLIElement>(null)

  /** The focus would otherwise fall out of the panel with the control that had it. */
  const keepFocus = (): void => item.current?.closest('section')?.focus({ preventScroll: true })
  const endEdit = (): void => {
    keepFocus()
    setEdit(id)
  }
  const action = (label: string, run: () => void): VNode => (
    <button
      type="button"
      class="text-button"
      disabled={!connected && status !== 'unsent'}
      onClick={() => {
        keepFocus()
        run()
        panelState.set({ outlined: undefined })
      }}
    >
      {label}
    </button>
  )

  return (
    <li
      ref={item}
      class={`flag ${status}`}
      onPointerEnter={() => panelState.set({ outlined: elementOfFlag(flag) })}
      onPointerLeave={() => panelState.set({ outlined: undefined })}
    >
      <span class={`number ${status}`}>{status === 'resolved' ? <Icon name="check" /> : flag.number}</span>
      {edited === undefined ? (
        <div>
          <LongText kind="note" text={note} />
          <p class="where muted">
            <span>{source ?? element?.description ?? 'Whole page'}</span> <span>{pageOf(flag.url)}</span>
          </p>
          {reply && <LongText kind="reply" text={reply} />}
          <div class="flag-foot">
            <span class="status">{STATUS_WORDS[status]}</span>
            {refusal && action('Retry', () => outbox.retry(id))}
            {(status === 'resolved' || status === 'taken') && action('Reopen', () => outbox.reopen(id))}
            {status !== 'resolved' && action('Edit', () => setEdit(id, note))}
            {action(status === 'resolved' ? 'Dismiss' : 'Withdraw', () => outbox.withdraw(flag))}
          </div>
        </div>
      ) : (
        <NoteForm
          note={edited}
          submitLabel="Save"
          blocked={connected || status === 'unsent' ? undefined : 'Not connected.'}
          onChange={(typed) => setEdit(id, typed)}
          onCancel={endEdit}
          onSubmit={() => {
            endEdit()
            outbox.edit(id, edited.trim())
          }}
        />
      )}
    </li>
  )
}
