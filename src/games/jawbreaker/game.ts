import * as O from 'fp-ts/lib/Option.js'
import { fitted, inGrid, playSound, restart, themeFor, watchPreferences } from 'sheen'
import type { Effect, Game, Outcome } from 'sheen'
import { askToSearch, isWaiting, jobs } from './help/ask.js'
import { commands, handle } from './input.js'
import { ballsLeft, isOver, isSettled } from './rules/board.js'
import { firstBoard, settingsFor, type Options } from './setup/options.js'
import { update } from './update.js'
import { fieldSize, render } from './view.js'
import { announce, describe } from './view/sentences.js'
import { soundOfPop } from './view/sounds.js'
import { newWorld, type World } from './world.js'

/**
 * Jawbreaker, by Dodo' Breaker's rules unless the options say otherwise. Impossible options throw a sentence.
 * @example jawbreaker({ rules: 'samegame' }).init(7).board.balls.width // => 15
 */
export function jawbreaker(options: Options = {}): Game<World> {
  const settings = settingsFor(options)
  return {
    name: 'jawbreaker',
    options: { ...settings, version: 1 },
    display: fitted('Jawbreaker', fieldSize(firstBoard(settings, 0).balls)),
    background: themeFor(false).paper,
    fps: 60,
    init: (seed) => newWorld(firstBoard(settings, seed)),
    render,
    handle,
    update,
    startEffects: () => [watchPreferences()],
    effects,
    outcome,
    describe,
    announce,
    invariant,
    commands,
    jobs,
  }
}

const effects = (before: World, after: World): readonly Effect[] => [
  ...(after.history.length > before.history.length ? [playSound(soundOfPop(before, after))] : []),
  ...(isWaiting(after) && !isWaiting(before) ? [askToSearch(after.board)] : []),
  ...(after.playAgain && !before.playAgain ? [restart()] : []),
]

/** A stuck board is the usual end, so its score is ranked too. */
const outcome = ({ board, over, helped }: World): O.Option<Outcome> =>
  over ? O.some({ won: ballsLeft(board) === 0, score: board.score, better: 'higher', ranked: !helped }) : O.none

function invariant({ board, over, history, cursor }: World): true | string {
  const before = history.at(-1)?.board
  if (!isSettled(board)) return 'A ball is floating, or a column has not closed.'
  if (over !== isOver(board)) return 'The game is wrong about being over.'
  if (before && ballsLeft(before) - ballsLeft(board) < 2) return 'A move took fewer than two balls.'
  if (board.score < (before?.score ?? 0n)) return 'The score fell.'
  if (O.isSome(cursor) && !inGrid(cursor.value, board.balls)) return 'The cursor is off the board.'
  return true
}
