// Putting inputs in one order, and passing them on.

import { clamp } from '../../core/geometry/numbers.js'
import { extended } from '../history.js'
import { beatOf, framesPerSecond, openFrames } from '../wire/messages.js'
import type { Check, ClientMessage, Inputs, Relayed } from '../wire/messages.js'
import { goodbye, playerOf, toEveryone, withSeat, withUse, type Change, type Occasion, type Room } from './room.js'
import { leave, reseat } from './seating.js'

/** The frames between beats. An input after a lull goes out at once, and those that follow it closely share a beat. */
export const spacings = { least: 2, quiet: 6, most: 8 }

/** About what each input and each check takes up besides its text. */
const overheadBytes = 8

/** The room after a message from one of its members. */
export function hear(occasion: Occasion, id: number, message: ClientMessage, room: Room): Change {
  if (!('kind' in message)) return takeInputs(occasion, id, message, room)
  switch (message.kind) {
    case 'ping':
      return [room, [{ to: [id], message: { kind: 'pong', sent: message.sent } }]]
    case 'check':
      return compare(occasion, id, message, room)
    case 'hello':
      return refuse(occasion, id, 'You are in a room already; open another connection for another room.', room)
  }
}

/** Sends a beat, if one is due. Time waits for nobody: a late input is moved on to the earliest frame still open. */
export function passTime(occasion: Occasion, spacing: number, before: Room): Change {
  const wait = before.unsent.length > 0 ? spacing : Math.max(spacing, spacings.quiet)
  if (before.begunAt === null || occasion.now - before.lastBeatAt < wait) return [before, []]
  const [room, news] = reseat(occasion, before)
  const now = occasion.now - before.begunAt
  const lastFrames = room.seats.map((seat) => seat.lastFrame)
  const inputs = room.unsent.map((input): Relayed => {
    const frame = clamp(now - openFrames, now + openFrames, Math.max(input.frame, lastFrames[input.player]!))
    lastFrames[input.player] = frame
    return { ...input, frame }
  })
  const beat = beatOf(now, inputs)
  const seats = room.seats.map((seat, player) => ({ ...seat, lastFrame: lastFrames[player]! }))
  const past = inputs.length > 0 ? extended([beat], room.past) : room.past
  return [{ ...room, seats, past, unsent: [], lastBeatAt: occasion.now }, [...news, toEveryone(beat, room)]]
}

function refuse(occasion: Occasion, id: number, reason: string, room: Room, mayReturn = false): Change {
  const [left, news] = leave(occasion, id, room)
  return [left, [goodbye(id, reason, mayReturn), ...news]]
}

function takeInputs(occasion: Occasion, id: number, [frame, ...texts]: Inputs, room: Room): Change {
  const { claimSeconds } = occasion.limits
  const player = playerOf(id, room)
  if (player < 0 || room.begunAt === null)
    return refuse(occasion, id, 'Only a player in a game that has begun may send inputs.', room)
  // An honest player gets here by waking a laptop, and so may come back.
  if (Math.abs(frame - (occasion.now - room.begunAt)) > claimSeconds * framesPerSecond)
    return refuse(occasion, id, `Your input was over ${claimSeconds} seconds from the room's clock.`, room, true)
  const unsent = room.unsent.concat(texts.map((text) => ({ frame, player, text })))
  const bytes = texts.reduce((sum, text) => sum + text.length + overheadBytes, 0)
  return charge(occasion, id, bytes, room, { ...room, unsent })
}

/** Accepts a change to the room if its player can still afford the bytes, and refuses that player if not. */
function charge(occasion: Occasion, id: number, added: number, room: Room, changed: Room): Change {
  const { now, limits } = occasion
  const player = playerOf(id, room)
  const seat = room.seats[player]!
  const bytes = seat.bytes + added
  const recentBytes = withUse(now, added, seat.recentBytes)
  if (recentBytes.used > limits.inputBytesPerTenSeconds) {
    const reason = `You sent over ${limits.inputBytesPerTenSeconds} bytes in ten seconds; send less.`
    return refuse(occasion, id, reason, room)
  }
  if (bytes > limits.historyBytes)
    return refuse(occasion, id, `Your inputs have filled their ${limits.historyBytes} bytes; open a new room.`, room)
  return [withSeat(player, { bytes, recentBytes }, changed), []]
}

/** The relay cannot tell whose world is right, only that two differ. A spectator's difference is theirs alone. */
function compare(occasion: Occasion, id: number, { second, step, marks }: Check, room: Room): Change {
  const isPlayer = playerOf(id, room) >= 0
  const known = room.marks[second]
  if (known === undefined) {
    const hasPassed = room.begunAt !== null && second * framesPerSecond < occasion.now - room.begunAt
    if (!isPlayer || !hasPassed || second !== room.marks.length) return [room, []]
    return charge(occasion, id, marks.length + overheadBytes, room, { ...room, marks: [...room.marks, marks] })
  }
  if (known === marks) return [room, []]
  let agreed = 0
  while (known[agreed] === marks[agreed]) agreed++
  const differsAt = step + Math.floor(agreed / 2)
  if (room.differsAt !== null && room.differsAt <= differsAt) return [room, []]
  const message = { kind: 'differ', step: differsAt } as const
  return isPlayer ? [{ ...room, differsAt }, [toEveryone(message, room)]] : [room, [{ to: [id], message }]]
}
