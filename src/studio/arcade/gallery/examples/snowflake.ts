import { color, display, hex, inWindow, line, pictures, pipe, rotate, scale, translate } from 'sheen'
import type { Picture } from 'sheen'

const side = 300
const height = (side * Math.sqrt(3)) / 2

/** A line along the x axis whose middle third is folded up, and so on inside each piece. */
function edge(depth: number): Picture {
  if (depth === 0)
    return line([
      [0, 0],
      [side, 0],
    ])
  const third = scale(1 / 3, 1 / 3, edge(depth - 1))
  return pictures([
    third,
    pipe(third, rotate(-60), translate(side / 3, 0)),
    pipe(third, rotate(60), translate(side / 2, height / 3)),
    pipe(third, translate((2 * side) / 3, 0)),
  ])
}

const top = translate(-side / 2, height / 3, edge(4))
const flake = pictures([0, 120, 240].map((degrees) => rotate(degrees, top)))
const nested = pictures([1, 0.55, 0.3].map((size, ring) => pipe(flake, scale(size, size), rotate(30 * ring))))

display(inWindow('Snowflake', [400, 400]), hex('#10264a'), color(hex('#d6ecff'), nested))
