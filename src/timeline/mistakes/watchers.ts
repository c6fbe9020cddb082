import type { Game } from '../../core/game.js'
import type { Watcher } from './watcher.js'

const watchers = new WeakMap<object, unknown>()

/** The watcher that takes the new steps of a game's runs, if the game is being watched for mistakes. */
export const watcherOf = <W>(game: Game<W>): Watcher<W> | undefined => watchers.get(game) as Watcher<W> | undefined

export const setWatcher = <W>(game: Game<W>, watcher: Watcher<W>): void => void watchers.set(game, watcher)
