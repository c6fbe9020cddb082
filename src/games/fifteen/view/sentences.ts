// What the game says, on the screen and to a screen reader.

import * as O from 'fp-ts/lib/Option.js'
import { isWaiting } from '../help/ask.js'
import { cellOf, gap, isHome, isSolved, showTiles } from '../rules/tiles.js'
import { isHidden, type NotedWorld, type World } from '../world.js'

const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`

/** Whole minutes and seconds, as `1:05`. */
export const showClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, '0')}`

/** A par that may not be the fewest moves is marked as an upper bound. */
export const showPar = ({ par }: World): string =>
  O.isNone(par) ? '…' : `${par.value.shortest ? '' : '≤ '}${par.value.slides.length}`

export const result = ({ moves, seconds }: World): string => `${count(moves, 'move')} in ${showClock(seconds)}`

const aidNames = { hint: 'a hint', solution: 'Solve' }

/** A line on why the time is not ranked, or no line. */
export const whyUnranked = ({ aids = [] }: NotedWorld): readonly string[] =>
  aids.length === 0 ? [] : [`Not ranked: you used ${aids.map((aid) => aidNames[aid]).join(' and ')}.`]

/** What is written under the board. The lines are short, so that they can be large enough for a phone. */
export function statusLines(world: World): readonly string[] {
  const { tiles, help, plan } = world
  if (isSolved(tiles)) return [`Solved: ${result(world)}.`, ...whyUnranked(world)]
  if (isWaiting(world)) return ['Looking for a solution…']
  if (help === 'failed') return ['The solver stopped.', 'Ask again to retry.']
  if (help !== 'none' && O.isSome(plan)) {
    const { slides, shortest } = plan.value
    const toGo = `${count(slides.length, 'move')} to go,`
    return [
      help === 'hint' ? `Slide the ${slides[0]} next: ${toGo}` : toGo,
      shortest ? 'the fewest possible.' : 'maybe not the fewest.',
    ]
  }
  if (!world.started) return ['Put the tiles in order:', 'tap, swipe or use the arrow keys.']
  return [`${tiles.filter((tile) => isHome(tile, tiles)).length} of ${tiles.length - 1} tiles in place.`]
}

const status = (world: World): string => statusLines(world).join(' ')

export function announce(world: World): string {
  if (isHidden(world)) return 'Paused.'
  if (!world.started || world.help !== 'none' || isSolved(world.tiles)) return status(world)
  const [column, row] = cellOf(gap, world.tiles)
  const moved = world.tiles[world.previous.indexOf(gap)]
  return `Slid ${moved}. The gap is in row ${row + 1}, column ${column + 1}. ${status(world)}`
}

export const describe = (world: World): string =>
  isHidden(world)
    ? 'Paused.'
    : `${showTiles(world.tiles)}\nMoves ${world.moves}, par ${showPar(world)}. ${status(world)}`
