// A game for several players, and the ordinary game that it is once their inputs are in one order.

import * as O from 'fp-ts/lib/Option.js'
import type { Json } from '../core/decode/json.js'
import type { Display } from '../core/display.js'
import type { Effect } from '../core/effect.js'
import { message, type GameEvent } from '../core/event.js'
import type { Command, Game, Jobs, Outcome } from '../core/game.js'
import { range } from '../core/geometry/numbers.js'
import type { Color } from '../core/picture/color.js'
import { pictures, type Picture } from '../core/picture/picture.js'
import { step } from '../core/step.js'
import { seating, type RecordingHooks } from '../timeline/recording-hooks.js'
import { inputFrom, roomMessages, seatEventOf } from '../timeline/seats.js'
import { drawTile, sizeOf, tilesIn } from './tiles.js'

/** A real-time game for several players, as one value. It is a `Game` whose functions are told which player they serve. */
export interface TogetherRules<W> {
  readonly name: string
  /** How many seats there are, from 2 to 8. Players count from 0. */
  readonly players: number
  /** What a recording needs to make these rules again. */
  readonly options?: { readonly [name: string]: Json }
  readonly display: Display
  readonly background: Color
  /** Updates a second, up to 1000. With 0 there are none. */
  readonly fps: number
  /** The first world. Everyone in a room has the same seed. */
  init(seed: number): W
  /** What one player sees. */
  render(player: number, world: W): Picture
  /** The world after one player's event. Every machine calls this for every player. */
  handle(player: number, event: GameEvent, world: W): W
  update(seconds: number, world: W): W
  /** What each machine does as it comes into the game. Answers arrive as that player's events. */
  startEffects?(world: W): readonly Effect[]
  /** What this player's machine does about a step. A short sound plays at once, and all else once the step is confirmed. */
  effects?(before: W, after: W, player: number): readonly Effect[]
  /** How the game ended for this player. A world that has an outcome is shown only once it is confirmed. */
  outcome?(world: W, player: number): O.Option<Outcome>
  describe?(world: W): string
  announce?(world: W, player: number): string
  invariant?(world: W): boolean | string
  commands?(world: W, player: number): readonly Command[]
  readonly jobs?: Jobs
  readonly longPress?: boolean
}

/**
 * The one game that a whole room plays, whose inputs are everybody's. Rollback, recordings and the fuzzer all fold
 * `step` over it. It draws every player's view, and its effects and outcome are those of `viewer`.
 */
export function sharedGame<W>(rules: TogetherRules<W>, viewer: number): Game<W> & RecordingHooks<W> {
  const { name, players, display, background, fps, describe, invariant, startEffects, jobs } = rules
  const { effects, outcome, commands } = rules
  const size = sizeOf(display)
  const tiles = tilesIn(size, size, players)
  const viewsOf = (world: W): readonly Picture[] => range(players).map((player) => rules.render(player, world))
  const arrivals = range(players).map((player) => inputFrom({ player, event: message(roomMessages.joined) }))
  const game: Game<W> & RecordingHooks<W> = {
    name,
    options: { ...rules.options, players },
    display,
    background,
    fps,
    init: (seed) => arrivals.reduce((world, arrival) => step(game, arrival, world), rules.init(seed)),
    render: (world) => pictures(viewsOf(world).map((view, player) => drawTile(tiles[player]!, background, view))),
    handle(input, world) {
      const { player, event } = seatEventOf(input)
      return player < players ? rules.handle(player, event, world) : world
    },
    update: rules.update,
    startEffects,
    effects: effects && ((before, after) => effects(before, after, viewer)),
    outcome: outcome && ((world) => outcome(world, viewer)),
    commands: commands && ((world) => commands(world, viewer)),
    describe,
    invariant,
    jobs,
    [seating]: {
      players,
      source: [rules.handle, rules.update].join('\n'),
      render: (world) => pictures(viewsOf(world)),
    },
  }
  return game
}

/** Whether a world of the shared game has an outcome. */
export const isOver = <W>(game: Game<W>, world: W): boolean => O.isSome(game.outcome?.(world) ?? O.none)
