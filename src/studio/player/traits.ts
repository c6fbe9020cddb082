// What a frame needs to know of a game and cannot ask it.

import type { Game } from 'sheen'
import type { World } from 'sheen/minesweeper'
import { isPlayedTogether } from '../../timeline/recording-hooks.js'

/** These have a clock, but nothing happens in them until the player acts. */
const waitForThePlayer = ['minesweeper', 'fifteen', 'jawbreaker', 'dice', 'noughts']

/** Whether time alone can cost the player something. Such a game comes back paused, unless others play on. */
export const isRealTime = <W>(game: Game<W>): boolean =>
  game.fps > 0 && !waitForThePlayer.includes(game.name) && !isPlayedTogether(game)

/** Whether the game pauses on P. The frame then takes that key, so that there is only one pause. */
export const pausesOnP = <W>({ name }: Game<W>): boolean => name === 'breakout'

/** Whether every run deals the same board, so that only the first may rank. */
export const hasOneTry = <W>({ name, options }: Game<W>): boolean =>
  name === 'minesweeper' && 'daily' in Object(options)

/** Whether a world of such a game has given some of its board away. */
export const showsBoard = (world: unknown): boolean => (world as World).turn > 0
