import type { Step } from '@reticle/core'
import type { Dialog, Page } from 'playwright-core'
import { forgetDialog } from '../../browser/playwright-internals.js'
import type { EventLog } from '../../session/event-log.js'

/** Answers every dialog at once, since an open one stops the page, and records it. */
export class Dialogs {
  answer: Step['dialog']
  /** Called when the page has asked whether to leave, and was told to stay. */
  onStay?: () => void

  constructor(page: Page, events: EventLog) {
    page.on('dialog', (dialog) => this.#answer(dialog, events))
  }

  #answer(dialog: Dialog, events: EventLog): void {
    const accepts = this.answer !== undefined && this.answer !== 'dismiss'
    const text = typeof this.answer === 'object' ? this.answer.text : dialog.defaultValue()
    const kind = dialog.type()
    events.add({
      type: 'dialog',
      kind,
      message: dialog.message(),
      answer: accepts ? 'accepted' : 'dismissed',
    })
    if (kind === 'beforeunload' && !accepts) this.onStay?.()
    // It fails only when the tab has gone, and the dialog with it.
    void (accepts ? dialog.accept(text) : dialog.dismiss()).catch(() => {}).then(() => forgetDialog(dialog))
  }
}
