// Tells a move from a jump. No distance can, since a bullet's step is longer than a snake's leap: what counts is
// whether a step is like the ones before it.

import type { Picture } from '../../core/picture/picture.js'
import { numbersOf } from './numbers.js'

/** How a node's numbers change in one tick. */
type Step = readonly number[]

/** How a node has been moving. One at rest has no motion. */
export type Motion = {
  readonly step: Step
  readonly isJump: boolean
  /** The latest step that was no jump. */
  readonly velocity: Step
  /** The size of its recent moves, in pixels. It outlasts the one short step that a bounce makes. */
  readonly speed: number
}

/** Sizes are in pixels. A degree of a turn, and a hundredth of a stretch, each count as one. */
export type Measure = {
  /** Pixels to a unit. */
  readonly zoom: number
  /** The largest step with which something at rest can set off. */
  readonly firstStep: number
  /** Anything further is a jump, even if it happens on every tick. */
  readonly longestStep: number
}

/** Something whose past is unknown may be moving already. */
export const unknownMotion: Motion = { step: [], isJump: false, velocity: [], speed: 16 }
const rest: Motion = { ...unknownMotion, speed: 0 }

/** Rounding to whole pixels makes steps differ by this much. */
const wobble = 2
const [maxSpeedUp, speedMemory, steadiness] = [1.5, 0.8, 0.25]

const sizeOf = (step: Step): number => step.reduce((most, change) => Math.max(most, Math.abs(change)), 0)
const shortWayRound = (degrees: number): number => degrees - 360 * Math.round(degrees / 360)

/** A quarter turn or more is a new heading, and a stretch that changes sign is a mirror image. */
const isFlip = (before: Picture, after: Picture, size: number): boolean =>
  (after.kind === 'rotate' && size >= 90) ||
  (after.kind === 'scale' && before.kind === 'scale' && (before.x * after.x < 0 || before.y * after.y < 0))

/** A long row of things that goes back is far more often a repeating pattern that starts over than a bounce. */
function isPattern(node: Picture): boolean {
  for (let depth = 0; depth < 4 && 'picture' in node; depth++) node = node.picture
  return node.kind === 'pictures' && node.pictures.length > 8
}

const repeats = (step: Step, size: number, earlier: Step): boolean =>
  step.every((change, at) => Math.abs(change - earlier[at]!) <= steadiness * size)

function isMove(node: Picture, step: Step, pixels: number, past: Motion, firstStep: number): boolean {
  const size = sizeOf(step)
  if (size * pixels <= wobble || repeats(step, size, past.velocity) || repeats(step, size, past.step)) return true
  const turnsBack = step.some((change, at) => change * past.velocity[at]! < 0 && Math.abs(change) * pixels > wobble)
  if (turnsBack && isPattern(node)) return false
  return size * pixels <= maxSpeedUp * past.speed + (turnsBack ? wobble : firstStep)
}

/** A node's motion after a tick, from two nodes of one kind and the motion that it had. */
export function nextMotion(before: Picture, after: Picture, past = rest, measure: Measure): Motion | undefined {
  const from = numbersOf(before)
  const to = numbersOf(after)
  if (from.length !== to.length) return { ...unknownMotion, isJump: true }
  if (to.every((number, at) => number === from[at])) return undefined

  const { kind } = after
  const step = to.map((number, at) => (kind === 'rotate' ? shortWayRound(number - from[at]!) : number - from[at]!))
  const pixels = kind === 'rotate' ? 1 : kind === 'scale' ? 100 / Math.max(sizeOf(from), sizeOf(to)) : measure.zoom
  const size = sizeOf(step) * pixels
  return size <= measure.longestStep &&
    !isFlip(before, after, size) &&
    isMove(after, step, pixels, past, measure.firstStep)
    ? { step, isJump: false, velocity: step, speed: Math.max(size, speedMemory * past.speed) }
    : { ...past, step, isJump: true }
}
