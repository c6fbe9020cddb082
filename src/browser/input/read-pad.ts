// From a browser's noisy gamepad to a `Pad` that changes only when the player moves.

import type { Vector } from '../../core/geometry/point.js'
import type { Pad, PadButton } from '../../core/world/gamepads.js'

/** As much of a browser's `Gamepad` as is read. */
type RawPad = {
  readonly axes: readonly number[]
  readonly buttons: readonly { readonly pressed: boolean; readonly value: number }[]
}

/** In the order of the browsers' standard mapping. */
// prettier-ignore
const buttonNames: readonly PadButton[] = [
  'a', 'b', 'x', 'y', 'leftBumper', 'rightBumper', 'leftTrigger', 'rightTrigger', 'select', 'start', 'leftStick',
  'rightStick', 'up', 'down', 'left', 'right', 'home',
]

/** A worn stick rests up to this far from its centre, and may stop short of its rim. */
const deadZone = 0.2
const rim = 0.95
const triggerDeadZone = 0.05
/** Smaller movements are a hand's tremble. */
const smallestMove = 0.03
/** A stick presses a direction past the first, and lets go below the second, so that it cannot chatter. */
const [pressesAt, releasesAt] = [0.45, 0.3]

/** Rounds towards 0, so that a stick is never over 1 long. Adding 0 turns -0 into 0. */
const tidy = (amount: number): number => Math.trunc(amount * 100) / 100 + 0

function stickOf(x = 0, down = 0): Vector {
  const length = Math.hypot(x, down)
  if (!(length > deadZone)) return [0, 0]
  const push = Math.min(1, (length - deadZone) / (rim - deadZone))
  return [tidy((x / length) * push), tidy((-down / length) * push)]
}

const triggerOf = (pull = 0): number => (pull > triggerDeadZone ? tidy(pull) : 0)

/** The old pair, unless the new one is really different or has reached an end of its travel. */
function steadied(now: Vector, before: Vector): Vector {
  const hasMoved = now.some((amount, index) => Math.abs(amount - before[index]!) >= smallestMove)
  const hasArrived = now.every(Number.isInteger)
  return hasMoved || hasArrived ? now : before
}

function directionsOf(stick: 'leftStick' | 'rightStick', [x, y]: Vector, held: readonly PadButton[]): PadButton[] {
  const pushes = [[`${stick}Left`, -x], [`${stick}Right`, x], [`${stick}Down`, -y], [`${stick}Up`, y]] as const // prettier-ignore
  return pushes.filter(([name, push]) => push > (held.includes(name) ? releasesAt : pressesAt)).map(([name]) => name)
}

/** A pad's state now, given its state before. */
export function readPad({ axes, buttons }: RawPad, before: Pad): Pad {
  const leftStick = steadied(stickOf(axes[0], axes[1]), before.leftStick)
  const rightStick = steadied(stickOf(axes[2], axes[3]), before.rightStick)
  const triggers = steadied([triggerOf(buttons[6]?.value), triggerOf(buttons[7]?.value)], before.triggers)
  const held = [
    ...buttonNames.filter((_, index) => buttons[index]?.pressed),
    ...directionsOf('leftStick', leftStick, before.held),
    ...directionsOf('rightStick', rightStick, before.held),
  ]
  const pressed = held.filter((name) => !before.held.includes(name))
  return { index: before.index, held, pressed, leftStick, rightStick, triggers }
}
