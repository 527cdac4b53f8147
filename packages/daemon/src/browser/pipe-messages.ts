// Cuts the browser's pipe into messages, none of which is ever held or parsed whole if it is too long.

const END_OF_MESSAGE = 0
const QUOTE = 0x22
const BACKSLASH = 0x5c
const ELLIPSIS = Buffer.from('…')
const ESCAPE_BEGUN = /\\+(u[\da-f]{0,3})?$/i

/** Far more than a log keeps of any text. */
export const KEPT_OF_A_STRING = 64 * 1024
/** Once this much of a message is kept, its other strings keep only what an id needs. */
const KEPT_OF_A_MESSAGE = 1024 * 1024
const KEPT_OF_AN_ID = 100

/** Takes JSON text in pieces, and keeps it valid while it keeps only the start of each long string. */
class Shortener {
  readonly #kept: Buffer[] = []
  #keptBytes = 0
  /** The pieces of the string that is being read, up to what may be kept of it. */
  #string?: Buffer[]
  #room = 0
  #isEscaped = false

  push(piece: Buffer): void {
    for (let start = 0; start < piece.length;) {
      const quote = this.#string ? this.#closingQuote(piece, start) : piece.indexOf(QUOTE, start)
      const part = piece.subarray(start, quote < 0 ? piece.length : quote)
      if (!this.#string) this.#keep(Buffer.from(part))
      else {
        if (this.#room > 0) this.#string.push(Buffer.from(part.subarray(0, this.#room)))
        this.#room -= part.length
      }
      if (quote < 0) return
      this.#passQuote()
      start = quote + 1
    }
  }

  end(): Buffer {
    return Buffer.concat(this.#kept)
  }

  #closingQuote(piece: Buffer, start: number): number {
    const from = start + Number(this.#isEscaped)
    const isEscaped = (at: number): boolean => {
      let first = at
      while (first > from && piece[first - 1] === BACKSLASH) first--
      return (at - first) % 2 === 1
    }
    let quote = piece.indexOf(QUOTE, from)
    while (quote >= 0 && isEscaped(quote)) quote = piece.indexOf(QUOTE, quote + 1)
    this.#isEscaped = quote < 0 && isEscaped(piece.length)
    return quote
  }

  #passQuote(): void {
    if (this.#string) {
      const text = Buffer.concat(this.#string)
      if (this.#room >= 0) this.#keep(text)
      else this.#keep(Buffer.concat([withoutBrokenEscape(text), ELLIPSIS]))
    }
    this.#keep(Buffer.of(QUOTE))
    this.#string = this.#string ? undefined : []
    this.#room = this.#keptBytes < KEPT_OF_A_MESSAGE ? KEPT_OF_A_STRING : KEPT_OF_AN_ID
  }

  #keep(bytes: Buffer): void {
    this.#kept.push(bytes)
    this.#keptBytes += bytes.length
  }
}

function withoutBrokenEscape(text: Buffer): Buffer {
  const tail = text.toString('latin1', Math.max(0, text.length - 5))
  let end = text.length - (ESCAPE_BEGUN.exec(tail)?.[0].length ?? 0)
  while (end < text.length && text[end - 1] === BACKSLASH) end--
  return text.subarray(0, end)
}

export interface PipeMessage {
  json: Buffer
  /** As the browser sent it. */
  bytes: number
  /** Its long strings end early, in an ellipsis. */
  isShortened: boolean
}

/** Returns what takes the pipe's chunks. `longest` is told how a message begins, and says how much of it to keep whole. */
export function readMessages(
  longest: (start: Buffer) => number,
  onMessage: (message: PipeMessage) => void,
): (chunk: Buffer) => void {
  let pieces: Buffer[] = []
  let bytes = 0
  let limit: number | undefined
  let shortener: Shortener | undefined

  function take(piece: Buffer): void {
    bytes += piece.length
    pieces.push(piece)
    if (bytes <= KEPT_OF_A_STRING) return
    limit ??= longest(Buffer.concat(pieces, KEPT_OF_AN_ID))
    if (bytes <= limit) return
    shortener ??= new Shortener()
    for (const each of pieces.splice(0)) shortener.push(each)
  }

  return (chunk) => {
    for (let start = 0; start < chunk.length;) {
      const end = chunk.indexOf(END_OF_MESSAGE, start)
      take(chunk.subarray(start, end < 0 ? chunk.length : end))
      if (end < 0) return
      const json = shortener?.end() ?? (pieces.length === 1 && pieces[0] ? pieces[0] : Buffer.concat(pieces))
      const message = { json, bytes, isShortened: shortener !== undefined }
      pieces = []
      bytes = 0
      limit = shortener = undefined
      onMessage(message)
      start = end + 1
    }
  }
}
