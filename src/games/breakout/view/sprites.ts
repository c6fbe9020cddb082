// The bitmaps, painted pixel by pixel. A bitmap is never smoothed, so round edges are left to shapes.

import { bitmap, bitmapOfPixels, hex, lazy, mixColors, range, scale, white, withAlpha } from 'sheen'
import type { Color, Picture } from 'sheen'
import type { Brick } from '../rules/field.js'
import { lit } from './palette.js'

const clear = hex('#0000')

function sprite(width: number, height: number, paint: (x: number, y: number) => Color): Picture {
  const pixels = range(width * height).map((at) => paint(at % width, Math.floor(at / width)))
  const bytes = pixels.flatMap(({ r, g, b, a }) => [255 * r, 255 * g, 255 * b, 255 * a])
  return bitmap(bitmapOfPixels(width, height, bytes))
}

/** A square one unit wide, which fades from one colour at the top to another at the bottom. */
export function fadeSprite(top: Color, bottom: Color): Picture {
  const steps = 100
  return scale(
    1,
    1 / steps,
    sprite(1, steps, (_x, y) => mixColors(steps - y, y, top, bottom)),
  )
}

/** What lies over a brick's colour: stripes on steel, grain on stone, and a gloss on the rest. */
export const surfaceSprite = lazy((look: Brick['look']): Picture => {
  const width = 50
  const height = 20
  return sprite(width, height, (x, y) => {
    if (look === 'steel') return (x + y) % 12 < 5 ? hex('#08081a40') : hex('#ffffff20')
    if (look === 'stone') return (7 * (x >> 1) + 3 * (y >> 1) * (y >> 1)) % 11 === 0 ? hex('#08081a24') : clear
    return withAlpha(Math.max(0, 0.42 - (0.55 * y) / height - (0.14 * x) / width), white)
  })
})

/** A sprite from rows of text: `#` is the colour, `o` its highlight, `x` its shade and `.` nothing. */
function pixelArt(paint: Color, rows: readonly string[]): Picture {
  const inks: { readonly [mark: string]: Color } = { '#': paint, o: lit(0.7, paint), x: lit(-0.45, paint) }
  return sprite(rows[0]!.length, rows.length, (x, y) => inks[rows[y]![x]!] ?? clear)
}

export const heartSprite = lazy((paint: Color): Picture =>
  // prettier-ignore
  pixelArt(paint, [
    '..###...###..',
    '.#####.#####.',
    '##oo#########',
    '#oo##########',
    '#o##########x',
    '############x',
    '.##########x.',
    '..########x..',
    '...######x...',
    '....####x....',
    '.....##x.....',
    '......x......',
  ]),
)
