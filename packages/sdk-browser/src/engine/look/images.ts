// The browser has an image codec and the daemon has none. Nothing here touches the document.
import type { Box, DrivingEngine, Viewport } from '@reticle/core'

function decode(data: string): Promise<ImageBitmap> {
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0))
  return createImageBitmap(new Blob([bytes], { type: 'image/png' }))
}

async function encode(image: ImageBitmap, part: Box, { width, height }: Viewport): Promise<string> {
  const canvas = new OffscreenCanvas(Math.max(1, width), Math.max(1, height))
  const pen = canvas.getContext('2d')
  if (!pen) throw new Error('No canvas is available.')
  pen.imageSmoothingQuality = 'high'
  pen.drawImage(image, part.x, part.y, part.width, part.height, 0, 0, canvas.width, canvas.height)
  const png = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())
  return btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(''))
}

export const shrinkImage: DrivingEngine['shrinkImage'] = async ({ data, side }) => {
  const image = await decode(data)
  const { width, height } = image
  const scale = side / Math.max(width, height)
  const size = { width: Math.floor(width * scale), height: Math.floor(height * scale) }
  return encode(image, { x: 0, y: 0, width, height }, size)
}

export const cropImage: DrivingEngine['cropImage'] = async ({ data, box, shownWidth }) => {
  const image = await decode(data)
  const pixels = (length: number): number => Math.round((length * image.width) / shownWidth)
  const part = { x: pixels(box.x), y: pixels(box.y), width: pixels(box.width), height: pixels(box.height) }
  return encode(image, part, part)
}
