import * as O from 'fp-ts/lib/Option.js'
import { fullScreen, white, type Game } from 'sheen'
import { newBoard } from './board.js'
import { handle } from './input.js'
import { checkOptions, orThrow, type BoardOptions } from './options.js'
import { status } from './rules.js'
import { showBoard } from './text.js'
import { render } from './view.js'
import type { World } from './world.js'

/** Minesweeper, on the Beginner board unless the options say otherwise. Impossible options throw a sentence. */
export function minesweeper(wanted: Partial<BoardOptions> = {}): Game<World> {
  const options = orThrow(checkOptions(wanted))
  return {
    name: 'minesweeper',
    options: { ...options, version: 1 },
    display: fullScreen,
    background: white,
    fps: 100,
    init: (seed) => ({ board: newBoard(options, seed), screen: [800, 600], seconds: 0 }),
    render,
    handle,
    update: (seconds, world) =>
      world.board.field.kind === 'laid' && status(world.board) === 'playing'
        ? { ...world, seconds: world.seconds + seconds }
        : world,
    outcome: ({ board, seconds }) =>
      status(board) === 'playing'
        ? O.none
        : O.some({ won: status(board) === 'won', score: seconds, better: 'lower', ranked: true }),
    describe: ({ board }) => showBoard(board),
  }
}
