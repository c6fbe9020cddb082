// What a game may know about its own recordings. The hooks are symbols, so they stay with a game that is spread.

import type { Json } from '../core/decode/json.js'
import type { Game } from '../core/game.js'
import type { Picture } from '../core/picture/picture.js'
import type { Recording } from './recording.js'

export const withoutSecrets: unique symbol = Symbol.for('sheen.withoutSecrets')
export const earlierEdition: unique symbol = Symbol.for('sheen.earlierEdition')
export const sharedPlay: unique symbol = Symbol.for('sheen.sharedPlay')
export const seating: unique symbol = Symbol.for('sheen.seating')

/** What one player's client of a real-time game knows. */
type SharedPlay<W> = {
  /** The game that the whole room plays, and the room's recording of it. */
  readonly game: Game<unknown>
  recording(world: W): Recording
  /** That game as each player has it. These take the steps of the program's own functions. */
  readonly seats: readonly Game<unknown>[]
  /** The client for the room and the mode in a recording's options, since those may have come from an address. */
  clientFor(options: Json): Game<W>
}

export type RecordingHooks<W> = {
  /** A recording that replays as this one does, with nothing in it that its reader must not have. */
  readonly [withoutSecrets]?: (recording: Recording) => Recording
  /** The game as an earlier release made it from the same arguments, for the sake of the recordings made then. */
  readonly [earlierEdition]?: (present: Game<W>) => Game<W>
  readonly [sharedPlay]?: SharedPlay<W>
  /** On a whole room's game: how many play it, the text of its rules, and all their views at full size, one over another. */
  readonly [seating]?: { readonly players: number; readonly source: string; render(world: W): Picture }
}

export const hooksOf = <W>(game: Game<W>): RecordingHooks<W> => game as RecordingHooks<W>

/** Whether a game is one player's client of a real-time game. */
export const isPlayedTogether = <W>(game: Game<W>): boolean => sharedPlay in game

/** The game that tools should play: for a client, that of its whole room. Tools take any world, so its type may stay. */
export const wholeGame = <W>(game: Game<W>): Game<W> => (hooksOf(game)[sharedPlay]?.game as Game<W> | undefined) ?? game

/** A game, and after it the others that might have made a recording with these options. */
export function editionsOf<W>(game: Game<W>, options: Json): readonly Game<W>[] {
  const hooks = hooksOf(game)
  return [
    game,
    hooks[earlierEdition]?.(game) ?? [],
    wholeGame(game),
    hooks[sharedPlay]?.clientFor(options) ?? [],
  ].flat()
}
