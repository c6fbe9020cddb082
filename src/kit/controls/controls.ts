// What the player is doing, as one value for a game's world, and the questions that a game asks of it.

import { isHeld, magV, nothingHeld, pointScale } from 'sheen'
import type { Held, Pad, PadButton, Point, Vector } from 'sheen'
import type { Binding } from './bindings.js'
import type { Dialog } from './dialog.js'
import { thumbsPressed, tiltOf, type Finger } from './sticks.js'

/** The state of a game's keys, pads, thumb buttons and open dialog. `Action` is the names of its actions. */
export type Controls<Action extends string = string> = {
  readonly bindings: { readonly [name in Action]: Binding }
  /** The display's, for laying out thumb buttons and dialogs. */
  readonly size: Point
  /** @private The index of the one gamepad that counts, or `null` for any. */
  readonly onlyPad: number | null
  /** What the player used last. Thumb buttons show while it is `touch`. */
  readonly device: 'keys' | 'pad' | 'touch'
  readonly held: Held
  readonly pads: readonly Pad[]
  /** @private */
  readonly fingers: readonly Finger[]
  /** @private */
  readonly followsMouse: boolean
  /** If it is followed, where it is on the display, or `null` if a finger or a pad has been used since it moved. */
  readonly mouse: Point | null
  /** @private The actions that have begun since the last tick. */
  readonly pressed: readonly Action[]
  /** The open menu or text field, whose insides are its own. While there is one, no action is down. */
  readonly dialog: Dialog | null
  /** The menu item that the latest event chose. Read it in `handle`. */
  readonly chosen: string | null
  /** The text that the latest event entered in a text field. Read it in `handle`. */
  readonly typed: string | null
}

/**
 * Controls for a display of some size, with nothing held. For several players, give each their own, with a `pad`.
 * To aim with the mouse, ask for `followsMouse`: each of its motions then makes a new world.
 * @example makeControls([800, 450], { left: arrowBindings.left, jump: { keys: [' '], pad: ['a'], thumb: 'a' } })
 */
export const makeControls = <Action extends string>(
  size: Point,
  bindings: { readonly [name in Action]: Binding },
  { pad, followsMouse = false }: { readonly pad?: number; readonly followsMouse?: boolean } = {},
): Controls<Action> => ({
  bindings,
  size,
  onlyPad: pad ?? null,
  device: 'keys',
  held: nothingHeld,
  pads: [],
  fingers: [],
  followsMouse,
  mouse: null,
  pressed: [],
  dialog: null,
  chosen: null,
  typed: null,
})

function bindingOf<Action extends string>(action: Action, { bindings }: Controls<Action>): Binding {
  if (Object.hasOwn(bindings, action)) return bindings[action]
  throw new Error(`There is no action called "${action}"; choose from ${Object.keys(bindings).join(', ')}.`)
}

/** Whether a key, a mouse button or a thumb holds an action. These are all or nothing, unlike a stick. */
function isSwitchedOn<Action extends string>(
  { keys = [], mouse = [], thumb }: Binding,
  controls: Controls<Action>,
): boolean {
  const isUnderFinger = thumbsPressed(controls).some((name) => name === thumb)
  return isUnderFinger || [...keys, ...mouse].some((name) => isHeld(name, controls.held))
}

/**
 * Whether the player is holding an action, by any means.
 * @example isDown('left', makeControls([800, 450], arrowBindings)) // => false
 */
export function isDown<Action extends string>(action: NoInfer<Action>, controls: Controls<Action>): boolean {
  const binding = bindingOf(action, controls)
  const isOnPad = controls.pads.some(({ held }) => binding.pad?.some((button) => held.includes(button)))
  return !controls.dialog && (isOnPad || isSwitchedOn(binding, controls) || thumbPushOf(binding, controls) > 0.5)
}

/** Whether an action has begun since the last tick. It is true in exactly one `update`, however short the press. */
export function wasPressed<Action extends string>(action: NoInfer<Action>, controls: Controls<Action>): boolean {
  bindingOf(action, controls)
  return controls.pressed.includes(action)
}

/** How far a stick is pushed the way that a name says, or `undefined` if that is no stick's. */
function stickPushOf(name: string, tilt: (stick: 'leftStick' | 'rightStick') => Vector): number | undefined {
  if (!/Stick./.test(name)) return undefined
  const [x, y] = tilt(name.startsWith('leftStick') ? 'leftStick' : 'rightStick')
  return name.endsWith('Left') ? -x : name.endsWith('Right') ? x : name.endsWith('Down') ? -y : y
}

const thumbPushOf = <Action extends string>({ thumb }: Binding, controls: Controls<Action>): number =>
  stickPushOf(thumb ?? '', (stick) => tiltOf(stick, controls)) ?? 0

function pushOf(button: PadButton, pad: Pad): number {
  const push = stickPushOf(button, (stick) => pad[stick])
  if (push !== undefined) return push
  if (button.endsWith('Trigger')) return pad.triggers[button === 'leftTrigger' ? 0 : 1]
  return pad.held.includes(button) ? 1 : 0
}

function strengthOf<Action extends string>(action: Action, controls: Controls<Action>): number {
  const binding = bindingOf(action, controls)
  if (controls.dialog) return 0
  if (isSwitchedOn(binding, controls)) return 1
  let most = Math.max(0, thumbPushOf(binding, controls))
  for (const pad of controls.pads) for (const button of binding.pad ?? []) most = Math.max(most, pushOf(button, pad))
  return most
}

/**
 * From -1, all the way to one action, to 1, all the way to the other. Sticks and triggers give the values between.
 * @example axisOf('left', 'right', makeControls([800, 450], arrowBindings)) // => 0
 */
export const axisOf = <Action extends string>(
  negative: NoInfer<Action>,
  positive: NoInfer<Action>,
  controls: Controls<Action>,
): number => strengthOf(positive, controls) - strengthOf(negative, controls)

/**
 * Two axes as one vector. It is never longer than 1, so two keys together are no faster than one.
 * @example directionOf('left', 'right', 'down', 'up', makeControls([800, 450], stickBindings)) // => [0, 0]
 */
export function directionOf<Action extends string>(
  left: NoInfer<Action>,
  right: NoInfer<Action>,
  down: NoInfer<Action>,
  up: NoInfer<Action>,
  controls: Controls<Action>,
): Vector {
  const way: Vector = [axisOf(left, right, controls), axisOf(down, up, controls)]
  return pointScale(1 / Math.max(1, magV(way)), way)
}
