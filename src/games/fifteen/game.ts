import * as O from 'fp-ts/lib/Option.js'
import { fitted, givenOptions, playSound, restart, themeFor, watchPreferences, wholeNumber } from 'sheen'
import type { Effect, Game, Outcome } from 'sheen'
import { askToSolve, isWaiting, jobs } from './help/ask.js'
import { commands, handle } from './input.js'
import { isSolvable, isSolved, sameTiles, slideAll } from './rules/tiles.js'
import { update } from './update.js'
import { fieldSize, render } from './view.js'
import { announce, describe } from './view/sentences.js'
import { soundOfSlide } from './view/sounds.js'
import { newWorld, type World } from './world.js'

/** What puzzle to deal. Every field may be left out. */
export type Options = {
  /** The tiles along one side, from 3 to 5; 4 by default. */
  readonly size?: number
}

/**
 * The 15 puzzle. Impossible options throw a sentence.
 * @example fifteen({ size: 3 }).init(7).tiles.length // => 9
 */
export function fifteen(options: Options = {}): Game<World> {
  const { size = 4 } = givenOptions('The 15 puzzle', 1, { size: wholeNumber(3, 5) }, options)
  return {
    name: 'fifteen',
    options: { size, version: 1 },
    display: fitted('The 15 puzzle', fieldSize),
    background: themeFor(false).paper,
    fps: 60,
    init: (seed) => newWorld(size, seed),
    render,
    handle,
    update,
    startEffects,
    effects,
    outcome,
    describe,
    announce,
    invariant,
    commands,
    jobs,
  }
}

const startEffects = (world: World): readonly Effect[] => [
  watchPreferences(),
  ...(O.isNone(world.par) ? [askToSolve(world.dealt)] : []),
]

const effects = (before: World, after: World): readonly Effect[] => [
  ...(after.tiles === before.tiles ? [] : [playSound(soundOfSlide(after))]),
  ...(isWaiting(after) && !isWaiting(before) ? [askToSolve(after.tiles)] : []),
  ...(after.playAgain && !before.playAgain ? [restart()] : []),
]

/** The score is the time, in seconds to two places. */
const outcome = ({ tiles, seconds, helped }: World): O.Option<Outcome> =>
  isSolved(tiles)
    ? O.some({ won: true, score: Math.round(seconds * 100) / 100, better: 'lower', ranked: !helped })
    : O.none

function invariant({ tiles, dealt, undos, moves, plan }: World): true | string {
  if (!isSolvable(tiles)) return 'The tiles cannot be solved.'
  if (!sameTiles(slideAll(undos.toReversed(), tiles), dealt)) return 'Undoing every slide does not bring back the deal.'
  if (moves < undos.length) return 'There are fewer moves than slides.'
  if (O.isSome(plan) && !isSolved(slideAll(plan.value.slides, tiles))) return 'The plan does not solve the tiles.'
  return true
}
