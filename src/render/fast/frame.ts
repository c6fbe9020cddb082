import type { Color } from '../../core/picture/color.js'
import type { Picture } from '../../core/picture/picture.js'
import type { Point } from '../../core/geometry/point.js'
import type { Context, Host } from '../paint-shape.js'
import type { Pen } from '../pen.js'
import type { Box } from './box.js'
import type { Culler } from './culling.js'
import type { Extents } from './extent.js'

/** All that stays the same from frame to frame. When any of it changes, the caches start again with a new one. */
export type Setting = {
  readonly context: Context
  /** The whole canvas. */
  readonly box: Box
  readonly root: Pen
  readonly hairline: number
  /** How many pixels hairlines and soft edges may stray outside a shape's extent. */
  readonly margin: number
  readonly host: Host
  readonly extents: Extents
  readonly culler: Culler
}

/** Paints a frame: all of it, or only the damaged boxes. `slide` says that it is the last frame, moved by whole pixels. */
export type Painter = (picture: Picture, background: Color, damage: readonly Box[] | undefined, slide?: Point) => void
