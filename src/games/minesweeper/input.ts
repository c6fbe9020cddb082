import { invertViewPort, type Cell, type GameEvent } from 'sheen'
import { chord, dig, toggleFlag } from './rules.js'
import { viewPortOf, type World } from './world.js'

/** Turns a click into a move. */
export function handle(event: GameEvent, world: World): World {
  if (event.kind === 'resize') return { ...world, screen: event.size }
  if (event.kind !== 'button' || event.cancelled) return world
  if (event.state !== (event.button === 'right' ? 'down' : 'up')) return world
  const [x, y] = invertViewPort(viewPortOf(world), event.at)
  const cell: Cell = [Math.round(x) + 0, Math.round(-y) + 0]
  const board = { left: dig, middle: chord, right: toggleFlag }[event.button](cell, world.board)
  return board === world.board ? world : { ...world, board }
}
