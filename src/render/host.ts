import type { Bitmap, TextStyle } from '../core/picture/picture.js'

export type Context = CanvasRenderingContext2D

/** What painting needs from a page or from Node. */
export type Host = {
  createContext(width: number, height: number, settings?: CanvasRenderingContext2DSettings): Context
  imageDataOf(bitmap: Bitmap): ImageData
  /** The image at an address, if it is ready. `pixelsAcross` is given where any resolution of it will do. */
  imageAt(url: string, pixelsAcross?: number): CanvasImageSource | undefined
  /** A text style as a CSS font. */
  fontOf(style: TextStyle): string
}
