// Play with no network. It is the same timeline, on which each frame is confirmed as the next begins.

import { message, type GameEvent } from '../../core/event.js'
import { range } from '../../core/geometry/numbers.js'
import { roomMessages, type SeatEvent } from '../../timeline/seats.js'
import { effectsDue } from '../rollback/effects.js'
import { advance, newTimeline, withEntries } from '../rollback/timeline.js'
import { keyStyleOf, zones } from './key-zones.js'
import { stageOf, viewTiles } from './layout.js'
import { firstEvents, firstEventsOfAll } from './machine.js'
import type { Setup } from './options.js'
import { newSharing, share } from './sharing.js'
import { asking, showing, type Local, type TogetherWorld } from './world.js'

export function playSideBySide<W>(setup: Setup<W>, client: TogetherWorld<W>): TogetherWorld<W> {
  const [game] = setup.games
  const first = game!.init(client.seed)
  const players = range(Math.min(setup.rules.players, zones.length))
  const sharing = newSharing(players.map((player) => keyStyleOf(game!, player, first)))
  return begin(setup, sharing, firstEventsOfAll(setup, client), client)
}

/** The game plays for whoever has left, so everyone leaves but the first. */
export function playComputer<W>(setup: Setup<W>, client: TogetherWorld<W>): TogetherWorld<W> {
  const others = range(setup.rules.players).slice(1)
  const departures = others.map((player) => ({ player, event: message(roomMessages.left) }))
  const own = firstEvents(setup, client.size, client).map((event) => ({ player: 0, event }))
  return begin(setup, null, [...departures, ...own], client)
}

function begin<W>(
  setup: Setup<W>,
  sharing: Local<W>['sharing'],
  events: readonly SeatEvent[],
  client: TogetherWorld<W>,
): TogetherWorld<W> {
  const timeline = newTimeline(setup.games[0]!, client.seed)
  // The next game on this screen is dealt afresh.
  const started = asking(setup.rules.startEffects?.(timeline.confirmed) ?? [], { ...client, seed: client.seed + 1 })
  return played(setup, events, { kind: 'local', frame: 0, timeline, heard: [], sharing }, started)
}

function played<W>(
  setup: Setup<W>,
  events: readonly SeatEvent[],
  local: Local<W>,
  client: TogetherWorld<W>,
): TogetherWorld<W> {
  const { frame } = local
  const entered = withEntries(
    events.map((event) => ({ ...event, frame })),
    local.timeline,
  )
  const [timeline, confirmed] = advance(
    setup.games[0]!,
    { confirmedFrames: frame, present: frame, guesses: [] },
    entered,
  )
  const [due, heard] = effectsDue(confirmed, timeline, frame, local.heard)
  return asking(due, showing({ ...local, timeline, heard }, client))
}

export const tickLocal = <W>(setup: Setup<W>, local: Local<W>, client: TogetherWorld<W>): TogetherWorld<W> =>
  played(setup, [], { ...local, frame: local.frame + 1 }, client)

export function handleLocal<W>(
  setup: Setup<W>,
  event: GameEvent,
  local: Local<W>,
  client: TogetherWorld<W>,
): TogetherWorld<W> {
  if (!local.sharing) return played(setup, [{ player: 0, event }], local, client)
  const [events, sharing] = share(viewTiles(setup, stageOf(setup, client)), event, local.sharing)
  return played(setup, events, { ...local, sharing }, client)
}
