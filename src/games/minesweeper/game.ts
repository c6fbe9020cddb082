import * as O from 'fp-ts/lib/Option.js'
import { fullScreen, inGrid, playSound, restart, watchPreferences, type Effect, type Game, type Outcome } from 'sheen'
import { askNext, requestFor } from './help/ask.js'
import { jobs } from './help/jobs.js'
import { handle } from './input.js'
import { commands } from './input/commands.js'
import { status } from './rules/board.js'
import { checkBoard } from './rules/invariant.js'
import { orThrow } from './rules/options.js'
import { setupOf, type Options, type Setup } from './setup/setup.js'
import { update } from './update.js'
import { render } from './view.js'
import { light } from './view/palette.js'
import { announce, describe, whyUnranked } from './view/sentences.js'
import { soundOf } from './view/sounds.js'
import { firstWorld, secondsOf, ticksPerSecond, type World } from './world.js'

/**
 * Minesweeper, on the Beginner board unless the options say otherwise. Impossible options throw a sentence.
 * @example minesweeper({ width: 30, height: 16, mines: 99, firstClick: 'noGuess' }).name // => 'minesweeper'
 */
export const minesweeper = (options: Options = {}): Game<World> => gameOf(orThrow(setupOf(options)))

export const gameOf = (setup: Setup): Game<World> => ({
  name: 'minesweeper',
  options: setup.options,
  display: fullScreen,
  background: light.page,
  fps: ticksPerSecond,
  longPress: true,
  init: (seed) => firstWorld(setup, seed),
  render,
  // Whatever an event leaves the solver to do is asked for at once.
  handle: (event, world) => askNext(handle(event, world)),
  update,
  startEffects: () => [watchPreferences()],
  effects: (before, after) => effects(setup, before, after),
  outcome,
  describe,
  announce,
  invariant,
  commands,
  jobs,
})

function effects({ options }: Setup, before: World, after: World): readonly Effect[] {
  const wanted: Effect[] = []
  const { asking } = after.help
  if (asking && asking !== before.help.asking) wanted.push(requestFor(asking, options.position, after))
  const sound = after.board === before.board ? undefined : soundOf(before.board, after.board)
  if (sound) wanted.push(playSound(sound))
  if (after.restarts > before.restarts) wanted.push(restart())
  return wanted
}

/** The score is the time in seconds. */
function outcome(world: World): O.Option<Outcome> {
  if (status(world.board) === 'playing') return O.none
  const won = status(world.board) === 'won'
  const ranked = whyUnranked(world) === undefined
  return O.some({ won, score: secondsOf(world), better: 'lower', ranked })
}

function invariant({ board, hands, camera, origin }: World): true | string {
  if (!inGrid(hands.cursor, board)) return 'The cursor is off the board.'
  if (![camera.zoom, ...camera.focus].every(Number.isFinite)) return 'The camera is nowhere.'
  return origin === 'position' || checkBoard(board)
}
