// Coming and going. Everybody comes in as a spectator, and is given a seat as soon as there is one for them.

import { itemsOf } from '../history.js'
import { arrival, departure, framesPerSecond, type Hello } from '../wire/messages.js'
import { emptySeat, goodbye, membersOf, playerOf, sitterIn, withSeat, withUse } from './room.js'
import type { Change, Member, Occasion, Post, Room, Seat } from './room.js'

/** A new connection: its number, a fresh secret, and whether another program has a room with the same code. */
type Newcomer = { readonly id: number; readonly token: string; readonly isCodeShared: boolean }

/** About what an arrival and a departure add to the history. */
const bytesOfVisit = 40

/** Each visit may be sent the room's whole past, so a seat has only this many in ten seconds, as have all who watch. */
const mostVisits = 40

export function enter(occasion: Occasion, { id, token, isCodeShared }: Newcomer, hello: Hello, room: Room): Change {
  const had = hello.had?.seed === room.seed ? hello.had : null
  // A player may notice a dead connection before the server does. A copied tab has the token too, but has had nothing.
  const stale = had && room.seats.map(sitterIn).find((member) => member?.token === hello.token)
  const cleared = stale ? without(occasion, stale.id, room) : room
  const spectators = [...cleared.spectators, { id, token, claim: hello.token }]
  const [entered, visits] = withVisit(occasion, id, withSpectatorsSeated(occasion, { ...cleared, spectators }))
  if (entered.spectators.length > occasion.limits.spectators) {
    const reason = `This room is full, with ${occasion.limits.spectators} watching; try another room.`
    return [room, [goodbye(id, reason)]]
  }
  // However many may watch, they can all come at once.
  if (visits > Math.max(mostVisits, occasion.limits.spectators)) {
    const reason = 'This room has been entered too often; wait ten seconds and try again.'
    return [room, [goodbye(id, reason, had !== null)]]
  }

  const { code, seed, begunAt, differsAt } = entered
  const skipped = Math.min(had?.beats ?? 0, entered.past.length)
  const past = itemsOf(entered.past).slice(skipped)
  const now = begunAt === null ? null : occasion.now - begunAt
  const posts: Post[] = [
    ...(stale ? [goodbye(stale.id, 'You have taken this seat again from elsewhere; play on there.')] : []),
    ...seatingNews(entered),
    { to: [id], message: { kind: 'welcome', room: code, seed, now, skipped, past, isCodeShared } },
  ]
  if (differsAt !== null) posts.push({ to: [id], message: { kind: 'differ', step: differsAt } })
  return [entered, posts]
}

/** Counts a visit against the newcomer's seat, or else against the spectators, and says how many there have been. */
function withVisit({ now }: Occasion, id: number, room: Room): readonly [room: Room, visits: number] {
  const player = playerOf(id, room)
  const recentVisits = withUse(now, 1, (room.seats[player] ?? room).recentVisits)
  return [player < 0 ? { ...room, recentVisits } : withSeat(player, { recentVisits }, room), recentVisits.used]
}

export function leave(occasion: Occasion, id: number, room: Room): Change {
  const left = withSpectatorsSeated(occasion, without(occasion, id, room))
  return [left, left.seats === room.seats ? [] : seatingNews(left)]
}

/** Gives away the seats of those who have been gone too long. */
export function reseat(occasion: Occasion, room: Room): Change {
  const seated = withSpectatorsSeated(occasion, room)
  return [seated, seated === room ? [] : seatingNews(seated)]
}

function without({ now }: Occasion, id: number, room: Room): Room {
  const player = playerOf(id, room)
  if (player < 0) return { ...room, spectators: room.spectators.filter((member) => member.id !== id) }
  if (room.begunAt === null) return withSeat(player, emptySeat, room)
  return announced(now, player, departure, withSeat(player, { leftAt: now }, room))
}

const announced = (now: number, player: number, text: string, room: Room): Room =>
  room.begunAt === null ? room : { ...room, unsent: [...room.unsent, { frame: now - room.begunAt, player, text }] }

/** The game begins once every seat is taken. */
function withSpectatorsSeated(occasion: Occasion, room: Room): Room {
  const seated = room.spectators.reduce((sofar, member) => offerSeat(occasion, member, sofar), room)
  const begins = seated.begunAt === null && seated.seats.every(sitterIn)
  return begins ? { ...seated, begunAt: occasion.now } : seated
}

function offerSeat({ now, limits }: Occasion, member: Member, room: Room): Room {
  const isFree = (seat: Seat): boolean => !sitterIn(seat) && seat.bytes < limits.historyBytes
  const isOwn = (seat: Seat): boolean => isFree(seat) && seat.owner?.token === member.claim
  const isGivenUp = (seat: Seat): boolean =>
    isFree(seat) && (seat.leftAt === null || now - seat.leftAt >= limits.graceSeconds * framesPerSecond)
  const ownSeat = room.seats.findIndex(isOwn)
  const player = ownSeat >= 0 ? ownSeat : room.seats.findIndex(isGivenUp)
  if (player < 0) return room
  // A returning player keeps their token, since they may drop again before they hear of a new one.
  const owner = ownSeat >= 0 ? { ...member, token: member.claim! } : member
  const spectators = room.spectators.filter((other) => other !== member)
  const bytes = room.seats[player]!.bytes + bytesOfVisit
  return announced(now, player, arrival, withSeat(player, { owner, leftAt: null, bytes }, { ...room, spectators }))
}

function seatingNews(room: Room): readonly Post[] {
  const taken = room.seats.map((seat) => sitterIn(seat) !== null)
  return membersOf(room).map(({ id, token }) => {
    const player = playerOf(id, room)
    return { to: [id], message: { kind: 'seats', taken, player: player < 0 ? null : player, token } }
  })
}
