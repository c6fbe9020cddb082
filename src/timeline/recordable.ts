// A run takes only events that its recording will give back unchanged.

import * as E from 'fp-ts/lib/Either.js'
import { decode } from '../core/decode/decode.js'
import { jsonFault } from '../core/decode/json-fault.js'
import type { GameEvent } from '../core/event.js'
import type { Input } from '../core/step.js'
import { isContainer } from './contents.js'
import { eventCodec, finite, pointCodec } from './event-codec.js'

const throughJson = <A>(value: A): A => JSON.parse(JSON.stringify(value))

/** A copy of an event, just as a replay will see it. It throws a sentence if a recording could not hold the event. */
export function recordable(event: GameEvent): GameEvent {
  // Motions come by the thousand, so they skip the general check. Adding 0 turns -0 into 0, as JSON does.
  if (event?.kind === 'motion' && pointCodec.is(event.at) && finite.is(event.pointer))
    return { kind: 'motion', at: [event.at[0] + 0, event.at[1] + 0], pointer: event.pointer + 0 }
  if (event?.kind === 'message') {
    const fault = jsonFault('value', event.value)
    if (fault) throw new Error(`The message "${String(event.name).slice(0, 40)}" cannot be recorded, as ${fault}.`)
  }
  const decoded = decode(eventCodec, 'The event', event)
  if (E.isRight(decoded)) return throughJson(decoded.right)
  const fault = jsonFault('event', event)
  throw new Error(fault ? `This ${event?.kind} event cannot be recorded, as ${fault}.` : decoded.left)
}

/** An input for a game to keep. A game that changes a message's value then leaves the recorded one alone. */
export const ownCopy = (input: Input): Input =>
  input.kind === 'message' && isContainer(input.value) ? throughJson(input) : input
