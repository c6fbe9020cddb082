// A room as the relay knows it: who sits where, and the inputs in their one order. It holds no world and runs no game.
// Like a game, it is a value: the server and the simulated network both fold these functions over what happens.

import { noHistory, type History } from '../history.js'
import { framesPerSecond, type Beat, type Relayed, type ServerMessage } from '../wire/messages.js'

/** A connection. `claim` is the token that it came with, and `token` is the one that would bring it back. */
export type Member = { readonly id: number; readonly token: string; readonly claim: string | null }

/** How much of something has been used in the ten seconds that end at `until`. */
type Recent = { readonly until: number; readonly used: number }

export type Seat = {
  /** Its player, or its last one. */
  readonly owner: Member | null
  /** When that player left, if they are away. */
  readonly leftAt: number | null
  /** The frame of its latest input. A player's inputs never overtake each other. */
  readonly lastFrame: number
  /** What its inputs and checks take up in the room's history: in all, and in the present ten seconds. */
  readonly bytes: number
  readonly recentBytes: Recent
  /** How often its player has come in. */
  readonly recentVisits: Recent
}

/** Times are in the server's frames, but an input's frame counts from `begunAt`. */
export type Room = {
  readonly code: string
  readonly seed: number
  readonly seats: readonly Seat[]
  readonly spectators: readonly Member[]
  /** How often anyone has come in to watch. */
  readonly recentVisits: Recent
  readonly begunAt: number | null
  readonly lastBeatAt: number
  /** The inputs for the next beat, with the frames that they claim. */
  readonly unsent: readonly Relayed[]
  /** Every beat that had inputs, for those who come late. */
  readonly past: History<Beat>
  /** For each second, the first marks that a player reported. */
  readonly marks: readonly string[]
  /** The first step at which two players' worlds are known to differ. */
  readonly differsAt: number | null
}

type RoomLimits = {
  readonly spectators: number
  readonly graceSeconds: number
  readonly claimSeconds: number
  readonly historyBytes: number
  readonly inputBytesPerTenSeconds: number
}

/** When something happens to a room, and on what terms. */
export type Occasion = { readonly now: number; readonly limits: RoomLimits }

/** A message for some connections. After a `goodbye`, they are closed. */
export type Post = { readonly to: readonly number[]; readonly message: ServerMessage }

/** A room after something has happened, and what to send because of it. */
export type Change = readonly [room: Room, posts: readonly Post[]]

export const defaultRoomLimits: RoomLimits = {
  spectators: 40,
  graceSeconds: 60,
  claimSeconds: 10,
  historyBytes: 4_000_000,
  inputBytesPerTenSeconds: 100_000,
}

const nothingRecent: Recent = { until: 0, used: 0 }

/** Counts some more use. Once the ten seconds are over, the count starts again. */
export const withUse = (now: number, amount: number, { until, used }: Recent): Recent =>
  now < until ? { until, used: used + amount } : { until: now + 10 * framesPerSecond, used: amount }

export const emptySeat: Seat = {
  owner: null,
  leftAt: null,
  lastFrame: 0,
  bytes: 0,
  recentBytes: nothingRecent,
  recentVisits: nothingRecent,
}

export const newRoom = (code: string, players: number, seed: number): Room => ({
  code,
  seed,
  seats: Array.from({ length: players }, () => emptySeat),
  spectators: [],
  recentVisits: nothingRecent,
  begunAt: null,
  lastBeatAt: 0,
  unsent: [],
  past: noHistory,
  marks: [],
  differsAt: null,
})

/** Who is in a seat now. */
export const sitterIn = ({ owner, leftAt }: Seat): Member | null => (leftAt === null ? owner : null)

/** A connection's seat, or -1 for a spectator. */
export const playerOf = (id: number, room: Room): number => room.seats.findIndex((seat) => sitterIn(seat)?.id === id)

export const membersOf = ({ seats, spectators }: Room): readonly Member[] =>
  seats
    .map(sitterIn)
    .filter((member) => member !== null)
    .concat(spectators)

export const toEveryone = (message: ServerMessage, room: Room): Post => ({
  to: membersOf(room).map(({ id }) => id),
  message,
})

export const goodbye = (id: number, reason: string, mayReturn = false): Post => ({
  to: [id],
  message: { kind: 'goodbye', reason, mayReturn },
})

export const withSeat = (player: number, change: Partial<Seat>, room: Room): Room => ({
  ...room,
  seats: room.seats.with(player, { ...room.seats[player]!, ...change }),
})
