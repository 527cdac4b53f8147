import { PANEL_TAG } from '@reticle/core/page'
import { collapse } from '../dom/text.js'
import { childrenOf, fits } from '../dom/tree.js'
import { isTextVisible, isVisible } from '../dom/visibility.js'

const DEV_TOOLS = `${PANEL_TAG}, vite-error-overlay, nextjs-portal, #webpack-dev-server-client-overlay`
const DRAWN = 'img, svg, canvas, video, iframe, embed, object, input, textarea, select, button'
/** What Next shows in place of an app that has thrown. */
const CRASH_PAGE = 'html#__next_error__'

function showsSomething(node: Node): boolean {
  if (node instanceof Text) return isTextVisible(node)
  if (!(node instanceof Element) || fits(node, `${DEV_TOOLS}, head, script, style`)) return false
  return (fits(node, DRAWN) && isVisible(node)) || childrenOf(node).some(showsSomething)
}

/** Whether nothing of the app can be seen. */
export function isBlank(): boolean {
  const root = document.documentElement
  return !root || fits(root, CRASH_PAGE) || location.protocol === 'chrome-error:' || !showsSomething(root)
}

/** What a dev server says when it has covered the app with an error. */
export function overlayText(): string | undefined {
  const vite = document.querySelector('vite-error-overlay')?.shadowRoot?.querySelector('.message')
  if (vite) return collapse(vite.textContent ?? '').slice(0, 500)
  return document.querySelector('#webpack-dev-server-client-overlay') ? "webpack's error overlay" : undefined
}
