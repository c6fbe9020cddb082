// From the relay's inputs to events. Someone who drops can send no ups, so every machine lets go for them alike.

import { hostMessages, message, type GameEvent } from '../../core/event.js'
import { padAtRest, trackGamepads, type Pad } from '../../core/world/gamepads.js'
import { cancelPress, followPointer, nothingHeld, trackHeld, type Held } from '../../core/world/held.js'
import { roomMessages } from '../../timeline/seats.js'
import { arrival, departure, type Relayed } from '../wire/messages.js'
import { unpackEvent } from '../wire/packing.js'
import type { Entry } from './timeline.js'

/** What one player is holding. */
export type Hands = { readonly held: Held; readonly pads: readonly Pad[] }

const emptyHands: Hands = { held: nothingHeld, pads: [] }

/** Nobody has more fingers, and a longer list would slow every machine in the room. */
const mostHeld = 32

function eventsFor(text: string, { held, pads }: Hands): readonly GameEvent[] {
  if (text === arrival) return [message(roomMessages.joined)]
  if (text !== departure) return [unpackEvent(text) ?? []].flat()
  const unplugged = pads.map(({ index }) => message(hostMessages.gamepad, { ...padAtRest(index), unplugged: true }))
  return [...held.map(cancelPress), ...unplugged, message(roomMessages.left)]
}

const handsAfter = ({ held, pads }: Hands, event: GameEvent): Hands => ({
  held: followPointer(event, trackHeld(event, held)).slice(-mostHeld),
  pads: trackGamepads(event, pads).slice(-mostHeld),
})

/** The entries for some inputs, and each player's hands afterwards. */
export function entriesFor(
  inputs: readonly Relayed[],
  before: readonly Hands[],
): readonly [entries: readonly Entry[], hands: readonly Hands[]] {
  const hands = [...before]
  const entries = inputs.flatMap(({ frame, player, text }) => {
    const own = hands[player] ?? emptyHands
    const events = eventsFor(text, own)
    hands[player] = events.reduce(handsAfter, own)
    return events.map((event) => ({ frame, player, event }))
  })
  return [entries, hands]
}
