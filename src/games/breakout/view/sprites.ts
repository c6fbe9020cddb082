// The bitmaps, painted pixel by pixel. Each is drawn at twice its size.

import { bitmap, bitmapOfPixels, hex, lazy, mixColors, range, scale, withAlpha, type Color, type Picture } from 'sheen'
import { brickSize, paddle, type Brick } from '../rules/field.js'

const zoom = 2

const clear = hex('#0000')

function sprite(width: number, height: number, paint: (x: number, y: number) => Color): Picture {
  const pixels = range(width * height).map((at) => paint(at % width, Math.floor(at / width)))
  const bytes = pixels.flatMap(({ r, g, b, a }) => [255 * r, 255 * g, 255 * b, 255 * a])
  return scale(zoom, zoom, bitmap(bitmapOfPixels(width, height, bytes)))
}

/** Lighter for an amount above 0, and darker below. */
const lit = (amount: number, paint: Color): Color =>
  mixColors(1 - Math.abs(amount), Math.abs(amount), paint, hex(amount > 0 ? '#fff' : '#08081a'))

/** A sprite from rows of text: `#` is the colour, `o` its highlight, `x` its shade and `.` nothing. */
function pixelArt(paint: Color, rows: readonly string[]): Picture {
  const inks: { readonly [mark: string]: Color } = { '#': paint, o: lit(0.7, paint), x: lit(-0.45, paint) }
  return sprite(rows[0]!.length, rows.length, (x, y) => inks[rows[y]![x]!] ?? clear)
}

/** A block that is lit from the top left, with its corners knocked off. */
function bevelled(width: number, height: number, paint: (x: number, y: number) => Color): Picture {
  return sprite(width, height, (x, y) => {
    const side = x === 0 || x === width - 1
    const end = y === 0 || y === height - 1
    if (side && end) return withAlpha(0, paint(x, y))
    if (y === height - 1 || x === width - 1) return lit(-0.5, paint(x, y))
    return lit(side || end ? 0.35 : 0.1 - (0.3 * y) / height, paint(x, y))
  })
}

export const brickColors: { readonly [look in Brick['look']]: Color } = {
  red: hex('#ee5a5f'),
  orange: hex('#f7893b'),
  yellow: hex('#f5bd2e'),
  green: hex('#35b877'),
  blue: hex('#3f7bf4'),
  purple: hex('#a672ee'),
  stone: hex('#c2a583'),
  steel: hex('#7c879c'),
}

/** Stone shows a stud for each hit that it can still take, and steel is striped. */
export const brickSprite = lazy((look: Brick['look'], strength: number): Picture => {
  const width = brickSize.width / zoom
  const height = brickSize.height / zoom
  const studs = range(strength).map((stud) => (width - 1) / 2 + 6 * stud - 3 * (strength - 1))
  return bevelled(width, height, (x, y) => {
    if (look === 'steel' && (x + y) % 6 < 2) return lit(-0.4, brickColors.steel)
    const onStud = look === 'stone' && Math.abs(y - 7) <= 1 && studs.some((stud) => Math.abs(x - stud) <= 1)
    return onStud ? lit(-0.8, brickColors.stone) : brickColors[look]
  })
})

/** Red in the middle and green at the ends, as in the original. */
export const paddleSprite = lazy((): Picture => {
  const width = (2 * paddle.halfWidth) / zoom
  const inMiddle = (x: number): boolean => x >= width / 4 && x < (3 * width) / 4
  return bevelled(width, paddle.thickness / zoom, (x) => (inMiddle(x) ? brickColors.red : brickColors.green))
})

export const ballSprite = lazy((paint: Color): Picture =>
  // prettier-ignore
  pixelArt(paint, [
    '..#####..',
    '.#oo####.',
    '#oo######',
    '#o#######',
    '########x',
    '########x',
    '#######xx',
    '.####xxx.',
    '..xxxxx..',
  ]),
)

export const heartSprite = lazy((paint: Color): Picture =>
  // prettier-ignore
  pixelArt(paint, [
    '.###.###.',
    '#oo######',
    '#o######x',
    '########x',
    '.######x.',
    '..####x..',
    '...##x...',
    '....x....',
  ]),
)
