// The balls, at rest and on the move. A pop is drawn from the board before it, so the world holds no ball's position.

import {
  allCells,
  cellCenter,
  clamp,
  easeInOut,
  easeOut,
  getCell,
  lazy,
  lerp,
  pictures,
  range,
  rotateV,
  scale,
  translate,
  type Cell,
  type Picture,
} from 'sheen'
import { empty, groupAt, settling, type Board } from '../rules/board.js'
import { layoutOf, timing, type Move } from '../world.js'
import { drawBall } from './balls.js'

/** Puts a picture that is 100 wide into a cell. */
export function inCell(cell: Cell, { balls }: Board, picture: Picture): Picture {
  const layout = layoutOf(balls)
  return translate(...cellCenter(cell, layout), scale(layout.pitch / 100, layout.pitch / 100, picture))
}

export const drawBalls = lazy((board: Board): Picture =>
  pictures(
    allCells(board.balls)
      .filter((cell) => getCell(cell, board.balls) !== empty)
      .map((cell) => inCell(cell, board, drawBall(getCell(cell, board.balls)))),
  ),
)

/** The group bursts, then the balls above it fall, then the columns close. */
export function drawPop({ cell, board }: Move, seconds: number): Picture {
  const between = (start: number, end: number): number => clamp(0, 1, (seconds - start) / (end - start))
  const burst = between(0, timing.burst)
  const fall = between(timing.burst / 2, timing.fall)
  const close = easeInOut(between(timing.fall, timing.close))
  const group = groupAt(cell, board)
  const size = (1 - burst) * (1 + 1.8 * burst)
  const bursting = scale(size, size, drawBall(getCell(cell, board.balls)))
  return pictures([
    ...(burst < 1 ? group.map((member) => inCell(member, board, bursting)) : []),
    ...settling(group, board).map(({ from, to }) => {
      const at: Cell = [lerp(from[0], to[0], close), lerp(from[1], to[1], fall * fall)]
      return inCell(at, board, drawBall(getCell(from, board.balls)))
    }),
  ])
}

/** Small balls that fly out from the middle of a cleared board, spread like a sunflower's seeds. */
export function drawConfetti({ balls }: Board, progress: number): Picture {
  const { width, height, pitch } = layoutOf(balls)
  const count = 60
  const goldenAngle = 2.39996
  return pictures(
    range(count).map((index) => {
      const [x, y] = rotateV(index * goldenAngle, [0.46 * pitch * easeOut(progress) * Math.sqrt(index / count), 0])
      const size = progress * (0.14 + 0.05 * (index % 4))
      return translate(x * width, y * height, scale(size, size, drawBall(1 + (index % 5))))
    }),
  )
}
