/** How boxes were scrolled, for putting them back. */
export class ScrollPositions {
  readonly #positions = new Map<Element, ScrollToOptions>()

  /** Only the first note of a box counts. */
  note(boxes: Iterable<Element>): void {
    for (const box of boxes) {
      if (!this.#positions.has(box)) this.#positions.set(box, { left: box.scrollLeft, top: box.scrollTop })
    }
  }

  restore(): void {
    for (const [box, { left, top }] of this.#positions) {
      if (box.scrollLeft !== left || box.scrollTop !== top) box.scrollTo({ left, top, behavior: 'instant' })
    }
  }
}
