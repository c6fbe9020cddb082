// Every part is `lazy`, so a frame in which only the clock has moved makes next to nothing new.

import * as O from 'fp-ts/lib/Option.js'
import {
  applyViewPortToPicture,
  blank,
  clip,
  color,
  label,
  lazy,
  pictures,
  pointAdd,
  rectanglePath,
  rectangleSolid,
  roundedRectangleSolid,
  translate,
  withAlpha,
  type Cell,
  type Picture,
} from 'sheen'
import { oddsShown, type Help } from './help/state.js'
import { hasStarted, status, type Board } from './rules/board.js'
import { areaInView, cellAt, cellSize, faceAt, isFar, overflows, viewPortOf, windowOf } from './view/camera.js'
import type { Camera } from './view/camera.js'
import type { Mood } from './view/icons.js'
import { drawAdvice, drawCursor, drawOdds, drawPressed, drawStart } from './view/marks.js'
import { dark, light, type Palette } from './view/palette.js'
import { drawBar, drawNote } from './view/panel.js'
import { drawTiles, far, tileSide } from './view/tiles.js'
import { secondsOf, type Hands, type World } from './world.js'

/** The backdrop, the board (hidden while a game is paused), the counters and the note. */
export function render(world: World): Picture {
  const { board, camera, hands, help } = world
  const palette = world.preferences.dark ? dark : light
  const standing = status(board)
  const hidden = world.paused && standing === 'playing' && hasStarted(board)
  const time = standing === 'playing' ? String(Math.floor(secondsOf(world))) : secondsOf(world).toFixed(2)
  const minesLeft = String(standing === 'won' ? 0 : board.mines - board.flags)
  return drawScreen(
    hidden ? drawCurtain(board, camera, palette) : drawWindow(board, camera, hands, help, world.start, palette),
    drawBar(barWidth(board, camera), minesLeft, time, moodOf(world), palette),
    hidden ? '' : world.note,
    board,
    camera,
    palette,
  )
}

const drawScreen = lazy((cells: Picture, bar: Picture, note: string, board: Board, camera: Camera, palette: Palette) =>
  pictures([drawBackdrop(note, board, camera, palette), cells, translate(...faceAt(board, camera), bar)]),
)

const drawBackdrop = lazy((note: string, board: Board, camera: Camera, palette: Palette): Picture => {
  const { centre, size } = windowOf(board, camera)
  const [width, height] = camera.screen
  const noteTop = centre[1] - size[1] / 2 - 5
  return pictures([
    color(palette.page, rectangleSolid(width + 2, height + 2)),
    color(palette.seam, translate(...centre, drawFrame(...size))),
    note === ''
      ? blank
      : translate(0, noteTop, drawNote(note, Math.min(width - 10, 760), noteTop + height / 2, palette)),
  ])
})

/** Four bars rather than one rounded rectangle, which would be painted only to be covered. */
const drawFrame = (width: number, height: number): Picture =>
  pictures(
    [-1, 1].flatMap((side) => [
      translate(0, (side * (height + 4)) / 2, roundedRectangleSolid(width + 8, 4, 2)),
      translate((side * (width + 4)) / 2, 0, roundedRectangleSolid(4, height + 8, 2)),
    ]),
  )

const barWidth = (board: Board, camera: Camera): number =>
  Math.min(camera.screen[0] - 8, Math.max(320, windowOf(board, camera).size[0] + 8))

function moodOf({ board, hands: { grip } }: World): Mood {
  const standing = status(board)
  const pressing = grip.kind === 'chord' || grip.kind === 'face' || (grip.kind === 'dig' && grip.on)
  return standing === 'playing' && pressing ? 'tense' : standing
}

const drawCurtain = lazy((board: Board, camera: Camera, palette: Palette): Picture => {
  const { centre, size } = windowOf(board, camera)
  const curtain = color(palette.well, roundedRectangleSolid(...size, 5))
  return translate(
    ...centre,
    pictures([curtain, color(palette.faint, label(Math.min(18, size[0] / 7), 'Paused', { bold: true }))]),
  )
})

const drawWindow = lazy(
  (board: Board, camera: Camera, hands: Hands, help: Help, start: Cell | null, palette: Palette) => {
    const { centre, size } = windowOf(board, camera)
    const zoom = isFar(camera) ? far : cellSize(camera)
    const area = areaInView(tileSide(zoom), board, camera)
    const odds = oddsShown(help)
    const cells = pictures([
      drawTiles(board, palette, zoom, ...area),
      odds && !isFar(camera) ? drawOdds(odds, help.advice, board, palette, ...area) : blank,
      status(board) === 'playing' ? drawGrip(hands, board, camera, palette) : blank,
      start && !hasStarted(board) ? drawStart(start, palette) : blank,
      help.advice ? drawAdvice(help.advice, palette) : blank,
      hands.cursorShown || help.autoplay ? drawCursor(hands.cursor, palette) : blank,
    ])
    const seen = applyViewPortToPicture(viewPortOf(board, camera), cells)
    const floor = color(palette.open, translate(...centre, rectangleSolid(...size)))
    if (!overflows(board, camera)) return pictures([floor, seen])
    const edge = rectanglePath(...size).map((corner) => pointAdd(corner, centre))
    return pictures([floor, clip(edge, seen), drawScrollbars(board, camera, palette)])
  },
)

function drawGrip({ grip }: Hands, board: Board, camera: Camera, palette: Palette): Picture {
  if (grip.kind === 'chord') return drawPressed(grip.cell, true, board, palette)
  if (grip.kind === 'dig' && grip.on) return drawPressed(grip.cell, false, board, palette)
  const tapped = grip.kind === 'touch' && grip.tap ? cellAt(grip.fingers[0]!.at, board, camera) : O.none
  return O.isSome(tapped) ? drawPressed(tapped.value, false, board, palette) : blank
}

/** Thin bars along the frame, which show how much of the board is in view and where. */
function drawScrollbars(board: Board, camera: Camera, palette: Palette): Picture {
  const { centre, size } = windowOf(board, camera)
  function thumb(pixels: number, cells: number, focus: number): { length: number; offset: number } | undefined {
    const inView = pixels / cellSize(camera)
    const length = Math.max(24, (pixels * inView) / cells)
    return inView < cells ? { length, offset: ((focus - cells / 2) / (cells - inView)) * (pixels - length) } : undefined
  }
  const across = thumb(size[0], board.width, camera.focus[0])
  const down = thumb(size[1], board.height, camera.focus[1])
  const bars = [
    across ? translate(across.offset, -size[1] / 2 - 2, roundedRectangleSolid(across.length, 4, 2)) : blank,
    down ? translate(size[0] / 2 + 2, -down.offset, roundedRectangleSolid(4, down.length, 2)) : blank,
  ]
  return color(withAlpha(0.9, palette.accent), translate(...centre, pictures(bars)))
}
