// What a game may know about its own recordings. The hooks are symbols, so they stay with a game that is spread.

import type { Game } from '../core/game.js'
import type { Recording } from './recording.js'

export const withoutSecrets: unique symbol = Symbol.for('sheen.withoutSecrets')
export const earlierEdition: unique symbol = Symbol.for('sheen.earlierEdition')

export type RecordingHooks<W> = {
  /** A recording that replays as this one does, with nothing in it that its reader must not have. */
  readonly [withoutSecrets]?: (recording: Recording) => Recording
  /** The game as an earlier release made it from the same arguments, for the sake of the recordings made then. */
  readonly [earlierEdition]?: (present: Game<W>) => Game<W>
}

export const hooksOf = <W>(game: Game<W>): RecordingHooks<W> => game as RecordingHooks<W>

/** A game, and after it its earlier edition, if it has one. */
export const editionsOf = <W>(game: Game<W>): readonly Game<W>[] =>
  [game, hooksOf(game)[earlierEdition]?.(game) ?? []].flat()
