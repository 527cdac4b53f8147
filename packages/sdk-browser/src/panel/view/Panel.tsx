import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { tabStatus } from '../../tab/status.js'
import type { Annotator } from '../annotator.js'
import { listFlags } from '../flags/list.js'
import type { Outbox } from '../flags/outbox.js'
import type { Host } from '../host.js'
import { panelState } from '../state.js'
import { Card } from './Card.js'
import { Composer } from './Composer.js'
import { Dock } from './Dock.js'
import { useObservable } from './hooks.js'
import { Outline } from './Outline.js'
import { Picker } from './Picker.js'
import { Pins } from './Pins.js'

/** An agent's step takes milliseconds, which is too short to be seen. */
function useLingering<Value>(value: Value | undefined, ms: number): Value | undefined {
  const [last, setLast] = useState(value)
  useEffect(() => {
    if (value !== undefined) return setLast(value)
    const timer = setTimeout(() => setLast(undefined), ms)
    return () => clearTimeout(timer)
  }, [value, ms])
  return value ?? last
}

export function Panel({
  host,
  outbox,
  annotator,
}: {
  host: Host
  outbox: Outbox
  annotator: Annotator
}): VNode {
  const status = useObservable(tabStatus)
  const { mode, hidden, corner, outlined, subject, note, edits, unsent, withdrawn, toast } =
    useObservable(panelState)
  const flags = listFlags(status, unsent).filter(({ id }) => !withdrawn.some(({ flag }) => flag.id === id))
  const activity = useLingering(status.activity, 4000)
  const { touched } = status
  useEffect(() => {
    const timer = touched && setTimeout(() => tabStatus.set({ touched: undefined }), 1200)
    return () => clearTimeout(timer)
  }, [touched])

  const showPill = !annotator.active && (!hidden || activity !== undefined || status.paused)

  return (
    <>
      {!hidden && <Pins host={host} flags={flags} />}
      {touched && <Outline element={touched.element} kind="agent" />}
      {outlined && <Outline element={outlined} kind="hover" />}
      {mode === 'picking' && <Picker annotator={annotator} outlined={outlined} />}
      {mode === 'composing' && subject && <Composer annotator={annotator} subject={subject} note={note} />}
      {!showPill && !annotator.active && (
        <button
          type="button"
          class={`handle ${corner.replace('-', ' ')}`}
          aria-label="Show the panel"
          onClick={() => panelState.set({ hidden: false, toast: undefined })}
        />
      )}
      {/* A person must see an agent at work in their tab, even with the panel hidden. */}
      <Dock
        host={host}
        corner={corner}
        status={status}
        activity={activity}
        flags={flags}
        showPill={showPill}
        isEditing={flags.some(({ id }) => id in edits)}
        open={mode === 'open'}
        toast={toast?.text}
      >
        {mode === 'open' && (
          <Card
            status={status}
            activity={activity}
            flags={flags}
            edits={edits}
            withdrawn={withdrawn.map(({ flag }) => flag)}
            outbox={outbox}
            onFlag={() => annotator.start()}
          />
        )}
      </Dock>
    </>
  )
}
