type Rgba = [red: number, green: number, blue: number, alpha: number]

export const OPAQUE = 255
const MOST_REMEMBERED = 500

/** Emptied when full: a page has few colours, so an LRU cache would add only its weight. */
const parsed = new Map<string, Rgba>()
let canvas: OffscreenCanvasRenderingContext2D | null | undefined

/** A computed colour may be in any colour space, so the browser is asked to paint what is not plain RGB. */
export function rgbaOf(colour: string): Rgba {
  const plain = /^rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)$/.exec(colour)
  if (plain) return [Number(plain[1]), Number(plain[2]), Number(plain[3]), Number(plain[4] ?? 1) * OPAQUE]
  const known = parsed.get(colour)
  if (known) return known
  canvas ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
  if (!canvas) return [0, 0, 0, 0]
  canvas.clearRect(0, 0, 1, 1)
  canvas.fillStyle = colour
  canvas.fillRect(0, 0, 1, 1)
  const rgba = [...canvas.getImageData(0, 0, 1, 1).data] as Rgba
  if (parsed.size >= MOST_REMEMBERED) parsed.clear()
  parsed.set(colour, rgba)
  return rgba
}
