import { animateField, inWindow, magV, pointSub, rgb, sin } from 'sheen'
import type { Color, Point } from 'sheen'

const wavesPerUnit = 24

/** The height, from -1 to 1, of the rings that spread from a drip. */
const rings = (drip: Point, seconds: number, point: Point): number =>
  sin(wavesPerUnit * magV(pointSub(point, drip)) - 4 * seconds)

function water(seconds: number, point: Point): Color {
  const height = (rings([-0.4, 0.2], seconds, point) + rings([0.4, -0.2], seconds, point)) / 2
  return rgb(0.15 + 0.25 * height, 0.5 + 0.35 * height, 0.75 + 0.25 * height)
}

animateField(inWindow('Ripples', [400, 400]), [2, 2], water)
