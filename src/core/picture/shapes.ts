import { traced } from '../errors/trace.js'
import { pictures, type Picture, type Rectangle } from './picture.js'
import type { Path, Point } from '../geometry/point.js'
import { degToRad } from '../geometry/trigonometry.js'
import { mulSV, unitVectorAtAngle } from '../geometry/vector.js'

/**
 * A filled shape with these corners. It may be concave; where it crosses itself, the even-odd rule fills it.
 * @example polygon([[-40, -40], [0, 40], [40, -40], [0, -10]])
 */
export const polygon = (path: Path): Picture => traced({ kind: 'polygon', path })

/**
 * A line through these points. It is one pixel wide at every scale, unless it is inside `lineWidth`.
 * @example line([[-40, -20], [-10, 30], [10, -30], [40, 20]])
 */
export const line = (path: Path): Picture => traced({ kind: 'line', path })

/**
 * A line that returns to its first point.
 * @example lineLoop([[-40, -30], [0, 40], [40, -30]])
 */
export const lineLoop = (path: Path): Picture => line([...path, ...path.slice(0, 1)])

/**
 * The outline of a circle round the origin.
 * @example circle(40)
 */
export const circle = (radius: number): Picture => traced({ kind: 'circle', radius })

/**
 * A ring that reaches half its thickness to each side of the radius.
 * @example thickCircle(30, 16)
 */
export const thickCircle = (radius: number, thickness: number): Picture =>
  traced({ kind: 'thickCircle', radius, thickness })

/**
 * A filled circle.
 * @example circleSolid(40)
 */
export const circleSolid = (radius: number): Picture => thickCircle(radius / 2, radius)

/**
 * Part of a circle's outline, counter-clockwise between two angles in degrees from +x.
 * Equal angles draw nothing; angles a whole number of turns apart draw the whole circle.
 * @example arc(0, 240, 40)
 */
export const arc = (from: number, to: number, radius: number): Picture => traced({ kind: 'arc', from, to, radius })

/**
 * Part of a ring, with angles as for `arc`.
 * @example thickArc(300, 180, 30, 16)
 */
export const thickArc = (from: number, to: number, radius: number, thickness: number): Picture =>
  traced({ kind: 'thickArc', from, to, radius, thickness })

/**
 * A filled slice of a circle, with angles as for `arc`.
 * @example arcSolid(30, 330, 40)
 */
export const arcSolid = (from: number, to: number, radius: number): Picture => thickArc(from, to, radius / 2, radius)

/** The point on a circle round the origin, at degrees counter-clockwise from +x. */
const onCircle = (radius: number, degrees: number): Point => mulSV(radius, unitVectorAtAngle(degToRad(degrees)))

/**
 * The outline of a slice of a circle, with angles as for `arc`.
 * @example sectorWire(30, 330, 40)
 */
export function sectorWire(from: number, to: number, radius: number): Picture {
  const reach = Math.abs(radius)
  return pictures([arc(from, to, reach), line([onCircle(reach, from), [0, 0], onCircle(reach, to)])])
}

/**
 * The corners of a centred rectangle, clockwise from the bottom left.
 * @example rectanglePath(4, 2) // => [[-2, -1], [-2, 1], [2, 1], [2, -1]]
 */
export function rectanglePath(width: number, height: number): Path {
  const x = width / 2
  const y = height / 2
  // prettier-ignore
  return [[-x, -y], [-x, y], [x, y], [x, -y]]
}

/**
 * A filled rectangle, centred on the origin.
 * @example rectangleSolid(80, 50)
 */
export const rectangleSolid = (width: number, height: number): Picture => traced({ kind: 'rectangle', width, height })

/**
 * The outline of a rectangle, centred on the origin.
 * @example rectangleWire(80, 50)
 */
export const rectangleWire = (width: number, height: number): Picture => lineLoop(rectanglePath(width, height))

/**
 * The corners of a rectangle that stands on the x axis.
 * @example rectangleUpperPath(4, 2) // => [[-2, 0], [-2, 2], [2, 2], [2, 0]]
 */
export const rectangleUpperPath = (width: number, height: number): Path =>
  rectanglePath(width, height).map(([x, y]) => [x, y + height / 2])

/**
 * A filled rectangle that stands on the x axis.
 * @example rectangleUpperSolid(30, 45)
 */
export const rectangleUpperSolid = (width: number, height: number): Picture =>
  polygon(rectangleUpperPath(width, height))

/**
 * The outline of a rectangle that stands on the x axis.
 * @example rectangleUpperWire(30, 45)
 */
export const rectangleUpperWire = (width: number, height: number): Picture =>
  lineLoop(rectangleUpperPath(width, height))

/**
 * A filled, centred rectangle with round corners of this radius.
 * @example roundedRectangleSolid(80, 50, 14)
 */
export const roundedRectangleSolid = (width: number, height: number, radius: number): Picture =>
  traced({ kind: 'roundedRectangle', width, height, radius })

/** Points along the edge of a centred rectangle with round corners, for `clip` or `lineLoop`. */
export function roundedRectanglePath(width: number, height: number, radius: number): Path {
  const halfWidth = Math.abs(width) / 2
  const halfHeight = Math.abs(height) / 2
  const corner = Math.min(Math.abs(radius), halfWidth, halfHeight)
  const degreesPerPoint = 5
  return [0, 90, 180, 270].flatMap((start) => {
    const centreX = (start === 0 || start === 270 ? 1 : -1) * (halfWidth - corner)
    const centreY = (start < 180 ? 1 : -1) * (halfHeight - corner)
    return Array.from({ length: 90 / degreesPerPoint + 1 }, (_, index): Point => {
      const [x, y] = onCircle(corner, start + index * degreesPerPoint)
      return [centreX + x, centreY + y]
    })
  })
}

/**
 * The outline of a centred rectangle with round corners.
 * @example roundedRectangleWire(80, 50, 14)
 */
export const roundedRectangleWire = (width: number, height: number, radius: number): Picture =>
  lineLoop(roundedRectanglePath(width, height, radius))

/**
 * A PNG, JPEG or SVG file, centred and stretched to a size. The host loads it, and draws it once it has arrived.
 * With `{ smooth: false }`, pixel art keeps its hard edges. A `section` is the part of the file to show.
 * @example const ship = image('ship.png', [64, 48])
 * @example const coin = image('sheet.png', [32, 32], { smooth: false, section: { pos: [48, 0], size: [16, 16] } })
 */
export const image = (
  url: string,
  size: Point,
  { smooth = true, section }: { readonly smooth?: boolean; readonly section?: Rectangle } = {},
): Picture => traced(section ? { kind: 'image', url, size, smooth, section } : { kind: 'image', url, size, smooth })
