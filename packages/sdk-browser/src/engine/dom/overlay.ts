import { collapse, shorten } from './text.js'
import { fits } from './tree.js'
import { isVisible } from './visibility.js'

/** Each dev server's error overlay, and the parts of it that hold the message. */
const OVERLAYS = {
  // Astro's overlay takes the place of Vite's, under the same tag.
  'vite-error-overlay': '.message, #message-content',
  'nextjs-portal': '#nextjs__container_errors_desc, [data-nextjs-terminal]',
  'rsbuild-error-overlay': '.content',
  'iframe[id$=-dev-server-client-overlay]': '[id$=-dev-server-client-overlay-div] > div:last-child',
  'iframe#react-refresh-overlay': 'body',
}
/** Next also lists what an app that still runs has logged. */
const NOT_A_CRASH = /Console|Recoverable/

function messageIn(overlay: Element, parts: string): string | undefined {
  const inside = overlay instanceof HTMLIFrameElement ? overlay.contentDocument : overlay.shadowRoot
  if (NOT_A_CRASH.test(inside?.querySelector('#nextjs__container_errors_label')?.textContent ?? '')) return
  const message = inside?.querySelector(parts)
  if (message?.checkVisibility()) return shorten(collapse((message as HTMLElement).innerText), 500)
  return overlay instanceof HTMLIFrameElement && isVisible(overlay) ? 'an error overlay' : undefined
}

/** What a dev server says when it has covered the app with an error. */
export function overlayText(): string | undefined {
  for (const overlay of document.querySelectorAll(Object.keys(OVERLAYS).join())) {
    const [, parts = ''] = Object.entries(OVERLAYS).find(([selector]) => fits(overlay, selector)) ?? []
    const message = messageIn(overlay, parts)
    if (message) return message
  }
  return undefined
}
