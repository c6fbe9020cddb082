import { inWindow, playField, pointScale, rgb } from 'sheen'
import type { Color, GameEvent, Point } from 'sheen'

const maxTurns = 60

/** How soon a point flies away when it is squared and shifted again and again: from 0 to 1 for never. */
function staying([shiftX, shiftY]: Point, point: Point): number {
  let [x, y] = pointScale(1.5, point)
  let turns = 0
  for (; turns < maxTurns && x * x + y * y < 4; turns++) {
    const nextX = x * x - y * y + shiftX
    y = 2 * x * y + shiftY
    x = nextX
  }
  return turns / maxTurns
}

function paint(shift: Point, point: Point): Color {
  const heat = staying(shift, point)
  return rgb(2 * heat, 1.2 * heat * heat, 0.15 + Math.sqrt(heat) * (1 - heat))
}

const handle = (event: GameEvent, shift: Point): Point =>
  event.kind === 'motion' || event.kind === 'button' ? pointScale(1 / 200, event.at) : shift

playField<Point>(inWindow('Julia', [400, 400]), [1, 1], 0, [-0.79, 0.16], paint, handle, (_seconds, shift) => shift)
