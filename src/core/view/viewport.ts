import type { Picture } from '../picture/picture.js'
import { pointAdd, pointScale, pointSub, type Point } from '../geometry/point.js'
import { degToRad } from '../geometry/trigonometry.js'
import { rotateV } from '../geometry/vector.js'
import { rotate, scale, translate, type Transform } from '../picture/wrappers.js'

/** A way of looking at a picture: move it, then turn it clockwise, then scale it. */
export type ViewPort = { readonly translate: Point; readonly rotate: number; readonly scale: number }

/** The viewport that changes nothing. */
export const viewPortInit: ViewPort = { translate: [0, 0], rotate: 0, scale: 1 }

/** A viewport's `translate`, under Gloss's name. */
export const viewPortTranslate = (viewPort: ViewPort): Point => viewPort.translate

/** A viewport's `rotate`, under Gloss's name. */
export const viewPortRotate = (viewPort: ViewPort): number => viewPort.rotate

/** A viewport's `scale`, under Gloss's name. */
export const viewPortScale = (viewPort: ViewPort): number => viewPort.scale

/**
 * A picture as seen through a viewport.
 * @example applyViewPortToPicture({ translate: [10, 0], rotate: 20, scale: 2 }, rectangleSolid(20, 20))
 */
export function applyViewPortToPicture(viewPort: ViewPort, picture: Picture): Picture
export function applyViewPortToPicture(viewPort: ViewPort): Transform
export function applyViewPortToPicture(viewPort: ViewPort, picture?: Picture): Picture | Transform {
  if (!picture) return (later) => applyViewPortToPicture(viewPort, later)
  return scale(viewPort.scale, viewPort.scale, rotate(viewPort.rotate, translate(...viewPort.translate, picture)))
}

/**
 * Where a point of the picture appears on the screen.
 * @example applyViewPort({ translate: [10, 0], rotate: 0, scale: 2 }, [5, 5]) // => [30, 10]
 */
export const applyViewPort = (viewPort: ViewPort, point: Point): Point =>
  pointScale(viewPort.scale, rotateV(degToRad(-viewPort.rotate), pointAdd(point, viewPort.translate)))

/**
 * Which point of the picture is at a place on the screen, such as a click. At scale 0 it is the point in the centre.
 * @example invertViewPort({ translate: [10, 0], rotate: 0, scale: 2 }, [30, 10]) // => [5, 5]
 */
export function invertViewPort(viewPort: ViewPort, [x, y]: Point): Point {
  const unscaled: Point = viewPort.scale === 0 ? [0, 0] : [x / viewPort.scale, y / viewPort.scale]
  return pointSub(rotateV(degToRad(viewPort.rotate), unscaled), viewPort.translate)
}
