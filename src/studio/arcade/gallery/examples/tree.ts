import { animate, blank, color, hex, inWindow, mixColors, pictures } from 'sheen'
import { pipe, polygon, rotate, scale, sin, translate } from 'sheen'
import type { Picture } from 'sheen'

const levels = 9
const length = 92
const bark = hex('#4a2f24')
const blossom = hex('#f06595')
const limb = polygon([
  [-9, 0],
  [-6.5, length],
  [6.5, length],
  [9, 0],
])

/** A limb with two smaller trees on its end. */
function tree(level: number, sway: number): Picture {
  if (level === levels) return blank
  const smaller = scale(0.73, 0.73, tree(level + 1, sway))
  const branch = (degrees: number): Picture => pipe(smaller, rotate(degrees + sway), translate(0, length - 2))
  return pictures([color(mixColors(levels - level, level, bark, blossom), limb), branch(-27), branch(23)])
}

animate(inWindow('Tree', [400, 400]), hex('#fdf3e3'), (seconds) => translate(0, -170, tree(0, 4 * sin(seconds))))
