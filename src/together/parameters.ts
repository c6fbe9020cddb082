// The likeliest slip in going from `play` to `playTogether`: a function that was not given its player.

import * as O from 'fp-ts/lib/Option.js'
import { press } from '../timeline/gestures.js'
import { Mistake } from '../timeline/mistakes/mistake.js'
import { firstLineOf, rehearse, rehearsedResult, type Spy, type Use } from '../timeline/mistakes/rehearse.js'
import type { TogetherRules } from './rules.js'

const order = 'playTogether takes display, background, fps, world, render, handle, update'

/** Left alone, such a slip would show only once the room was full, and as some other fault. */
export function wrongParameters<W>(rules: TogetherRules<W>): Mistake | undefined {
  // A first world that cannot be made is reported as the game starts.
  const first = O.tryCatch(() => rules.init(0))
  return O.isSome(first) ? wrongParametersFor(rules, first.value) : undefined
}

function wrongParametersFor<W>({ render, handle, update }: TogetherRules<W>, world: W): Mistake | undefined {
  const [event] = press('a')
  const drawing = (spy: Spy): unknown => render(spy('player', 0), world)
  const handling = (spy: Spy): unknown => handle(spy('player', 0), event, world)

  /** Where a call asks its player for a field of something else. */
  function mistakesPlayerFor(other: unknown, call: (spy: Spy) => unknown): Error | undefined {
    const isMeantForOther = ({ kind, key }: Use): boolean => kind === 'missing' && key in Object(other)
    return rehearse(world, call, isMeantForOther, 1)[0]?.place
  }

  const givesEventBack = (): boolean => rehearsedResult(world, () => handle(0, event, world)) === event

  if (update.length > 2 && handle.length === 2)
    return new Mistake(`handle and update are the wrong way round; ${order}.`, firstLineOf(world, handling))
  const inHandle = mistakesPlayerFor(event, handling) ?? mistakesPlayerFor(world, handling)
  if (inHandle || givesEventBack())
    return new Mistake(
      'In playTogether, handle is told whose event it is; write it as (player, event, world).',
      inHandle,
    )
  const inRender = mistakesPlayerFor(world, drawing)
  return (
    inRender && new Mistake('In playTogether, render is told whose view it is; write it as (player, world).', inRender)
  )
}
