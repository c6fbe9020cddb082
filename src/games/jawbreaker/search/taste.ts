// How promising a board looks. No one judgement suits every board, so each batch of playouts draws a taste of its own.

import { countBits, filled, matchesAbove, matchesNext, ofColor, planes } from './packed.js'

/** Weights in SameGame's points. Most are whole numbers, which engines pass about without allocating. */
export type Taste = {
  /** The colour that is saved for one huge group, or 0 for none. */
  readonly tabu: number
  /** How many 128ths of the score for popping a colour at once count in advance: for the tabu colour, and others. */
  readonly tabuHope: number
  readonly hope: number
  /** The cost of each separate patch of the tabu colour, and of any other colour. */
  readonly tabuPatch: number
  readonly patch: number
  /** The cost of a lone ball, and the further cost if it is low down, where few moves can give it new neighbours. */
  readonly loner: number
  readonly lowLoner: number
  /** How much dearer all this clutter is on an empty board than on a full one. */
  readonly urgency: number
  /** The most that chance adds to a board's worth, and the seed of that chance. */
  readonly noise: number
  readonly salt: number
}

/** What the clutter in one column costs. A patch that spans several columns is counted once in their sum. */
export function clutter(taste: Taste, bits: Int32Array, at: number): number {
  const above = matchesAbove(bits, at)
  const next = matchesNext(bits, at)
  const tabu = ofColor(taste.tabu, bits, at)
  // Each upright run of one colour is a patch, less one for each run that it joins in the next column.
  const runs = filled(bits, at) & ~above
  const joins = next & ~(above & (next >> 1))
  const loners = runs & ~(tabu | (above << 1) | next | matchesNext(bits, at - planes))
  return (
    taste.patch * (countBits(runs & ~tabu) - countBits(joins & ~tabu)) +
    taste.tabuPatch * (countBits(runs & tabu) - countBits(joins & tabu)) +
    taste.loner * countBits(loners) +
    taste.lowLoner * (2 * (loners & 1) + ((loners >> 1) & 1) + ((loners >> 2) & 1))
  )
}

/** A last ball of its colour can never pop, so it spoils any hope of a cleared board. */
const lastBall = -500

/** What the balls of a colour may yet earn. */
export function prospects(taste: Taste, color: number, balls: number): number {
  if (balls < 2) return balls === 0 ? 0 : lastBall
  return ((color === taste.tabu ? taste.tabuHope : taste.hope) * (balls - 2) * (balls - 2)) >> 7
}
