import type { Modifiers } from '../core/event.js'
import type { Point } from '../core/geometry/point.js'
import type { Input } from '../core/step.js'
import { seatEventOf } from './seats.js'

const place = ([x, y]: Point): string => `(${Math.round(x * 10) / 10}, ${Math.round(y * 10) / 10})`

const prefix = (modifiers: Modifiers): string =>
  (['ctrl', 'alt', 'meta', 'shift'] as const).map((name) => (modifiers[name] ? `${name}+` : '')).join('')

/** An input, or a count of ticks, in a few words. */
export function describeInput(input: Input | number): string {
  if (typeof input === 'number') return input === 1 ? 'tick' : `${input} ticks`
  switch (input.kind) {
    case 'tick':
      return 'tick'
    case 'key':
      return `key ${prefix(input.modifiers)}${input.key === ' ' ? 'Space' : input.key} ${input.state}`
    case 'button': {
      const what = input.touch && input.button === 'left' ? 'finger' : `${input.button} button`
      return `${prefix(input.modifiers)}${what} ${input.cancelled ? 'cancelled' : input.state} at ${place(input.at)}`
    }
    case 'motion':
      return `move to ${place(input.at)}`
    case 'wheel':
      return `wheel ${input.by > 0 ? 'up' : 'down'} at ${place(input.at)}`
    case 'resize':
      return `resize to ${input.size[0]} by ${input.size[1]}`
    case 'message': {
      const { player, event } = seatEventOf(input)
      // A player's event may itself look wrapped, and is then shown as it is.
      if (player > 0 && seatEventOf(event).player === 0) return `player ${player}: ${describeInput(event)}`
      return `message ${input.name}${input.value === null ? '' : ` ${JSON.stringify(input.value).slice(0, 60)}`}`
    }
  }
}
