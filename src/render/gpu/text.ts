// Letters are painted once by a canvas and then drawn as quads. Text whose letters may join or be pictures, such as
// Arabic or emoji, is painted a line at a time.

import { entryIn } from '../../core/collections.js'
import type { Shape, TextStyle } from '../../core/picture/picture.js'
import {
  firstBaseline,
  fontSize,
  linePitch,
  linesOf,
  textScale,
  withDirection,
} from '../../core/picture/text-layout.js'
import { cssColor } from '../css.js'
import type { Box } from '../fast/box.js'
import type { Host } from '../host.js'
import { wipe } from '../paint.js'
import type { Matrix, Pen } from '../pen.js'
import { snap } from '../snap.js'
import { shareBeforeOrigin } from '../text-align.js'
import type { Device } from './device.js'
import { kinds, kindsPerTexture } from './shaders.js'
import type { Spot } from './textures.js'

type Text = Extract<Shape, { kind: 'text' }>

/** A letter or a line in one font and size. Its origin is `left` and `top` pixels into each of its spots. */
type Piece = {
  readonly text: string
  readonly fill: string
  readonly advance: number
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
  /** One for each quarter of a pixel that it may start at. */
  readonly spots: (Spot | undefined)[]
}

/** A font at one size. A canvas gives dark letters another weight than light ones, so those are apart too. */
type Face = { readonly font: string; readonly zoom: number; readonly fill: string; readonly pieces: Map<string, Piece> }

const steps = 4
const maxFontPixels = 160
const maxLinePixels = 2000
const maxPieces = 20_000

/** Sizes are rounded to these many steps for each doubling. Turned text is resampled anyway, and needs fewer. */
const [uprightSizes, turnedSizes] = [48, 4]

const isSimple = (text: string): boolean => /^[\x20-\x7e\xc0-\u024f]*$/.test(text)

const zoomOf = ({ a, b, c, d }: Pen, style: TextStyle): number =>
  Math.sqrt(Math.max(a * a + b * b, c * c + d * d)) * Math.abs(textScale(style))

export const canDrawText = ({ text, style }: Text, pen: Pen, box: Box): boolean =>
  zoomOf(pen, style) * fontSize <= maxFontPixels &&
  (Math.max(box.maxX - box.minX, box.maxY - box.minY) < maxLinePixels / 2 || isSimple(text))

export function createTextDrawer({ quads, textures }: Device, host: Host): (text: Text, pen: Pen) => void {
  const measurer = wipe(host.createContext(1, 1, { willReadFrequently: true }))
  const faces = new Map<string | undefined, Map<number, Face>>()
  // It starts with fractions, so that an engine lays it out for those once and for all.
  const matrix: Matrix = { a: 0.5, b: 0.5, c: 0.5, d: 0.5, e: 0.5, f: 0.5 }
  let pieceCount = 0

  function faceOf(style: TextStyle, { color }: Pen, zoom: number, sizes: number): Face {
    const size = Math.round(Math.log2(zoom) * sizes) * (uprightSizes / sizes)
    const isLight = color.r + 2 * color.g + color.b > 2
    const key = 8 * size + (style.bold ? 4 : 0) + (style.italic ? 2 : 0) + (isLight ? 1 : 0)
    const family = entryIn(faces, style.font, () => new Map())
    let face = family.get(key)
    if (!face) {
      face = {
        font: host.fontOf(style),
        zoom: 2 ** (size / uprightSizes),
        fill: isLight ? '#fff' : '#000',
        pieces: new Map(),
      }
      family.set(key, face)
    }
    return face
  }

  function pieceOf({ font, zoom, pieces }: Face, key: string, text: string, fill: string): Piece {
    let piece = pieces.get(key)
    if (!piece) {
      measurer.font = font
      const ink = measurer.measureText(text)
      const room = (length: number): number => Math.ceil((length + 1) * zoom) + 2
      const [left, top] = [room(ink.actualBoundingBoxLeft), room(ink.actualBoundingBoxAscent)]
      const [width, height] = [left + room(ink.actualBoundingBoxRight), top + room(ink.actualBoundingBoxDescent)]
      pieces.set(key, (piece = { text, fill, advance: ink.width, left, top, width, height, spots: [] }))
      pieceCount++
    }
    return piece
  }

  function spotOf({ font, zoom }: Face, piece: Piece, step: number): Spot {
    const known = piece.spots[step]
    if (known?.isKept) return known
    const context = wipe(host.createContext(piece.width, piece.height, { willReadFrequently: true }))
    context.setTransform(zoom, 0, 0, zoom, piece.left + step / steps, piece.top)
    context.font = font
    context.fillStyle = piece.fill
    context.fillText(piece.text, 0, 0)
    return (piece.spots[step] = textures.upload(context.canvas))
  }

  /** Draws a piece whose origin is at (x, y) in the font's own units. */
  function drawPiece(face: Face, piece: Piece, kind: number, pen: Pen, size: number, x: number, y: number): void {
    const across = pen.e + (pen.a * x - pen.c * y) * size
    const down = pen.f + (pen.b * x - pen.d * y) * size
    const isLevel = isLevelText(pen, size)
    const quarters = snap(across * steps)
    const spot = spotOf(face, piece, isLevel ? quarters & (steps - 1) : 0)
    const zoom = size / face.zoom
    matrix.a = isLevel ? 1 : pen.a * zoom
    matrix.b = pen.b * zoom
    matrix.c = -pen.c * zoom
    matrix.d = isLevel ? 1 : -pen.d * zoom
    // A canvas puts a level baseline on whole pixels too.
    matrix.e = (isLevel ? Math.floor(quarters / steps) : across) - matrix.a * piece.left - matrix.c * piece.top
    matrix.f = (isLevel ? snap(down) : down) - matrix.b * piece.left - matrix.d * piece.top
    quads.addBox(kind + kindsPerTexture * textures.use(spot), matrix, 0, 0, spot.width, spot.height)
    quads.setNumbers(spot.x, spot.y, spot.width, spot.height)
  }

  function drawLine(face: Face, line: string, style: TextStyle, pen: Pen, y: number): void {
    const share = shareBeforeOrigin(style)
    const size = textScale(style)
    if (!isSimple(line)) {
      const fill = cssColor({ ...pen.color, a: 1 })
      const piece = pieceOf(face, fill + line, withDirection(line), fill)
      return drawPiece(face, piece, kinds.smoothImage, pen, size, -share * piece.advance, y)
    }
    let x = 0
    for (let at = 0; at < line.length; at++) x -= share * pieceOf(face, line[at]!, line[at]!, face.fill).advance
    for (let at = 0; at < line.length; at++) {
      const piece = face.pieces.get(line[at]!)!
      if (piece.text !== ' ') drawPiece(face, piece, kinds.glyph, pen, size, x, y)
      x += piece.advance
    }
  }

  return ({ text, style }, pen) => {
    if (pieceCount > maxPieces) {
      faces.clear()
      pieceCount = 0
    }
    const zoom = zoomOf(pen, style)
    if (zoom * fontSize < 0.1) return
    const face = faceOf(style, pen, zoom, isLevelText(pen, textScale(style)) ? uprightSizes : turnedSizes)
    if (isSimple(text)) return drawLine(face, String(text), style, pen, firstBaseline(style, 1))
    const lines = linesOf(text)
    const first = firstBaseline(style, lines.length)
    lines.forEach((line, index) => drawLine(face, line, style, pen, first + index * linePitch))
  }
}

/** Whether text is neither turned, mirrored nor stretched. */
const isLevelText = ({ a, b, c, d }: Pen, size: number): boolean => b === 0 && c === 0 && a === -d && a * size > 0
