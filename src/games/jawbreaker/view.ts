import { pipe } from 'fp-ts/lib/function.js'
import * as O from 'fp-ts/lib/Option.js'
import {
  backdrop,
  banner,
  blank,
  cellCenter,
  clamp,
  color,
  easeOut,
  fittedLabel,
  getCell,
  lazy,
  lineWidth,
  opacity,
  pictures,
  readout,
  roundedRectangleSolid,
  roundedRectangleWire,
  scale,
  textWidth,
  themeFor,
  thickCircle,
  translate,
  withAlpha,
  type Cell,
  type GridSize,
  type Picture,
  type Point,
  type Theme,
} from 'sheen'
import { ballsLeft, groupAt, pointsFor, type Board } from './rules/board.js'
import { showScore } from './rules/text.js'
import { drawBalls, drawConfetti, drawPop, inCell } from './view/animation.js'
import { kinds } from './view/balls.js'
import { ending, result, statusLines, whyUnranked } from './view/sentences.js'
import { hintedCell, layoutOf, timing, type Move, type World } from './world.js'

/** The board with room above for the score and below for the status. */
export function fieldSize(size: GridSize): Point {
  const { height, pitch } = layoutOf(size)
  return [520, Math.max(200, Math.round(height * pitch)) + 176]
}

export function render(world: World): Picture {
  const { board, sincePop, preferences } = world
  const theme = themeFor(preferences.dark)
  const { width, height, pitch } = layoutOf(board.balls)
  const [fieldWidth, fieldHeight] = fieldSize(board.balls)
  const last = preferences.reducedMotion ? undefined : world.history.at(-1)
  const moving = last !== undefined && sincePop < timing.close
  return pictures([
    backdrop(theme, [fieldWidth, fieldHeight]),
    translate(0, fieldHeight / 2 - 42, drawScores(theme, board, world.history.length)),
    color(theme.well, roundedRectangleSolid(width * pitch + 16, height * pitch + 16, 18)),
    moving ? drawPop(last, sincePop) : drawStill(theme, world),
    last && sincePop < timing.rest ? drawAward(theme, last, world) : blank,
    translate(0, 42 - fieldHeight / 2, drawStatus(theme, world)),
    world.over ? drawEnding(theme, world) : blank,
  ])
}

const drawScores = lazy((theme: Theme, board: Board, moves: number): Picture =>
  pictures([
    translate(-190, 0, readout(theme, 100, 'Moves', `${moves}`)),
    readout(theme, 270, 'Score', showScore(board.score)),
    translate(190, 0, readout(theme, 100, 'Balls', `${ballsLeft(board)}`)),
  ]),
)

/** A hint and the result are large enough to read on a phone that is held sideways. */
function drawStatus(theme: Theme, world: World): Picture {
  const isNews = world.hint !== 'none' || world.over
  return color(isNews ? theme.ink : theme.faint, fittedLabel(508, isNews ? 22 : 15, statusLines(world).join('\n')))
}

/** The balls at rest, with whatever the cursor and the hint pick out. */
function drawStill(theme: Theme, world: World): Picture {
  const { board } = world
  const at = (cell: O.Option<Cell>, draw: (theme: Theme, board: Board, ...cell: Cell) => Picture): Picture =>
    O.isSome(cell) && !world.over ? draw(theme, board, ...cell.value) : blank
  return pictures([
    at(world.cursor, drawGlow),
    drawBalls(board),
    at(hintedCell(world), drawRings),
    at(world.cursor, drawPreview),
  ])
}

const drawGlow = lazy((theme: Theme, board: Board, column: number, row: number): Picture => {
  const group = groupAt([column, row], board)
  if (group.length === 0) return blank
  const { paint } = kinds[getCell([column, row], board.balls) - 1]!
  const patches = (side: number): Picture =>
    pictures(group.map((cell) => inCell(cell, board, roundedRectangleSolid(side, side, 24))))
  return pictures([
    color(theme.ink, patches(114)),
    color(theme.card, patches(102)),
    opacity(0.4, color(paint, patches(102))),
  ])
})

/** Each ring lies on a wider one of the card's colour, so that it shows round a blue or purple ball too. */
const drawRings = lazy((theme: Theme, board: Board, column: number, row: number): Picture => {
  const group = groupAt([column, row], board)
  const rings = (ring: Picture): Picture => pictures(group.map((cell) => inCell(cell, board, ring)))
  return pictures([color(theme.card, rings(thickCircle(44, 22))), color(theme.accent, rings(thickCircle(47, 12)))])
})

/** The cursor, and above its group the points that the group will earn. */
const drawPreview = lazy((theme: Theme, board: Board, column: number, row: number): Picture => {
  const group = groupAt([column, row], board)
  const frame = lineWidth(5, roundedRectangleWire(100, 100, 24))
  const cursor = inCell([column, row], board, color(withAlpha(group.length > 0 ? 1 : 0.45, theme.ink), frame))
  if (group.length === 0) return cursor
  const top = Math.min(...group.filter((cell) => cell[0] === column).map((cell) => cell[1]))
  return pictures([cursor, drawTag(theme, [column, top], board, `+${showScore(pointsFor(group, board))}`)])
})

/** A tag just above a cell, kept inside the field. */
function drawTag(theme: Theme, cell: Cell, board: Board, content: string): Picture {
  const layout = layoutOf(board.balls)
  const [x, y] = cellCenter(cell, layout)
  const width = Math.min(480, textWidth(content, { size: 14, bold: true }) + 22)
  const tag = pictures([
    color(theme.ink, roundedRectangleSolid(width, 28, 14)),
    color(theme.paper, fittedLabel(width - 20, 14, content, true)),
  ])
  return translate(clamp(width / 2 - 255, 255 - width / 2, x), y + layout.pitch / 2 + 18, tag)
}

/** The points just earned, drifting up and away. */
function drawAward(theme: Theme, last: Move, { board, sincePop }: World): Picture {
  const gone = sincePop / timing.close
  if (gone >= 1) return blank
  const tag = drawTag(theme, last.cell, board, `+${showScore(board.score - last.board.score)}`)
  return pipe(tag, translate(0, 30 * easeOut(gone)), opacity(1 - gone * gone * gone))
}

function drawEnding(theme: Theme, world: World): Picture {
  const { board, sincePop, preferences } = world
  const card = banner(theme, ending(board), [result(board), ...whyUnranked(world), 'Tap or press Enter to play again'])
  const shown = preferences.reducedMotion ? 1 : easeOut((sincePop - timing.close) / (timing.rest - timing.close))
  const cleared = ballsLeft(board) === 0
  // Stuck balls lie at the bottom, so the card keeps above them.
  const lift = cleared ? 0 : Math.max(0, fieldSize(board.balls)[1] / 2 - 190)
  const zoom = 0.9 + 0.1 * shown
  return pictures([
    cleared ? drawConfetti(board, shown) : blank,
    pipe(card, scale(zoom, zoom), translate(0, lift), opacity(shown)),
  ])
}
