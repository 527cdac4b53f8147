import type { Step, TabControls } from '@reticle/core'
import { pageBridge } from '../page/bridge.js'
import { report } from '../page/feed.js'
import { insertText, press } from './keys.js'
import { go, loaded } from './navigation.js'
import { NeedsLease } from '../engine/dom/refusals.js'
import { click, wheel } from './pointer.js'

/**
 * Synthetic input for a person's tab. Not @testing-library/user-event, which is made for simulated DOMs: it redefines
 * `value` and the selection on the app's fields for good, and writes text itself where editors need the browser to.
 */
export const tabControls: TabControls = {
  click: (input) =>
    answeringDialogs(input.dialog, () => {
      const element = pageBridge().engine?.element({ node: input.node })
      if (!(element instanceof Element))
        throw new NeedsLease('The element left the page as it was about to be clicked.')
      return click(element, input)
    }),
  insertText: ({ text, dialog }) => answeringDialogs(dialog, () => insertText(text)),
  press: ({ keys, dialog }) => answeringDialogs(dialog, () => press(keys)),
  wheel: ({ at, by, dialog }) => answeringDialogs(dialog, () => wheel(at, by)),
  go,
  loaded,
  cookies: async () => document.cookie,
}

const NATIVE_NAMES = ['alert', 'confirm', 'prompt', 'open'] as const

/**
 * Answers dialogs for as long as an agent's input is being handled, since an open one would stop the page.
 * One that the app opens later is the person's to answer. Returns what the agent should be warned of.
 */
async function answeringDialogs(answer: Step['dialog'], input: () => unknown): Promise<string[]> {
  const natives = Object.fromEntries(NATIVE_NAMES.map((name) => [name, window[name]]))
  const { open } = window
  const accepts = answer !== undefined && answer !== 'dismiss'
  const warnings: string[] = []
  const note = (kind: string, message: unknown): void =>
    report({
      type: 'dialog',
      kind,
      message: String(message ?? ''),
      answer: accepts ? 'accepted' : 'dismissed',
    })

  window.alert = (message) => note('alert', message)
  window.confirm = (message) => (note('confirm', message), accepts)
  window.prompt = (message, suggestion = '') => {
    note('prompt', message)
    return typeof answer === 'object' ? answer.text : accepts ? suggestion : null
  }
  window.open = (...args) => {
    warnings.push(
      "The app tried to open a window, which a person's tab may block and cannot drive. Use a lease.",
    )
    return open.apply(window, args)
  }
  try {
    await input()
  } finally {
    Object.assign(window, natives)
  }
  return warnings
}
