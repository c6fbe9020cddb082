// The on-screen sticks. Each is centred wherever a thumb lands on its half of the display.

import { magV, pointScale, pointSub, type Point, type Vector } from 'sheen'
import type { ThumbButton } from './bindings.js'
import { isOnCross, thumbsUnder, unitOf, type Layout } from './thumbs.js'

export type StickName = 'leftStick' | 'rightStick'

/** A finger that is down. One that works a stick presses no button, wherever it goes. */
export type Finger = {
  readonly pointer: number
  readonly at: Point
  readonly stick?: { readonly name: StickName; readonly from: Point }
}

type Touched = Layout & { readonly fingers: readonly Finger[] }

/** A thumb that is only resting moves less than this share of a stick's travel. */
const deadZone = 0.15

/** How far a thumb goes to push a stick all the way. */
export const travelOf = ({ size }: Layout): number => 1.3 * unitOf(size)

/** The sticks that some action is bound to. */
export const sticksOf = ({ bindings }: Layout): readonly StickName[] =>
  (['leftStick', 'rightStick'] as const).filter((name) =>
    Object.values(bindings).some(({ thumb }) => thumb?.startsWith(name)),
  )

/** The finger that is working a stick, if one is. */
export const fingerOn = (name: StickName, { fingers }: Touched): Finger | undefined =>
  fingers.find(({ stick }) => stick?.name === name)

/** The buttons that the other fingers are on. */
export const thumbsPressed = (controls: Touched): readonly ThumbButton[] =>
  controls.fingers.flatMap(({ at, stick }) => (stick ? [] : thumbsUnder(at, controls)))

/** A finger that has just landed. Off the buttons, it takes the stick of its side if that is free. */
export function landed(pointer: number, at: Point, controls: Touched): Finger {
  const name = at[0] < 0 ? 'leftStick' : 'rightStick'
  const isFree = sticksOf(controls).includes(name) && !fingerOn(name, controls)
  return isFree && thumbsUnder(at, controls).length === 0 ? { pointer, at, stick: { name, from: at } } : { pointer, at }
}

/** How a stick is pushed, as a pad would tell it: no longer than 1. */
export function tiltOf(name: StickName, controls: Touched): Vector {
  const finger = fingerOn(name, controls)
  if (!finger?.stick) return [0, 0]
  const way = pointSub(finger.at, finger.stick.from)
  const share = Math.min(1, magV(way) / travelOf(controls))
  return share > deadZone ? pointScale((share - deadZone) / (1 - deadZone) / magV(way), way) : [0, 0]
}

/** Where a stick is drawn while no thumb is on it. It keeps clear of any buttons in its corner. */
export function restOf(name: StickName, { size, bindings }: Layout): Point {
  const unit = unitOf(size)
  const isInTheWay = (thumb: string): boolean =>
    name === 'leftStick' ? isOnCross(thumb) : ['a', 'b', 'x', 'y'].includes(thumb)
  const isRaised = Object.values(bindings).some(({ thumb = '' }) => isInTheWay(thumb))
  return [(name === 'leftStick' ? -1 : 1) * (size[0] / 2 - 2.2 * unit), (isRaised ? 6.3 : 2.2) * unit - size[1] / 2]
}
