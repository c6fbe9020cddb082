import type { Picture } from '../../core/picture/picture.js'
import { placedShapes, type PlacedShape } from '../../render/inspect/placed.js'
import { sameValue } from '../contents.js'
import { seek, type Run } from '../run.js'

/** Steps are replayed forwards this many at a time, and then looked at backwards. */
const blockLength = 64

const appearanceOf = ({ shape, matrix: { a, b, c, d, e, f }, color, lineWidth, opacity }: PlacedShape): unknown => [
  shape,
  [a, b, c, d, e, f],
  color,
  lineWidth,
  opacity,
]

/** Whether a picture has a shape that looks just like this one, in the same place. */
export const showsShape = (target: PlacedShape, picture: Picture): boolean =>
  placedShapes(picture).some(
    (placed) =>
      placed.bounds.left === target.bounds.left &&
      placed.bounds.top === target.bounds.top &&
      sameValue(appearanceOf(placed), appearanceOf(target)),
  )

/**
 * Searches back from a step that shows a shape for the step that last changed it, and returns the position after that:
 * 0 if it has looked like this from the start. It yields the position it has reached, so that a page can breathe.
 */
export function* lastChangeOf<W>(
  shape: PlacedShape,
  run: Run<W>,
  draw = (at: Run<W>): Picture => at.game.render(at.world),
): Generator<number, number> {
  let later = run
  while (later.position > 0) {
    const block = [seek(later.position - blockLength, run)]
    while (block.at(-1)!.position < later.position - 1) block.push(seek(block.at(-1)!.position + 1, block.at(-1)!))
    for (const earlier of block.reverse()) {
      if (earlier.world !== later.world && !showsShape(shape, draw(earlier))) return later.position
      later = earlier
      yield later.position
    }
  }
  return 0
}
