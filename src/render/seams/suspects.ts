// Most upright boxes touch nothing. A glance at their four coordinates shows that, before any edge is worked out.

import type { Placed } from '../pen.js'
import { isUpright } from '../snap.js'
import { sizeOf } from '../sprite-layout.js'
import { isSprite } from '../sprite.js'

const tableBits = 18
const table = new Uint8Array(2 ** tableBits)

/** A bit for each side. The table says which sides have been seen at each coordinate, and a few more by chance. */
const [left, right, top, bottom] = [1, 2, 4, 8]

/** The odd offset keeps round coordinates away from the borders between slots, where rounding could split them. */
const slotOf = (coordinate: number): number =>
  Math.imul(Math.floor(coordinate * 4096 + 0.3183) | 0, 0x9e3779b1) >>> (32 - tableBits)

const [cannotTouch, mayTouch, isBox] = [0, 1, 2]

/** The shapes that may share an edge with another. */
export function suspectsAmong<P extends Placed>(shapes: readonly P[]): P[] {
  const sorts = new Uint8Array(shapes.length)
  const slots = new Int32Array(4 * shapes.length)
  table.fill(0)
  for (let index = 0; index < shapes.length; index++) {
    const { shape, pen } = shapes[index]!
    const { a, b, c, d, e, f } = pen
    if (shape.kind === 'polygon') {
      sorts[index] = mayTouch
      for (const point of shape.path) {
        table[slotOf(a * point[0] + c * point[1] + e)]! |= left | right
        table[slotOf(b * point[0] + d * point[1] + f)]! |= top | bottom
      }
    } else if (shape.kind === 'rectangle' || isSprite(shape)) {
      sorts[index] = isUpright(pen) ? isBox : mayTouch
      const width = shape.kind === 'rectangle' ? shape.width : sizeOf(shape)[0]
      const height = shape.kind === 'rectangle' ? shape.height : sizeOf(shape)[1]
      const across = Math.abs(a * width + c * height) / 2
      const down = Math.abs(b * width + d * height) / 2
      table[(slots[4 * index] = slotOf(e - across))]! |= left
      table[(slots[4 * index + 1] = slotOf(e + across))]! |= right
      table[(slots[4 * index + 2] = slotOf(f - down))]! |= top
      table[(slots[4 * index + 3] = slotOf(f + down))]! |= bottom
    }
  }
  const isFaced = (at: number): boolean =>
    ((table[slots[at]!]! & right) |
      (table[slots[at + 1]!]! & left) |
      (table[slots[at + 2]!]! & bottom) |
      (table[slots[at + 3]!]! & top)) !==
    0
  return shapes.filter((_, index) => (sorts[index] === isBox ? isFaced(4 * index) : sorts[index] !== cannotTouch))
}
