// What a host tells a game once, as it starts. A client hears it in the menu, and tells each game that it goes on to.

import type { Effect } from '../../core/effect.js'
import { hostMessages, message, type GameEvent } from '../../core/event.js'
import { range } from '../../core/geometry/numbers.js'
import type { Point } from '../../core/geometry/point.js'
import type { SeatEvent } from '../../timeline/seats.js'
import { sizeOf } from '../tiles.js'
import type { Setup } from './options.js'
import type { TogetherWorld } from './world.js'

/** Whether the game asks for some kind of effect as it starts. */
export const startsWith = <W>({ rules }: Setup<W>, kind: Effect['kind'], { world }: TogetherWorld<W>): boolean =>
  rules.startEffects?.(world).some((effect) => effect.kind === kind) ?? false

/** The first events of a player whose view has this size. */
export const firstEvents = <W>({ rules }: Setup<W>, size: Point, client: TogetherWorld<W>): readonly GameEvent[] => [
  ...(rules.display.kind === 'fullScreen' ? [{ kind: 'resize', size } as const] : []),
  ...(client.isTouchScreen ? [message(hostMessages.touchScreen)] : []),
]

/** The same for every player, when they all share this screen. */
export const firstEventsOfAll = <W>(setup: Setup<W>, client: TogetherWorld<W>): readonly SeatEvent[] =>
  range(setup.rules.players).flatMap((player) =>
    firstEvents(setup, sizeOf(setup.rules.display), client).map((event) => ({ player, event })),
  )
