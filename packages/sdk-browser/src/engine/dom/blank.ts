import { childrenOf, fits, isDevTool } from './tree.js'
import { isTextVisible, isVisible } from './visibility.js'

const DRAWN = 'img, svg, canvas, video, iframe, embed, object, input, textarea, select, button'
/** What Next shows in place of an app that has thrown. */
const CRASH_PAGE = 'html#__next_error__'

export function showsSomething(node: Node): boolean {
  if (node instanceof Text) return isTextVisible(node)
  if (!(node instanceof Element) || isDevTool(node) || fits(node, 'head, script, style')) return false
  return (fits(node, DRAWN) && isVisible(node)) || childrenOf(node).some(showsSomething)
}

/** Whether nothing of the app can be seen. */
export function isBlank(): boolean {
  const root = document.documentElement
  return !root || fits(root, CRASH_PAGE) || location.protocol === 'chrome-error:' || !showsSomething(root)
}
