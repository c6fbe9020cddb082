import * as O from 'fp-ts/lib/Option.js'
import { reasonOf } from '../../core/errors/reason.js'
import type { Picture } from '../../core/picture/picture.js'
import { faultIn, isSound } from '../faults.js'
import { penInside, rootPen, type Pen } from '../pen.js'

/** Long lists that had no fault, each with the pen that it was checked under. */
type SoundLists = WeakMap<Picture, Pen>

/** A shorter list is quicker to check again than to remember. */
const longList = 8

/** Whether a list that is sound under one pen is so under the other. A shift this small makes no number overflow. */
const isAlike = (known: Pen, pen: Pen): boolean =>
  known.a === pen.a &&
  known.b === pen.b &&
  known.c === pen.c &&
  known.d === pen.d &&
  Math.abs(known.e - pen.e) + Math.abs(known.f - pen.f) < 1e100

/**
 * The first thing wrong with a picture, in the renderer's words: a bad number, or a part that is no picture. Given the
 * same `known` for each frame, it passes over the parts that stay the same, such as the tiles of a map.
 */
export function findFault(picture: Picture, known?: SoundLists): O.Option<string> {
  try {
    return search(picture, known)
  } catch (thrown) {
    return O.some(reasonOf(thrown))
  }
}

/** It throws a sentence at a part that is no picture. */
function search(picture: Picture, known: SoundLists | undefined): O.Option<string> {
  const nodes = [picture]
  const pens = [rootPen(1, 1, 0, 0)]
  const checked: (readonly [Picture, Pen])[] = []
  for (let pen; (pen = pens.pop());) {
    const node = nodes.pop()!
    if (!isSound(node)) return O.some(faultIn(node))
    if (!('picture' in node) && node.kind !== 'pictures') {
      if (Number.isFinite(pen.a + pen.b + pen.c + pen.d + pen.e + pen.f)) continue
      return O.some(faultIn(node, 'scale'))
    }
    const parts = 'picture' in node ? [node.picture] : node.pictures
    if (known && parts.length >= longList) {
      const earlier = known.get(node)
      if (earlier && isAlike(earlier, pen)) continue
      checked.push([node, pen])
    }
    const inner = penInside(node, pen)
    for (let index = parts.length - 1; index >= 0; index--) {
      nodes.push(parts[index]!)
      pens.push(inner)
    }
  }
  for (const [list, pen] of checked) known?.set(list, pen)
  return O.none
}
