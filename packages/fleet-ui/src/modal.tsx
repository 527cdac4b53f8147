import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

interface Props {
  label: string
  class: string
  role?: 'alertdialog'
  onClose(): void
  children: ComponentChildren
}

/** The browser keeps the focus inside it, and gives it back afterwards. */
export function Modal({ label, class: name, role, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => dialog.current?.showModal(), [])
  return (
    <dialog ref={dialog} class={name} role={role} aria-label={label} closedby="any" onClose={onClose}>
      {children}
    </dialog>
  )
}
