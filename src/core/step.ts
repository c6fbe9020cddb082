import type { GameEvent } from './event.js'
import type { Game } from './game.js'

/** One beat of the game's clock. */
export type Tick = { readonly kind: 'tick' }

/** All that can change a world. */
export type Input = GameEvent | Tick

/** The one tick that every host feeds to `step`. */
export const oneTick: Tick = { kind: 'tick' }

/** The name of the function that an input goes to. */
export const functionFor = ({ kind }: Input): 'update' | 'handle' => (kind === 'tick' ? 'update' : 'handle')

/** A game that runs another inside it marks a throw with the inner function that it came from. */
export type MarkedThrow = { readonly thrownBy?: ReturnType<typeof functionFor> }

/** The world after one input. Every host, replay and tool advances a world through this function and no other. */
export function step<W>(game: Game<W>, input: Input, world: W): W {
  const next = input.kind === 'tick' ? game.update(1 / game.fps, world) : game.handle(input, world)
  if (next === undefined && world !== undefined) {
    const culprit =
      input.kind === 'tick' ? 'update returned nothing' : `handle returned nothing for a ${input.kind} event`
    throw new Error(`${culprit}; return the world, changed or not.`)
  }
  return next
}
