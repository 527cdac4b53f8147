/**
 * What a page sends as it is left is reported only by its origin's next document. This knows the pages that may have
 * sent something, and whose origin the tab has not been back to.
 */
export class PageExits {
  /** The origin of the current document, if the app there listens for being left. */
  #listening?: string
  readonly #unreported = new Map<string, number>()

  expect(origin: string): void {
    this.#listening = origin
  }

  /** Called when a new document has begun, with its place in the log. */
  left(seq: number): void {
    if (this.#listening !== undefined) this.#unreported.set(this.#listening, seq)
    this.#listening = undefined
  }

  reported(origin: string): void {
    this.#unreported.delete(origin)
  }

  unreportedSince(cursor: number): string | undefined {
    return [...this.#unreported].find(([, seq]) => seq > cursor)?.[0]
  }
}
