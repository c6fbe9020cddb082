// Running and jumping as players expect them, on top of `slide`.

import { clamp, type Point, type Vector } from 'sheen'
import { slide, type Slid } from './collisions/slide.js'
import type { SolidIn, Solids } from './collisions/solids.js'
import { axisOf, isDown, wasPressed, type Controls } from './controls/controls.js'

/** A box that runs and jumps. Give it a new `velocity` to throw it, as off a spring. */
export type Jumper = {
  readonly at: Point
  readonly size: Point
  readonly velocity: Vector
  /** 1 for right and -1 for left, to give to `scale`. */
  readonly facing: 1 | -1
  readonly pose: 'stand' | 'run' | 'rise' | 'fall'
  /** Whether the latest step began a jump. */
  readonly jumped: boolean
  /** @private Whether it is on the way up from a jump of its own, which letting go cuts short. A throw is never cut. */
  readonly isLeaping: boolean
  /** @private For how many more seconds it can still jump. */
  readonly canJumpFor: number
  /** @private For how many more seconds an early press still counts. */
  readonly wantsJumpFor: number
}

/** How a jumper moves, in units and seconds. */
export type JumpFeel = {
  readonly speed: number
  /** How high it jumps while `jump` is held. A tap reaches about a third of that. */
  readonly jumpHeight: number
  readonly gravity: number
  /** How long it takes to reach its speed, or to stop; 0.1 by default. */
  readonly runUp?: number
  /** How late after a ledge, or how early before landing, a press still jumps; 0.1 by default. */
  readonly grace?: number
}

/** Gravity is this many times as strong on the way up without `jump` held, and on the way down. */
const weight = { letGo: 3, falling: 1.3 }
/** The fastest fall, in take-off speeds. */
const fastestFall = 1.25

/**
 * A jumper of some size at rest, facing right.
 * @example makeJumper([0, 40], [10, 14]).pose // => 'stand'
 */
export const makeJumper = (at: Point, size: Point): Jumper => ({
  at,
  size,
  velocity: [0, 0],
  facing: 1,
  pose: 'stand',
  jumped: false,
  isLeaping: false,
  canJumpFor: 0,
  wantsJumpFor: 0,
})

/**
 * Moves a jumper by the actions `left`, `right` and `jump`, and gives what `slide` gives. It jumps higher the longer
 * `jump` is held, and forgives a press just after leaving a ledge or just before landing.
 * @example
 * const controls = makeControls([320, 180], { left: arrowBindings.left, right: arrowBindings.right, jump: { keys: [' '] } })
 * const floor: Solid = { at: [0, -10], size: [400, 20] }
 * const feel = { speed: 110, jumpHeight: 56, gravity: 900 }
 * runAndJump(1 / 60, [floor], controls, makeJumper([0, 40], [10, 14]), feel).body.pose // => 'fall'
 */
export function runAndJump<J extends Jumper, const T extends Solids>(
  seconds: number,
  solids: T,
  controls: Controls,
  jumper: J,
  { speed, jumpHeight, gravity, runUp = 0.1, grace = 0.1 }: JumpFeel,
): Slid<J, SolidIn<T>> {
  if (!(speed >= 0 && jumpHeight >= 0 && gravity > 0))
    throw new Error('runAndJump needs a feel, such as { speed: 110, jumpHeight: 56, gravity: 900 }.')
  const [across, up] = jumper.velocity
  const run = axisOf('left', 'right', controls)
  const mostChange = runUp > 0 ? (speed * seconds) / runUp : Infinity
  const pace = clamp(across - mostChange, across + mostChange, run * speed)

  const isPressed = wasPressed('jump', controls)
  const takeOff = Math.sqrt(2 * gravity * jumpHeight)
  // One that has been thrown upwards has left the ground for good.
  const canJump = up <= 0 && jumper.canJumpFor > 0
  const jumped = canJump && (isPressed || jumper.wantsJumpFor > 0)
  // `slide` applies a whole step's gravity first, which would take a little off the height.
  const climb = jumped ? takeOff + (gravity * seconds) / 2 : up
  const isLeaping = jumped || jumper.isLeaping
  const isCutShort = isLeaping && !isDown('jump', controls)
  const pull = gravity * (climb <= 0 ? weight.falling : isCutShort ? weight.letGo : 1)
  const limited = takeOff > 0 ? Math.max(climb, pull * seconds - fastestFall * takeOff) : climb

  const slid = slide(seconds, solids, { ...jumper, velocity: [pace, limited] as Vector }, { gravity: pull })
  const { body, onGround } = slid
  const left = (time: number): number => Math.max(0, time - seconds)
  const next: Partial<Jumper> = {
    facing: run === 0 ? jumper.facing : run > 0 ? 1 : -1,
    pose: onGround ? (body.velocity[0] === 0 ? 'stand' : 'run') : body.velocity[1] > 0 ? 'rise' : 'fall',
    jumped,
    isLeaping: isLeaping && body.velocity[1] > 0,
    canJumpFor: onGround ? Math.max(grace, seconds / 2) : climb > 0 ? 0 : left(jumper.canJumpFor),
    wantsJumpFor: jumped ? 0 : isPressed ? grace : left(jumper.wantsJumpFor),
  }
  return { ...slid, body: { ...body, ...next } }
}
