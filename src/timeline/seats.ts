// A game for several players is one run, in which a message says whose each event is.

import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { wholeNumber } from '../core/decode/decode.js'
import { message, type GameEvent } from '../core/event.js'
import { eventCodec } from './event-codec.js'

export const maxPlayers = 8

/** The names of the messages that tell `handle` who is in the room. Each comes as that player's event. */
export const roomMessages = {
  /** The player has taken their seat: as the game begins, and on each return. */
  joined: 'sheen:joined',
  /** The player has gone, perhaps only to reload. Whatever they held has been released. */
  left: 'sheen:left',
} as const

const fromPlayer = 'sheen:player'
const seated = t.type({ player: wholeNumber(0, maxPlayers - 1), event: t.unknown })

export type SeatEvent = { readonly player: number; readonly event: GameEvent }

/** A player's event as an input of the run. Player 0's needs no wrapping, so tools that know of no seats play that one. */
export const inputFrom = ({ player, event }: SeatEvent): GameEvent =>
  player === 0 && !isWrapped(event) ? event : message(fromPlayer, { player, event })

const isWrapped = (input: GameEvent): boolean => input.kind === 'message' && input.name === fromPlayer

/** Whose an input is, and what they did. */
export function seatEventOf(input: GameEvent): SeatEvent {
  const value = input.kind === 'message' && isWrapped(input) ? input.value : null
  if (!seated.is(value)) return { player: 0, event: input }
  const event = eventCodec.decode(value.event)
  return E.isRight(event) ? { player: value.player, event: event.right } : { player: 0, event: input }
}
