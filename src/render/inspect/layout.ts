// Placing pictures by their bounds. The results are ordinary pictures, made of `translate` and `pictures`.

import * as O from 'fp-ts/lib/Option.js'
import type { Point } from '../../core/geometry/point.js'
import { pictures, type Picture } from '../../core/picture/picture.js'
import { rectangleSolid } from '../../core/picture/shapes.js'
import { opacity, translate, type Transform } from '../../core/picture/wrappers.js'
import { boundsOf } from './bounds.js'
import { unionOf, type Bounds } from './geometry.js'

type Across = 'left' | 'center' | 'right'
type Up = 'top' | 'center' | 'middle' | 'bottom'

function xOf(side: Across, { left, right }: Bounds): number {
  if (side === 'left') return left
  if (side === 'right') return right
  if (side === 'center') return (left + right) / 2
  throw new Error(`Pictures cannot be aligned across by "${side}"; choose left, center or right.`)
}

function yOf(side: Up, { bottom, top }: Bounds): number {
  if (side === 'top') return top
  if (side === 'bottom') return bottom
  if (side === 'center' || side === 'middle') return (bottom + top) / 2
  throw new Error(`Pictures cannot be aligned up and down by "${side}"; choose top, center or bottom.`)
}

/** Moves each picture to where `place` says, given the bounds of the one before, and centres the whole. */
function inTurn(parts: readonly Picture[], place: (own: Bounds, before: Bounds | undefined) => Point): Picture {
  if (!Array.isArray(parts)) throw new Error('beside and above take one list; write beside([a, b]).')
  const boxes: Bounds[] = []
  const moves = parts.map((part): Point => {
    const own = O.toUndefined(boundsOf(part))
    if (!own) return [0, 0]
    const [x, y] = place(own, boxes.at(-1))
    boxes.push({ left: own.left + x, right: own.right + x, bottom: own.bottom + y, top: own.top + y })
    return [x, y]
  })
  if (boxes.length === 0) return pictures(parts)
  const whole = boxes.reduce(unionOf)
  const [x, y] = [xOf('center', whole), yOf('center', whole)]
  return pictures(parts.map((part, index) => translate(moves[index]![0] - x, moves[index]![1] - y, part)))
}

/**
 * Pictures in a row from left to right, `gap` apart, centred on the origin. They line up by their centres, unless `align`
 * says otherwise; `baseline` lines up their x axes, on which text stands. A blank picture takes no room.
 * @example beside([circleSolid(20), rectangleSolid(20, 70), circle(10)], { gap: 5, align: 'bottom' })
 */
export const beside = (
  parts: readonly Picture[],
  { gap = 0, align = 'center' }: { readonly gap?: number; readonly align?: Up | 'baseline' } = {},
): Picture =>
  inTurn(parts, (own, before) => [
    (before ? before.right + gap : 0) - own.left,
    align === 'baseline' ? 0 : 0 - yOf(align, own),
  ])

/**
 * Pictures in a column from top to bottom, `gap` apart, centred on the origin. They line up by their centres, unless
 * `align` says otherwise. A blank picture takes no room.
 * @example above(['Play', 'Options', 'Quit'].map((item) => label(14, item)), { gap: 4, align: 'left' })
 */
export const above = (
  parts: readonly Picture[],
  { gap = 0, align = 'center' }: { readonly gap?: number; readonly align?: Across } = {},
): Picture => inTurn(parts, (own, before) => [0 - xOf(align, own), (before ? before.bottom - gap : 0) - own.top])

/**
 * Moves a picture so that a corner, the middle of a side or the centre of its bounds is at the origin.
 * @example translate(-45, 45, aligned('left', 'top', label(12, 'Score 70')))
 */
export function aligned(across: Across, up: Up, picture: Picture): Picture
export function aligned(across: Across, up: Up): Transform
export function aligned(across: Across, up: Up, picture?: Picture): Picture | Transform {
  if (!picture) return (later) => aligned(across, up, later)
  const bounds = O.toUndefined(boundsOf(picture))
  return bounds ? translate(0 - xOf(across, bounds), 0 - yOf(up, bounds), picture) : picture
}

/**
 * A picture with empty room on every side, which layout leaves free. A pair gives the room at the left and right, and
 * that at the top and bottom. Round a blank picture it makes a space.
 * @example beside([circleSolid(10), padded(15, circleSolid(10)), circleSolid(10)])
 */
export function padded(room: number | Point, picture: Picture): Picture
export function padded(room: number | Point): Transform
export function padded(room: number | Point, picture?: Picture): Picture | Transform {
  if (!picture) return (later) => padded(room, later)
  const [across, up] = typeof room === 'number' ? [room, room] : room
  if (across < 0 || up < 0) throw new Error('Padding cannot be negative; to overlap pictures, give a negative gap.')
  const bounds = O.toUndefined(boundsOf(picture)) ?? { left: 0, right: 0, bottom: 0, top: 0 }
  const space = rectangleSolid(bounds.right - bounds.left + 2 * across, bounds.top - bounds.bottom + 2 * up)
  return pictures([translate(xOf('center', bounds), yOf('center', bounds), opacity(0, space)), picture])
}
