import type { DrivingEngine } from '@reticle/core'

/** The browser has an image codec and the daemon has none. Nothing here touches the document. */
export const shrinkImage: DrivingEngine['shrinkImage'] = async ({ data, side }) => {
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0))
  const image = await createImageBitmap(new Blob([bytes], { type: 'image/png' }))
  const scale = side / Math.max(image.width, image.height)
  const scaled = (length: number): number => Math.max(1, Math.floor(length * scale))
  const canvas = new OffscreenCanvas(scaled(image.width), scaled(image.height))
  const pen = canvas.getContext('2d')
  if (!pen) throw new Error('No canvas is available.')
  pen.imageSmoothingQuality = 'high'
  pen.drawImage(image, 0, 0, canvas.width, canvas.height)
  const png = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())
  return btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(''))
}
