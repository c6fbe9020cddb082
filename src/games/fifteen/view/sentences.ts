// What the game says, on the screen and to a screen reader.

import * as O from 'fp-ts/lib/Option.js'
import { isWaiting } from '../help/ask.js'
import { cellOf, gap, isHome, isSolved, showTiles } from '../rules/tiles.js'
import type { World } from '../world.js'

const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`

/** Whole minutes and seconds, as `1:05`. */
export const showClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, '0')}`

/** A par that may not be the fewest moves is marked as an upper bound. */
export const showPar = ({ par }: World): string =>
  O.isNone(par) ? '…' : `${par.value.shortest ? '' : '≤ '}${par.value.slides.length}`

export const result = ({ moves, seconds, helped }: World): string =>
  `${count(moves, 'move')} in ${showClock(seconds)}${helped ? ', with help' : ''}`

/** The line under the board. */
export function status(world: World): string {
  const { tiles, help, plan } = world
  if (isSolved(tiles)) return `Solved: ${result(world)}.`
  if (isWaiting(world)) return 'Looking for a solution…'
  if (help === 'failed') return 'The solver stopped. Ask again to retry.'
  if (help !== 'none' && O.isSome(plan)) {
    const { slides, shortest } = plan.value
    const toGo = `${count(slides.length, 'move')} to go, ${shortest ? 'the fewest possible' : 'maybe not the fewest'}.`
    return help === 'hint' ? `Slide the ${slides[0]} next: ${toGo}` : toGo
  }
  if (!world.started) return 'Put the tiles in order: tap, swipe or use the arrow keys.'
  return `${tiles.filter((tile) => isHome(tile, tiles)).length} of ${tiles.length - 1} tiles in place.`
}

export function announce(world: World): string {
  if (!world.started || world.help !== 'none' || isSolved(world.tiles)) return status(world)
  const [column, row] = cellOf(gap, world.tiles)
  const moved = world.tiles[world.previous.indexOf(gap)]
  return `Slid ${moved}. The gap is in row ${row + 1}, column ${column + 1}. ${status(world)}`
}

export const describe = (world: World): string =>
  `${showTiles(world.tiles)}\nMoves ${world.moves}, par ${showPar(world)}. ${status(world)}`
