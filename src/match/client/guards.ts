// Keeps a world's `guards` in step with the rest of it.

import type { Json } from 'sheen'
import type { Input } from '../../core/step.js'
import type { MatchDesign } from './design.js'
import { followTargets, freshHand, settleHand } from './hand.js'
import { followPlay, nothingLoaded } from './stored.js'
import { targetsOf } from './targets.js'
import { followButtons, freshToolbar, settleToolbar } from './toolbar.js'
import { isAsking, withGuards, type AnyWorld, type ClientWorld, type Guards } from './world.js'

export function addGuards<State, Move extends Json, View extends Json>(
  design: MatchDesign<State, Move, View>,
  world: ClientWorld<State, View>,
): ClientWorld<State, View> {
  const targets = targetsOf(design, world)
  const hand = freshHand(targets, world)
  return { ...world, guards: { isAsking: false, hand, toolbar: freshToolbar(targets), stored: nothingLoaded } }
}

export function withoutGuards<State, View>(world: ClientWorld<State, View>): ClientWorld<State, View> {
  const { guards: _guards, ...rest } = world
  return rest
}

/** The same world if none of these guards is new, so that a client at rest is not drawn again. */
function withChanged<W extends AnyWorld>(change: Partial<Guards>, world: W): W {
  const isSame = Object.entries(change).every(([name, guard]) => guard === world.guards?.[name as keyof Guards])
  return isSame ? world : withGuards(change, world)
}

export function passTime<W extends AnyWorld>(seconds: number, world: W): W {
  if (!world.guards) return world
  const { hand, toolbar } = world.guards
  return withChanged({ hand: settleHand(seconds, hand), toolbar: settleToolbar(seconds, toolbar) }, world)
}

/** Call this after each step, with the worlds on either side of it. */
export function updateGuards<State, Move extends Json, View extends Json>(
  design: MatchDesign<State, Move, View>,
  input: Input,
  before: ClientWorld<State, View>,
  after: ClientWorld<State, View>,
): ClientWorld<State, View> {
  const world = followPlay(after)
  if (world === before || !world.guards) return world
  const { hand, toolbar } = world.guards
  const targets = targetsOf(design, world)
  // After a press in the toolbar, the hand is neither on the canvas nor on the game's Enter.
  const isFromToolbar = input.kind === 'message' && toolbar.row.some(({ name }) => name === input.name)
  return withChanged(
    {
      isAsking: isAsking(world),
      hand: isFromToolbar ? freshHand(targets, world) : followTargets(targets, world, hand),
      toolbar: followButtons(targets, toolbar),
    },
    world,
  )
}
