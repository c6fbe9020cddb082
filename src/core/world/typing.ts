import { hostMessages, type GameEvent } from '../event.js'
import { clamp } from '../geometry/numbers.js'

/** A line being typed. `text.slice(from, to)` is selected; with nothing selected, both are the caret's place. */
export type Typing = { readonly text: string; readonly from: number; readonly to: number }

/** The most that a typed line holds, in UTF-16 units. */
export const maxTypedLength = 1000

/** A line with the caret at its end. */
export const caretAfter = (text: string): Typing => ({ text, from: text.length, to: text.length })

/**
 * Follows the answers to `startTyping`. Any other event leaves the line as it is.
 * @example trackTyping(message('sheen:text', { text: 'Zoë' }), { text: '', from: 0, to: 0 }) // => { text: 'Zoë', from: 3, to: 3 }
 */
export function trackTyping(event: GameEvent, typing: Typing): Typing {
  if (event.kind !== 'message' || event.name !== hostMessages.text) return typing
  const { text, from, to }: Partial<Record<keyof Typing, unknown>> = Object(event.value)
  if (typeof text !== 'string') return typing
  const within = (place: unknown): number => (typeof place === 'number' ? clamp(0, text.length, place) : text.length)
  return { text, from: within(from), to: Math.max(within(from), within(to)) }
}
