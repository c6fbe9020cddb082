import type { Color } from '../core/picture/color.js'
import type { Picture } from '../core/picture/picture.js'
import type { Point } from '../core/geometry/point.js'

/** How a picture's units map to a canvas's pixels, and how many pixels wide a hairline is. */
export type Resolution = { readonly pixelsPerUnit: number; readonly pixelsPerLine: number }

/** Draws pictures on one canvas, with the origin at its centre. */
export type Renderer = {
  /** Draws one frame, now. The canvas may change size between frames. */
  draw(picture: Picture, background: Color, resolution?: Resolution): void
  /** Stops listening for images and fonts, and frees what was kept between frames. */
  dispose(): void
}

/** How a renderer draws, and what it tells its owner. Every field may be left out. */
export type RendererOptions = {
  /** True draws with WebGL wherever there is any, and false never does. By default, it is used where it is quicker. */
  readonly gpu?: boolean
  /** Hears once about each part that cannot be drawn, such as a shape with NaN in it. The default is `console.warn`. */
  onFault?(sentence: string): void
  /** Called after the last picture was drawn again because something arrived, such as an image or a font. */
  onLoad?(): void
}

/** How to draw a picture as a file. */
export type ImageOptions = {
  /** The width and height in pixels, with the origin at the centre. */
  readonly size: Point
  readonly background: Color
  /** Hears once about each part that cannot be drawn. The default is `console.warn`. */
  onFault?(sentence: string): void
}
