// A player's own inputs, from when they happen until the relay sends them back in their place.

import type { GameEvent } from '../../core/event.js'
import { clamp } from '../../core/geometry/numbers.js'
import { trackGamepads } from '../../core/world/gamepads.js'
import type { Inputs } from '../wire/messages.js'
import { packEvent, unpackEvent } from '../wire/packing.js'
import type { Entry } from './timeline.js'

/** `stream` is the pointer or stick whose position this is, if a newer position may take its place. */
type Guess = Entry & { readonly text: string; readonly stream: string | null }

export type Guesses = { readonly sent: readonly Guess[]; readonly unsent: readonly Guess[]; readonly sentAt: number }

export const noGuesses: Guesses = { sent: [], unsent: [], sentAt: 0 }

/** With its quotes and escapes, this much text always fits in one message. */
const mostInMessage = 1300

function streamOf(event: GameEvent): string | null {
  if (event.kind === 'motion') return `pointer ${event.pointer}`
  const [pad] = trackGamepads(event, [])
  return pad && pad.pressed.length === 0 ? `pad ${pad.index} ${pad.held}` : null
}

/** Positions come faster than they are worth sending, so a newer one replaces an older one that is still waiting. */
export function withGuess(frame: number, player: number, happened: GameEvent, guesses: Guesses): Guesses {
  const text = packEvent(happened)
  // The guess must be the very event that the others will get.
  const event = unpackEvent(text)
  if (!event) return guesses
  const guess: Guess = { frame, player, event, text, stream: streamOf(event) }
  const { unsent } = guesses
  const older = unsent.findLastIndex(({ stream }) => stream === null || stream === guess.stream)
  const replaces = guess.stream !== null && unsent[older]?.stream === guess.stream
  return {
    ...guesses,
    unsent: replaces ? unsent.with(older, { ...guess, frame: unsent[older]!.frame }) : [...unsent, guess],
  }
}

/** Everyone hears every position, so in a large room each player sends fewer. Anything else goes at once. */
export const isTimeToSend = (ticks: number, players: number, { unsent, sentAt }: Guesses): boolean =>
  unsent.some(({ stream }) => stream === null) || ticks - sentAt >= clamp(3, 6, players)

/** The messages for all that is waiting: one for each frame, unless that would be too long. */
export function sendGuesses(ticks: number, guesses: Guesses): readonly [messages: readonly Inputs[], guesses: Guesses] {
  if (guesses.unsent.length === 0) return [[], guesses]
  const messages: [number, ...string[]][] = []
  let length = 0
  for (const { frame, text } of guesses.unsent) {
    if (messages.at(-1)?.[0] !== frame || length + text.length > mostInMessage) {
      messages.push([frame])
      length = 0
    }
    messages.at(-1)!.push(text)
    length += text.length + 1
  }
  return [messages, { sent: [...guesses.sent, ...guesses.unsent], unsent: [], sentAt: ticks }]
}
