import { traced } from '../errors/trace.js'
import type { Color } from './color.js'
import type { Path, Point } from '../geometry/point.js'

/** What to draw: a tree of plain data that can be printed, compared and drawn by any host. */
export type Picture = Shape | Wrapper | { readonly kind: 'pictures'; readonly pictures: readonly Picture[] }

/** A leaf of the tree. Arcs run counter-clockwise, in degrees from +x. */
export type Shape =
  | { readonly kind: 'blank' }
  | { readonly kind: 'polygon'; readonly path: Path }
  | { readonly kind: 'line'; readonly path: Path }
  | { readonly kind: 'rectangle'; readonly width: number; readonly height: number }
  | { readonly kind: 'roundedRectangle'; readonly width: number; readonly height: number; readonly radius: number }
  | { readonly kind: 'circle'; readonly radius: number }
  | { readonly kind: 'thickCircle'; readonly radius: number; readonly thickness: number }
  | { readonly kind: 'arc'; readonly from: number; readonly to: number; readonly radius: number }
  | {
      readonly kind: 'thickArc'
      readonly from: number
      readonly to: number
      readonly radius: number
      readonly thickness: number
    }
  | { readonly kind: 'text'; readonly text: string; readonly style: TextStyle }
  | { readonly kind: 'bitmap'; readonly bitmap: Bitmap }
  | { readonly kind: 'bitmapSection'; readonly section: Rectangle; readonly bitmap: Bitmap }
  | {
      readonly kind: 'image'
      readonly url: string
      readonly size: Point
      readonly smooth: boolean
      readonly section?: Rectangle
    }

/** A node that changes how the one picture inside it is drawn. */
export type Wrapper =
  | { readonly kind: 'color'; readonly color: Color; readonly picture: Picture }
  | {
      readonly kind: 'gradient'
      /** A radial gradient spreads in rings round `from`, and the last ring passes through `to`. */
      readonly radial: boolean
      readonly from: Point
      readonly to: Point
      readonly colors: readonly Color[]
      readonly picture: Picture
    }
  | { readonly kind: 'translate'; readonly x: number; readonly y: number; readonly picture: Picture }
  | { readonly kind: 'rotate'; readonly degrees: number; readonly picture: Picture }
  | { readonly kind: 'scale'; readonly x: number; readonly y: number; readonly picture: Picture }
  | { readonly kind: 'lineWidth'; readonly width: number; readonly picture: Picture }
  | { readonly kind: 'opacity'; readonly opacity: number; readonly picture: Picture }
  | { readonly kind: 'clip'; readonly path: Path; readonly picture: Picture }

/** How text is set. Every field may be left out. */
export type TextStyle = {
  /** The height of capital letters and digits; 100 by default. */
  readonly size?: number
  /** Which part of each line is at x = 0; `left` by default. */
  readonly align?: 'left' | 'center' | 'right'
  /**
   * What lies at y = 0: the first line's `baseline` (the default), the `top` of its capitals, the last line's baseline
   * (`bottom`), or the `middle` between top and bottom.
   */
  readonly anchor?: 'baseline' | 'top' | 'middle' | 'bottom'
  readonly bold?: boolean
  readonly italic?: boolean
  /**
   * A font family that the host knows, such as `Georgia` or `monospace`, or the address of a WOFF2, WOFF, TTF or OTF
   * file. The default is a plain sans-serif.
   */
  readonly font?: string
}

/** A block of pixels: four bytes each (red, green, blue, alpha), top row first. Never change the bytes. */
export type Bitmap = { readonly width: number; readonly height: number; readonly rgba: Uint8ClampedArray }

/** A part of a bitmap or an image file, in pixels from its top left. */
export type Rectangle = { readonly pos: Point; readonly size: Point }

/** A picture of nothing. */
export const blank: Picture = { kind: 'blank' }

/**
 * Several pictures as one. Later ones paint over earlier ones.
 * @example pictures([color(azure, circleSolid(40)), color(white, rectangleSolid(50, 12))])
 */
export const pictures = (parts: readonly Picture[]): Picture => traced({ kind: 'pictures', pictures: parts })
