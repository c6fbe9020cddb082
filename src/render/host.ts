import type { Bitmap, TextStyle } from '../core/picture/picture.js'

export type Context = CanvasRenderingContext2D

/** What painting needs from a page or from Node. */
export type Host = {
  createContext(width: number, height: number, settings?: CanvasRenderingContext2DSettings): Context
  imageDataOf(bitmap: Bitmap): ImageData
  /** The image at an address, if it is ready. */
  imageAt(url: string): CanvasImageSource | undefined
  /** A text style as a CSS font. */
  fontOf(style: TextStyle): string
}
