import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Annotator } from '../annotator.js'
import { pageOf } from '../flags/list.js'
import { panelState, type Subject } from '../state.js'
import { useFollowPage } from './hooks.js'
import { NoteForm } from './NoteForm.js'
import { Outline } from './Outline.js'

const GAP = 12

const clamp = (value: number, most: number): number => Math.max(GAP, Math.min(value, most - GAP))

/** Below the element, else above it, else beside it, and always inside what the on-screen keyboard leaves. */
function place(composer: HTMLElement, anchor: DOMRect | undefined): void {
  const { offsetWidth: width, offsetHeight: height } = composer
  const right = (visualViewport?.width ?? innerWidth) - width
  const bottom = (visualViewport ? visualViewport.height + visualViewport.offsetTop : innerHeight) - height
  let spot = { x: right / 2, y: bottom / 3 }
  if (anchor && anchor.bottom + 2 * GAP <= bottom) spot = { x: anchor.left, y: anchor.bottom + GAP }
  else if (anchor && anchor.top >= height + 2 * GAP) spot = { x: anchor.left, y: anchor.top - GAP - height }
  else if (anchor) spot = { x: anchor.right + GAP, y: anchor.top }
  Object.assign(composer.style, { left: `${clamp(spot.x, right)}px`, top: `${clamp(spot.y, bottom)}px` })
}

export function Composer({
  annotator,
  subject,
  note,
}: {
  annotator: Annotator
  subject: Subject
  note: string
}): VNode {
  const { element, url } = subject.facts
  const composer = useRef<HTMLElement>(null)
  const anchor = useRef<DOMRect>(null)
  const node = annotator.locate(subject)
  useFollowPage(true)
  useLayoutEffect(() => {
    // When the element goes, the note stays where it was being typed.
    anchor.current = node?.getBoundingClientRect() ?? (element ? anchor.current : null)
    if (composer.current) place(composer.current, anchor.current ?? undefined)
  })

  return (
    <>
      {node && <Outline element={node} kind="picked" />}
      <section ref={composer} class="composer surface" aria-label="New flag">
        <div class="subject">
          <p class="clip">
            <span class="strong">{element ? element.component : 'Whole page'}</span>
            <span class="muted">{element?.description ?? pageOf(url)}</span>
          </p>
          {subject.picture && (
            <img alt="The flag's screenshot" src={`data:image/jpeg;base64,${subject.picture}`} />
          )}
        </div>
        {element && !node && <p class="gone">It has left the page. The flag keeps it as it was.</p>}
        <NoteForm
          note={note}
          submitLabel="Send"
          focusKey={subject}
          onChange={(typed) => panelState.set({ note: typed })}
          onSubmit={() => annotator.send()}
          onCancel={() => annotator.stop()}
        />
      </section>
    </>
  )
}
