import { animate, bitmapOfPixels, bitmapSection, clip, color, hex } from 'sheen'
import { inWindow, opacity, pictures, pipe, range, roundedRectanglePath } from 'sheen'
import { roundedRectangleSolid, scale, sin, translate } from 'sheen'
import type { Picture } from 'sheen'

// Two frames, side by side.
const art = [
  '.#...#...#.#..',
  '..###....###..',
  '.#####..#####.',
  '##.#.####.#.##',
  '##############',
  '.#.#.#.#.#.#.#',
  '#.....#.#...#.',
]
const side = art.length
const sheet = bitmapOfPixels(
  2 * side,
  side,
  [...art.join('')].flatMap((dot) => [126, 242, 157, dot === '#' ? 255 : 0]),
)

function row(index: number, seconds: number): Picture {
  const frame = Math.floor(2 * seconds + index) % 2
  const sprite = scale(6, 6, bitmapSection({ pos: [frame * side, 0], size: [side, side] }, sheet))
  const troop = pictures(range(7).map((place) => translate(64 * (place - 3), 0, sprite)))
  return pipe(troop, opacity(1 - index / 5), translate(40 * sin(seconds + index), 96 - 64 * index))
}

const scene = (seconds: number): Picture =>
  pictures([
    color(hex('#0b1410'), roundedRectangleSolid(340, 300, 40)),
    clip(roundedRectanglePath(340, 300, 40), pictures(range(4).map((index) => row(index, seconds)))),
  ])

animate(inWindow('Sprites', [400, 400]), hex('#3b3f52'), scene)
