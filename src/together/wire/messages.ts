// What players and the relay say to each other. Inputs and beats are most of the traffic, so those are bare lists.

import type { Either } from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { codecOf, decode, wholeNumber } from '../../core/decode/decode.js'
import { maxPlayers } from '../../timeline/seats.js'
import { fromDigits, toDigits } from './digits.js'

export const protocol = 1

/** A room's clock counts frames, at this rate whatever its game's `fps`. */
export const framesPerSecond = 60
/** An input may count from this many frames before or after the room's clock. Earlier frames are confirmed. */
export const openFrames = 30

export const maxInputLength = 1000
export const maxMarksLength = 3000

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER)
const player = wholeNumber(0, maxPlayers - 1)
const orNull = <A>(codec: t.Type<A>): t.Type<A | null> => t.union([codec, t.null])
const textLike = (name: string, pattern: RegExp): t.Type<string> =>
  codecOf(name, (data): data is string => typeof data === 'string' && pattern.test(data))

export const roomCodec = textLike('text of 1 to 64 characters', /^(?=.*\S)[^\p{Cc}\p{Cs}\p{Bidi_Control}]{1,64}$/u)
export const playersCodec = wholeNumber(2, maxPlayers)
const word = textLike('up to 64 letters and digits', /^[\w-]{1,64}$/)

type Timed = readonly [frame: number, ...texts: string[]]

const timedTexts = (name: string, isText: (text: string) => boolean): t.Type<Timed> =>
  codecOf(
    name,
    (data): data is Timed =>
      Array.isArray(data) &&
      count.is(data[0]) &&
      data.every((text, index) => index === 0 || (typeof text === 'string' && isText(text))),
  )

/** What the relay writes in place of an input when a player comes or goes. No player may send these. */
export const [arrival, departure] = ['+', '-']

/** A player's packed events, and the frame at which they happened. They name no player: the relay knows whose they are. */
export type Inputs = Timed
const inputsCodec = timedTexts(
  `a frame, then events of up to ${maxInputLength} characters`,
  (text) => text.length <= maxInputLength && /^[a-z{]/.test(text),
)

/** The room's clock, and the inputs since the last beat. No later beat has an input from over `openFrames` before it. */
export type Beat = Timed
export const beatCodec = timedTexts('a frame, then inputs', (text) => /^[0-7]../s.test(text))

/** An input as the relay has ordered it. */
export type Relayed = { readonly frame: number; readonly player: number; readonly text: string }

export const beatOf = (now: number, inputs: readonly Relayed[]): Beat => [
  now,
  ...inputs.map((input) => `${input.player}${toDigits(input.frame - now + openFrames, 1)}${input.text}`),
]

export const inputsIn = ([now, ...texts]: Beat): readonly Relayed[] =>
  texts.map((text) => ({
    frame: now - openFrames + fromDigits(text.charAt(1)),
    player: Number(text.charAt(0)),
    text: text.slice(2),
  }))

const hello = t.strict({
  kind: t.literal('hello'),
  protocol: codecOf(`${protocol}, so give the page and the server the same version of Sheen`, t.literal(protocol).is),
  program: word,
  players: playersCodec,
  /** Null asks for a new room. */
  room: orNull(roomCodec),
  token: orNull(word),
  /** From a client that lost only its connection: which game it was in, and how many beats with inputs it has had. */
  had: orNull(t.strict({ seed: count, beats: count })),
})

/** Two digits for each step of one second, which sum up every world so far. `step` is how many came before. */
const check = t.strict({
  kind: t.literal('check'),
  second: count,
  step: count,
  marks: textLike(`up to ${maxMarksLength} digits`, new RegExp(`^[\\w-]{0,${maxMarksLength}}$`)),
})

const requestCodec = t.union([hello, check, t.strict({ kind: t.literal('ping'), sent: count })])

export const newsCodec = t.union([
  /** A spectator has no `player`. */
  t.strict({ kind: t.literal('seats'), taken: t.readonlyArray(t.boolean), player: orNull(player), token: word }),
  /** `past` leaves out the first `skipped` beats, which the client has had. `now` is null until the game begins. */
  t.strict({
    kind: t.literal('welcome'),
    room: roomCodec,
    seed: count,
    now: orNull(count),
    skipped: count,
    past: t.readonlyArray(beatCodec),
    isCodeShared: t.boolean,
  }),
  t.strict({ kind: t.literal('pong'), sent: count }),
  t.strict({ kind: t.literal('differ'), step: count }),
  t.strict({ kind: t.literal('goodbye'), reason: t.string, mayReturn: t.boolean }),
])

export type Hello = t.TypeOf<typeof hello>
export type Check = t.TypeOf<typeof check>
export type News = t.TypeOf<typeof newsCodec>
export type ClientMessage = Inputs | t.TypeOf<typeof requestCodec>
export type ServerMessage = Beat | News

/** A client's message, or what is wrong with it. */
export const decodeClientMessage = (json: unknown): Either<string, ClientMessage> =>
  Array.isArray(json) ? decode(inputsCodec, 'The message', json) : decode(requestCodec, 'The message', json)
