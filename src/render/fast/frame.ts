import type { Color } from '../../core/picture/color.js'
import type { Picture } from '../../core/picture/picture.js'
import type { Context, Host } from '../host.js'
import type { Pen } from '../pen.js'
import type { Box } from './box.js'
import type { Culler } from './culling.js'
import type { Extents } from './extent.js'

/** All that stays the same from frame to frame. When any of it changes, the painters start again with a new one. */
export type Setting = {
  readonly context: Context
  /** The whole canvas. */
  readonly box: Box
  readonly root: Pen
  readonly hairline: number
  /** How many pixels hairlines, soft edges and closed seams may stray outside a shape's extent. */
  readonly margin: number
  readonly host: Host
  readonly extents: Extents
  readonly culler: Culler
}

/** One way to put a picture on the canvas. The background of a repair is the same as the last frame's. */
export type Painter = {
  /** Paints a whole frame. Gives how many pixels round a change a repair of it must paint, or Infinity to allow none. */
  paint(picture: Picture, background: Color): number
  /** Turns the last frame, `before`, into this one by painting less. False means that it must be painted whole. */
  repair(before: Picture, picture: Picture, background: Color, reach: number): boolean
}
