import * as O from 'fp-ts/lib/Option.js'
import type { Picture, Point } from 'sheen'
import { placedShapes, topmostAt } from '../../src/render/inspect/placed.js'

export const shapeAt = (point: Point, picture: Picture, tolerance?: number) =>
  O.fromNullable(topmostAt(point, placedShapes(picture), tolerance))
