// Tiled places an object by one corner, turns it round that corner, and has y down. A game wants its centre, with y up.

import { range } from '../core/geometry/numbers.js'
import { pointAdd, pointSub, type Path, type Point } from '../core/geometry/point.js'
import { degToRad } from '../core/geometry/trigonometry.js'
import { rotateV } from '../core/geometry/vector.js'
import { rectanglePath } from '../core/picture/shapes.js'
import type { MapObject, Outline } from '../kit/maps/tile-map.js'
import type { RawObject } from './format.js'

type Place = Pick<MapObject, 'at' | 'size' | 'corners'>

/** `origin` is where Tiled's (0, 0) lies. `alignment` names the point of the object's box that its x and y give. */
export function placeOf(object: RawObject, origin: Point, alignment = 'topleft'): Place {
  const { x = 0, y = 0, rotation = 0 } = object
  const path = object.polygon ?? object.polyline
  const { at, size, corners } = path?.length ? uprightPath(path) : uprightBox(object, alignment)
  const place = { at: pointAdd([origin[0] + x, origin[1] - y], turned(rotation, at)), size }
  const outline = corners ?? (rotation % 180 === 0 || object.point ? undefined : rectanglePath(...size))
  return outline ? { ...place, corners: outline.map((corner) => turned(rotation, corner)) } : place
}

/** A shape from Tiled's collision editor. */
export function outlineOf(object: RawObject, origin: Point): Outline {
  const { at, size, corners = rectanglePath(...size) } = placeOf(object, origin)
  return { corners: corners.map((corner) => pointAdd(at, corner)), isClosed: !object.polyline }
}

function uprightPath(path: NonNullable<RawObject['polygon']>): Place {
  function span(values: readonly number[]): readonly [middle: number, length: number] {
    const [least, most] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))]
    return [(least + most) / 2, most - least]
  }
  const [[x, width], [y, height]] = [span(path.map((point) => point.x)), span(path.map((point) => -point.y))]
  return { at: [x, y], size: [width, height], corners: path.map((point) => pointSub([point.x, -point.y], [x, y])) }
}

function uprightBox({ width = 0, height = 0, point, ellipse, capsule }: RawObject, alignment: string): Place {
  if (point) return { at: [0, 0], size: [0, 0] }
  const x = alignment.endsWith('left') ? width / 2 : alignment.endsWith('right') ? -width / 2 : 0
  const y = alignment.startsWith('top') ? -height / 2 : alignment.startsWith('bottom') ? height / 2 : 0
  const box: Place = { at: [x, y], size: [width, height] }
  const least = Math.min(width, height)
  return ellipse || capsule ? { ...box, corners: rounded(box.size, ellipse ? box.size : [least, least]) } : box
}

const sidesInQuarter = 6

/** A centred box whose corners are the quarters of an ellipse. */
const rounded = ([width, height]: Point, ellipse: Point): Path =>
  range(4).flatMap((quarter) =>
    range(sidesInQuarter + 1).map((step): Point => {
      const [x, y] = turned(90 * (quarter + step / sidesInQuarter), [0, 1])
      const [right, up] = [quarter < 2 ? 1 : -1, quarter % 3 === 0 ? 1 : -1]
      return [(right * (width - ellipse[0]) + x * ellipse[0]) / 2, (up * (height - ellipse[1]) + y * ellipse[1]) / 2]
    }),
  )

/** Turns clockwise. Quarter turns are exact, so that a turned wall still meets its neighbours. */
function turned(degrees: number, [x, y]: Point): Point {
  const quarters: Path = [[x, y], [y, -x], [-x, -y], [-y, x]] // prettier-ignore
  return quarters[(((degrees / 90) % 4) + 4) % 4] ?? rotateV(degToRad(-degrees), [x, y])
}
