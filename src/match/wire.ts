// What a client and a match server say to each other: one JSON value in each WebSocket message.

import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { wholeNumber, type Json } from 'sheen'
import type { Pair, Seat } from './rules.js'

/** Changes when old clients and new servers could no longer understand each other. */
export const protocol = 1

const longestNickname = 40

/** A codec for a `Seat`. */
export const seatCodec: t.Type<Seat> = t.union([t.literal(0), t.literal(1)])

/** A codec for a `Pair`. */
export const pairOf = <A>(half: t.Type<A>): t.Type<Pair<A>> => t.readonly(t.tuple([half, half]))

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER)

/** A match can end by its rules, or because the loser left or ran out of time. */
export type Ending = { readonly winner: Seat | null; readonly by: 'play' | 'leaving' | 'timeout' }

export const endingCodec: t.Type<Ending> = t.strict({
  winner: t.union([seatCodec, t.null]),
  by: t.keyof({ play: null, leaving: null, timeout: null }),
})

/** Someone `away` has dropped and may come back. Someone `ready` has asked for a rematch. */
export type Presence = 'here' | 'away' | 'ready' | 'gone'

/** All that one player knows of a match. It is sent whole after any change but an ordinary move. */
export type Table<View = Json> = {
  readonly seat: Seat
  readonly players: Pair<string>
  readonly presence: Pair<Presence>
  /** Matches won at this table, over all rematches. */
  readonly wins: Pair<number>
  /** How many moves have been made in this match. */
  readonly moves: number
  /** Nobody's, once the match has ended. */
  readonly turn: Seat | null
  readonly ending: Ending | null
  readonly view: View
}

const tableCodec = t.strict({
  seat: seatCodec,
  players: pairOf(t.string),
  presence: pairOf<Presence>(t.keyof({ here: null, away: null, ready: null, gone: null })),
  wins: pairOf(count),
  moves: count,
  turn: t.union([seatCodec, t.null]),
  ending: t.union([endingCodec, t.null]),
  view: t.unknown,
})

/** A client begins with `queue`, `host`, `join` or `resume`. */
export const clientMessage = t.union([
  t.type({ kind: t.literal('queue'), nick: t.string }),
  t.type({ kind: t.literal('host'), nick: t.string }),
  t.type({ kind: t.literal('join'), nick: t.string, match: t.string }),
  t.type({ kind: t.literal('resume'), match: t.string, token: t.string }),
  t.type({ kind: t.literal('move'), move: t.unknown }),
  t.type({ kind: t.literal('rematch') }),
  t.type({ kind: t.literal('leave') }),
])

export type ClientMessage = t.TypeOf<typeof clientMessage>

/** After `refused` the connection carries on; after `goodbye` the server closes it. */
export const serverMessage = t.union([
  t.type({ kind: t.literal('hello'), protocol: count, version: count }),
  t.type({ kind: t.literal('seated'), match: t.string, token: t.string, private: t.boolean }),
  t.type({ kind: t.literal('table'), table: tableCodec }),
  t.type({ kind: t.literal('moved'), moves: count, turn: seatCodec, view: t.unknown }),
  t.type({ kind: t.literal('recording'), recording: t.UnknownRecord }),
  t.type({ kind: t.literal('refused'), reason: t.string }),
  t.type({ kind: t.literal('goodbye'), reason: t.string }),
])

export type ServerMessage = t.TypeOf<typeof serverMessage>

type Moved = Extract<ServerMessage, { kind: 'moved' }>

/** A table brought up to date by a `moved` message, which holds only what an ordinary move changes. */
export const afterMove = ({ moves, turn, view }: Moved, table: Table<unknown>): Table<unknown> => ({
  ...table,
  moves,
  turn,
  view,
})

/** Takes out what could move a terminal's cursor, break a line or turn the text round it backwards. */
export const plainText = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\ufeff]/gu, '')

/** A nickname as it may be shown to others, or why it cannot be used. Spaces and the empty name are allowed. */
export function checkNickname(typed: string): E.Either<string, string> {
  const nick = plainText(typed)
  return [...nick].length > longestNickname
    ? E.left(`A nickname can have at most ${longestNickname} characters; choose a shorter one.`)
    : E.right(nick)
}
