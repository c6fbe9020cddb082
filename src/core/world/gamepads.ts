import { hostMessages, type GameEvent } from '../event.js'
import { clamp } from '../geometry/numbers.js'
import type { Vector } from '../geometry/point.js'

/**
 * A gamepad's button, named as on an Xbox pad: `a` is the lowest of the four on the right, and `up` is on the cross.
 * A stick that is pushed over half way counts as a button too, such as `leftStickUp`.
 */
export type PadButton =
  | 'a' | 'b' | 'x' | 'y' | 'select' | 'start' | 'home' | 'up' | 'down' | 'left' | 'right'
  | `${'left' | 'right'}${'Bumper' | 'Trigger' | 'Stick'}`
  | `${'left' | 'right'}Stick${'Up' | 'Down' | 'Left' | 'Right'}` // prettier-ignore

/** One gamepad, as of its latest message. */
export type Pad = {
  /** Tells pads apart, from 0. A pad keeps its index while it is plugged in. */
  readonly index: number
  readonly held: readonly PadButton[]
  /** The buttons that went down with the latest message. */
  readonly pressed: readonly PadButton[]
  /** At most 1 long, with y up. A stick at rest is exactly `[0, 0]`. */
  readonly leftStick: Vector
  readonly rightStick: Vector
  /** How far the left and the right one are pulled, from 0 to 1. */
  readonly triggers: readonly [left: number, right: number]
}

/** A pad that nobody is touching. */
export const padAtRest = (index: number): Pad => ({
  index,
  held: [],
  pressed: [],
  leftStick: [0, 0],
  rightStick: [0, 0],
  triggers: [0, 0],
})

/** Whether nobody is touching a pad. */
export const isAtRest = ({ held, leftStick, rightStick, triggers }: Pad): boolean =>
  held.length === 0 && [...leftStick, ...rightStick, ...triggers].every((amount) => amount === 0)

const buttonsIn = (list: unknown): readonly PadButton[] => (Array.isArray(list) ? list : [])
const amountIn = (amount: unknown): number => clamp(-1, 1, Number(amount) || 0)
const pairIn = (pair: unknown): Vector => [amountIn(Object(pair)[0]), amountIn(Object(pair)[1])]

/**
 * Follows the answers to `watchGamepads`: the pads that are plugged in, by index. Start from `[]`.
 * @example trackGamepads(message('sheen:gamepad', { index: 0, held: ['a'] }), [])[0]?.held // => ['a']
 */
export function trackGamepads(event: GameEvent, pads: readonly Pad[]): readonly Pad[] {
  if (event.kind !== 'message' || event.name !== hostMessages.gamepad) return pads
  const news: Partial<Record<keyof Pad | 'unplugged', unknown>> = Object(event.value)
  const index = Number(news.index) || 0
  const others = pads.filter((pad) => pad.index !== index)
  if (news.unplugged === true) return others
  const pad: Pad = {
    index,
    held: buttonsIn(news.held),
    pressed: buttonsIn(news.pressed),
    leftStick: pairIn(news.leftStick),
    rightStick: pairIn(news.rightStick),
    triggers: pairIn(news.triggers),
  }
  return [...others, pad].sort((a, b) => a.index - b.index)
}
