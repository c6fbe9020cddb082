import * as O from 'fp-ts/lib/Option.js'
import {
  fitted,
  givenOptions,
  melody,
  playSound,
  restart,
  themeFor,
  watchPreferences,
  wholeNumber,
  type Command,
  type Effect,
  type Game,
  type Outcome,
  type Sound,
} from 'sheen'
import { askToSolve, isWaiting, jobs } from './help/ask.js'
import { handle } from './input.js'
import { gap, isHome, isSolvable, isSolved } from './rules/tiles.js'
import { fieldSize, render } from './view.js'
import { announce, describe } from './view/sentences.js'
import { canUndo, newWorld, sameTiles, slideAll, update, type World } from './world.js'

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

const knock = melody([{ pitch: 240, slideTo: 170, seconds: 0.05, wave: 'triangle' }])
const chime = melody([{ pitch: 660, seconds: 0.09, wave: 'triangle', volume: 0.2 }])
const fanfare = melody([523, 659, 784, 1047].map((pitch) => ({ pitch, seconds: pitch > 1000 ? 0.4 : 0.11 })))

function soundOfSlide({ tiles, previous }: World): Sound {
  if (isSolved(tiles)) return fanfare
  return isHome(tiles[previous.indexOf(gap)]!, tiles) ? chime : knock
}

/** The score is the time, in seconds to two places. */
const outcome = ({ tiles, seconds, helped }: World): O.Option<Outcome> =>
  isSolved(tiles)
    ? O.some({ won: true, score: Math.round(seconds * 100) / 100, better: 'lower', ranked: !helped })
    : O.none

const commands = (world: World): readonly Command[] => [
  { name: 'undo', label: 'Undo', key: 'U', disabled: !canUndo(world) },
  { name: 'hint', label: 'Hint', key: 'H', disabled: isSolved(world.tiles) },
  { name: 'solution', label: 'Solve', key: 'S', disabled: isSolved(world.tiles), pressed: world.help === 'solution' },
]

function invariant({ tiles, dealt, undos, moves, plan }: World): true | string {
  if (!isSolvable(tiles)) return 'The tiles cannot be solved.'
  if (!sameTiles(slideAll(undos.toReversed(), tiles), dealt)) return 'Undoing every slide does not bring back the deal.'
  if (moves < undos.length) return 'There are fewer moves than slides.'
  if (O.isSome(plan) && !isSolved(slideAll(plan.value.slides, tiles))) return 'The plan does not solve the tiles.'
  return true
}
