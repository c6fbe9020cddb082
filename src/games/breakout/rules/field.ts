// The measurements of the field, in picture coordinates: the origin is its centre and y points up.

import type { Point } from 'sheen'
import type { Body } from 'sheen/kit'

/** The field is square, with walls at the sides and top and nothing at the bottom. */
export const halfField = 400

export const ballRadius = 9

export const paddle = { halfWidth: 100, top: -380, thickness: 10 }

export const brickSize = { width: 58, height: 30, gap: 2 }

/** The top edge of the first row of bricks. */
export const wallTop = halfField - 40

/** A brick's centre and how many more hits it takes. Steel never breaks. */
export type Brick = {
  readonly at: Point
  readonly look: 'red' | 'orange' | 'yellow' | 'green' | 'blue' | 'purple' | 'stone' | 'steel'
  readonly strength: number
}

/** `heading` has length 1. */
export type Ball = { readonly at: Point; readonly heading: Point }

export const isBreakable = (brick: Brick): boolean => brick.look !== 'steel'

export const bodyOf = ({ at }: Brick): Body => ({ at, size: [brickSize.width, brickSize.height] })
