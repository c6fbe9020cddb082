import type { Context, Host } from '../host.js'
import { groupOpener, type Rect } from '../paint.js'
import type { Group } from '../pen.js'
import { boxOf, emptyBox, hasArea, include, overlap, rectOf, widened, type Box } from './box.js'
import type { Setting } from './frame.js'
import type { Visible } from './visible.js'

/** The box round the shapes in each group. */
function boxesOfGroups(shapes: readonly Visible[]): ReadonlyMap<Group, Box> {
  const boxes = new Map<Group, Box>()
  for (const { pen, box } of shapes) {
    const missing: Group[] = []
    for (let group = pen.group; group && !boxes.has(group); group = group.outer) missing.push(group)
    for (const group of missing.reverse()) boxes.set(group, emptyBox())
    if (pen.group) include(boxes.get(pen.group)!, box)
  }
  // Each group was added after those round it.
  for (const [{ outer }, box] of [...boxes].reverse()) if (outer) include(boxes.get(outer)!, box)
  return boxes
}

const carrierSide = 128

/**
 * Gives a `groupOpener` for a frame's shapes. It keeps its layers, and clears and copies only what a group covers.
 * `isReadable` says that the canvas is software, and holds no image from another site.
 */
export function layerKeeper(
  { box: canvas, margin, host }: Setting,
  isReadable: boolean,
): (base: Context, shapes: readonly Visible[]) => (group: Group | undefined) => Context {
  const kept: Context[] = []
  let carrier: Context | undefined

  /** Once a software canvas has been drawn from, the next stroke on it makes it copy all of itself. Reading does not. */
  function copyByReading(from: Context, to: Context, [x, y, width, height]: Rect): void {
    carrier ??= host.createContext(carrierSide, carrierSide, { willReadFrequently: true })
    for (let top = y; top < y + height; top += carrierSide) {
      for (let left = x; left < x + width; left += carrierSide) {
        const size = [Math.min(carrierSide, x + width - left), Math.min(carrierSide, y + height - top)] as const
        carrier.putImageData(from.getImageData(left, top, ...size), 0, 0)
        to.drawImage(carrier.canvas, 0, 0, ...size, left, top, ...size)
      }
    }
  }

  return (base, shapes) => {
    let boxes: ReadonlyMap<Group, Box> | undefined
    let made = 0
    const createContext: Host['createContext'] = (width, height) =>
      (kept[made++] ??= host.createContext(width, height, { willReadFrequently: isReadable }))
    function rectFor(group: Group): Rect {
      const box = overlap(widened((boxes ??= boxesOfGroups(shapes)).get(group)!, margin), canvas)
      return rectOf(hasArea(box) ? box : boxOf(0, 0, 1, 1))
    }
    return groupOpener(base, { createContext, rectFor, copy: isReadable ? copyByReading : undefined })
  }
}
