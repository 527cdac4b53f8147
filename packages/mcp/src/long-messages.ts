// The SDK's transport parses a message of any length that fits its buffer, and reads no more after one that does not.
import { Transform } from 'node:stream'
import { LIMITS, parseJson } from '@reticle/core'

const NEWLINE = 0x0a
/** A client may write each character that is not ASCII as an escape, which the daemon is not sent. */
const LONGEST_LINE = 2 * LIMITS.controlMessageBytes
const EDGE_BYTES = 512

// All members of a request but `params` are short, so they stand at one of its two ends.
const MEMBER = String.raw`\s*"\w+"\s*:\s*(?:"(?:[^"\\]|\\.)*"|-?\d+)\s*`
const LEADING = new RegExp(String.raw`^\s*\{((?:${MEMBER},)*)`)
const TRAILING = new RegExp(String.raw`((?:,${MEMBER})*)\}\s*$`)

export interface LongMessage {
  bytes: number
  id?: unknown
  method?: unknown
}

function membersAt(start: Buffer, end: Buffer): object {
  const leading = LEADING.exec(start.toString())?.[1] ?? ''
  const trailing = TRAILING.exec(end.toString())?.[1] ?? ''
  return parseJson(`{${leading}"params":null${trailing}}`) ?? {}
}

/** Passes on whole lines. One that is too long is neither kept nor parsed, and is reported once it has ended. */
export function withoutLongMessages(onLong: (message: LongMessage) => void): Transform {
  let pieces: Buffer[] = []
  let bytes = 0
  let start: Buffer | undefined

  function take(piece: Buffer): void {
    pieces.push(piece)
    bytes += piece.length
    if (bytes <= LONGEST_LINE) return
    start ??= Buffer.concat(pieces, EDGE_BYTES)
    pieces = [Buffer.concat(pieces).subarray(-EDGE_BYTES)]
  }

  return new Transform({
    // Keeps lines apart, so that several together never fill the transport's buffer.
    readableObjectMode: true,
    transform(chunk: Buffer, _encoding, done): void {
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
        take(chunk.subarray(0, end + 1))
        chunk = chunk.subarray(end + 1)
        if (start) onLong({ ...membersAt(start, Buffer.concat(pieces)), bytes })
        else this.push(Buffer.concat(pieces))
        pieces = []
        bytes = 0
        start = undefined
      }
      take(chunk)
      done()
    },
  })
}
