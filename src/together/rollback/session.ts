// One player's part in a room: what they have been told, what they have guessed, and what they have to say.

import type { Effect } from '../../core/effect.js'
import type { GameEvent } from '../../core/event.js'
import type { Game } from '../../core/game.js'
import { arrival, departure, framesPerSecond, inputsIn, openFrames } from '../wire/messages.js'
import type { Beat, ClientMessage, Hello, News, ServerMessage } from '../wire/messages.js'
import { newChecker, withFrame, type Checker } from './checks.js'
import { newClock, ticked, withBeat, withPong, type Clock } from './clock.js'
import { effectsDue, type Heard } from './effects.js'
import { isTimeToSend, noGuesses, sendGuesses, withGuess, type Guesses } from './guesses.js'
import { entriesFor, type Hands } from './hands.js'
import { advance, newTimeline, withEntries, type Timeline } from './timeline.js'

/** A game that has begun. */
type Play<W> = {
  readonly timeline: Timeline<W>
  /** The room's clock at the latest beat, and when this machine came in. */
  readonly lastBeat: number
  readonly enteredAt: number
  /** How many beats have brought inputs. */
  readonly beats: number
  readonly hands: readonly Hands[]
  readonly heard: readonly Heard[]
  readonly checker: Checker
}

export type Session<W> = {
  readonly room: { readonly code: string; readonly seed: number; readonly isCodeShared: boolean } | null
  /** Null for a spectator. */
  readonly player: number | null
  readonly token: string | null
  readonly taken: readonly boolean[]
  readonly play: Play<W> | null
  readonly clock: Clock
  readonly guesses: Guesses
  readonly differsAt: number | null
  /** What to send and what to carry out. Whoever holds the session takes these after each change, with `emptied`. */
  readonly outbox: readonly ClientMessage[]
  readonly effects: readonly Effect[]
}

/** The shared game as each player has it. They differ only in their effects and outcomes. */
export type Games<W> = readonly Game<W>[]

export const newSession: Session<never> = {
  room: null,
  player: null,
  token: null,
  taken: [],
  play: null,
  clock: newClock,
  guesses: noGuesses,
  differsAt: null,
  outbox: [],
  effects: [],
}

/** With no word from the relay, play goes on for this many frames and then waits. */
const framesUnheard = 1.5 * framesPerSecond

const gameOf = <W>(games: Games<W>, { player }: Session<W>): Game<W> => games[player ?? 0] ?? games[0]!

export const emptied = <W>(session: Session<W>): Session<W> => ({ ...session, outbox: [], effects: [] })

/** What a client tells the relay that it has, so as to be sent only the rest. */
export const hadBy = <W>({ play }: Session<W>): Hello['had'] => play && { seed: play.timeline.seed, beats: play.beats }

export const isCatchingUp = <W>({ timeline, lastBeat }: Play<W>): boolean => timeline.frames < lastBeat - openFrames

const saying = <W>(messages: readonly ClientMessage[], session: Session<W>): Session<W> => ({
  ...session,
  outbox: [...session.outbox, ...messages],
})

/** The session after this player's own event, which shows at once. */
export function act<W>(games: Games<W>, event: GameEvent, session: Session<W>): Session<W> {
  const { play, player, clock, guesses } = session
  if (!play || player === null) return session
  return playToClock(games, { ...session, guesses: withGuess(clock.frame, player, event, guesses) })
}

/** Sends whatever is waiting. */
export function flush<W>(session: Session<W>): Session<W> {
  const [messages, guesses] = sendGuesses(session.clock.ticks, session.guesses)
  return saying(messages, { ...session, guesses })
}

/** The session a sixtieth of a second later. */
export function tick<W>(games: Games<W>, before: Session<W>): Session<W> {
  const clock = ticked(before.play ? before.play.lastBeat + framesUnheard : 0, before.clock)
  const session = clock.ticks % framesPerSecond === 0 ? pinging({ ...before, clock }) : { ...before, clock }
  return playToClock(games, isTimeToSend(clock.ticks, games.length, session.guesses) ? flush(session) : session)
}

const pinging = <W>(session: Session<W>): Session<W> => saying([{ kind: 'ping', sent: session.clock.ticks }], session)

/** The session after a message from the relay. */
export function receive<W>(games: Games<W>, message: ServerMessage, session: Session<W>): Session<W> {
  if (!('kind' in message)) return sendCheck(playToClock(games, withBeats(games, [message], session)))
  switch (message.kind) {
    case 'seats':
      return { ...session, player: message.player, token: message.token, taken: message.taken }
    case 'welcome':
      return welcomed(games, message, session)
    case 'pong':
      return { ...session, clock: withPong(message.sent, session.clock) }
    case 'differ':
      return { ...session, differsAt: Math.min(message.step, session.differsAt ?? message.step) }
    case 'goodbye':
      return session
  }
}

function welcomed<W>(games: Games<W>, welcome: Extract<News, { kind: 'welcome' }>, before: Session<W>): Session<W> {
  const { room: code, seed, isCodeShared, now, skipped, past } = welcome
  const goesOn = now !== null && before.play?.timeline.seed === seed && before.play.beats === skipped
  const afresh = { play: null, differsAt: null, clock: { ...before.clock, estimate: 0, frame: 0 } }
  // What was sent on the last connection is either in `past` or lost.
  const session = pinging({
    ...before,
    ...(goesOn ? {} : afresh),
    room: { code, seed, isCodeShared },
    guesses: noGuesses,
  })
  return now === null ? session : playToClock(games, withBeats(games, [...past, [now]], session))
}

function begun<W>(game: Game<W>, seed: number, now: number): Play<W> {
  const timeline = newTimeline(game, seed)
  const checker = newChecker(timeline.confirmed)
  return { timeline, lastBeat: now, enteredAt: now - openFrames, beats: 0, hands: [], heard: [], checker }
}

/** The first beat begins the game. */
function withBeats<W>(games: Games<W>, beats: readonly Beat[], session: Session<W>): Session<W> {
  if (!session.room) return session
  const game = gameOf(games, session)
  const [now] = beats.at(-1)!
  const play = session.play ?? begun(game, session.room.seed, now)
  const inputs = beats.flatMap(inputsIn)
  const [entries, hands] = entriesFor(inputs, play.hands)
  const echoes = inputs.filter(
    ({ player, text }) => player === session.player && text !== arrival && text !== departure,
  )
  const clock = withBeat(now, session.clock)
  return {
    ...session,
    play: {
      ...play,
      timeline: withEntries(entries, play.timeline),
      lastBeat: now,
      beats: play.beats + beats.filter((beat) => beat.length > 1).length,
      hands,
    },
    clock,
    guesses: { ...session.guesses, sent: session.guesses.sent.slice(echoes.length) },
    effects: session.play
      ? session.effects
      : [...session.effects, ...(game.startEffects?.(play.timeline.confirmed) ?? [])],
  }
}

/** Brings the timeline up to the clock, and notes what its frames cause. */
function playToClock<W>(games: Games<W>, session: Session<W>): Session<W> {
  const { play, clock, guesses } = session
  if (!play) return session
  const horizon = {
    confirmedFrames: play.lastBeat - openFrames,
    present: clock.frame,
    guesses: [...guesses.sent, ...guesses.unsent],
  }
  const [timeline, confirmed] = advance(gameOf(games, session), horizon, play.timeline)
  const witnessed = confirmed.filter(({ frame }) => frame >= play.enteredAt)
  const [due, heard] = effectsDue(witnessed, timeline, clock.frame, play.heard)
  const checker = confirmed.reduce(withFrame, play.checker)
  return { ...session, play: { ...play, timeline, heard, checker }, effects: [...session.effects, ...due] }
}

/** One check goes with each beat, so that someone who is catching up stays within the relay's rate. */
function sendCheck<W>(session: Session<W>): Session<W> {
  const { play } = session
  if (!play || play.checker.unsent.length === 0) return session
  const checker = { ...play.checker, unsent: play.checker.unsent.slice(1) }
  return saying(play.checker.unsent.slice(0, 1), { ...session, play: { ...play, checker } })
}
