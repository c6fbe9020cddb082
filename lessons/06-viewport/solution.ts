import * as O from 'fp-ts/lib/Option.js'
import { applyViewPortToPicture, fitted, invertViewPort } from 'sheen'
import { play, seeded } from 'sheen'
import type { GameEvent, Picture, Point, ViewPort } from 'sheen'
import { size, withMark, type Cell } from '../given/board.js'
import { backdrop, drawField, tileSize } from '../given/tiles.js'
import { newWorld, showWorld, type World } from '../given/world.js'

export const viewPort: ViewPort = {
  translate: [-4 * tileSize, -4 * tileSize],
  rotate: 0,
  scale: 1,
}

export function render(world: World): Picture {
  return applyViewPortToPicture(viewPort, drawField(world.field))
}

/** For now, a click leaves a flag where it lands. */
export function handle(event: GameEvent, world: World): World {
  if (event.kind !== 'button' || event.state !== 'down') return world
  const cell = cellAt(event.at)
  if (O.isNone(cell)) return world
  return {
    ...world,
    field: withMark(cell.value, { kind: 'flag' }, world.field),
  }
}

/** The cell under a point of the screen, if there is one. */
export function cellAt(point: Point): O.Option<Cell> {
  const [x, y] = invertViewPort(viewPort, point)
  const cell: Cell = [Math.round(x / tileSize), Math.round(y / tileSize)]
  return onBoard(cell) ? O.some(cell) : O.none
}

/** Whether a cell is part of the board. */
export function onBoard([x, y]: Cell): boolean {
  return x >= 0 && x < size && y >= 0 && y < size
}

play(
  fitted('Minesweeper', [440, 440]),
  backdrop,
  0,
  seeded(newWorld),
  render,
  handle,
  (_, world) => world,
  {
    describe: showWorld,
  },
)
