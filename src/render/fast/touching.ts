// Closing seams costs more than painting, and most shapes touch no other. This sifts out the few that may, by marking
// the line of each edge in a table and then looking for the line that faces it.

import { cornersOf } from '../corners.js'
import { isSprite } from '../sprite.js'
import { closeSeams, isFixed } from '../seams/close-seams.js'
import { canLeak, edgesOf, lineOf } from '../seams/edges.js'
import { isUpright } from '../snap.js'
import type { Extents } from './extent.js'
import type { Visible } from './visible.js'

const tableBits = 18
const table = new Uint8Array(2 ** tableBits)

/** Who left a mark: a shape that is on whole pixels in any case, or another. Two of the first sort have no seam. */
const [byFixed, byLoose] = [1, 2]

/** Pairs of an edge's line and its shape's place in the list, which for a fixed shape has its bits flipped. */
let entries = new Int32Array(1024)
let length = 0

function note(line: number, owner: number): void {
  if (length === entries.length) entries = Int32Array.from({ length: 2 * length }, (_, at) => entries[at] ?? 0)
  entries[length++] = line
  entries[length++] = owner
}

function noteUpright(outX: number, outY: number, distance: number, owner: number): void {
  if (Math.abs(distance - Math.round(distance)) > 1e-6) note(lineOf(outX, outY, distance), owner)
}

function noteEdges({ shape, pen, box }: Visible, index: number): void {
  const isBox = shape.kind === 'rectangle' || isSprite(shape)
  if (!isBox && shape.kind !== 'polygon') return
  const owner = isFixed({ shape, pen }) ? ~index : index
  if (isBox && isUpright(pen)) {
    noteUpright(-1, 0, -box.minX, owner)
    noteUpright(1, 0, box.maxX, owner)
    noteUpright(0, -1, -box.minY, owner)
    noteUpright(0, 1, box.maxY, owner)
  } else {
    for (const edge of edgesOf(cornersOf(shape, pen), index)) {
      if (canLeak(edge)) note(lineOf(edge.outX, edge.outY, edge.distance), owner)
    }
  }
}

/** Keeps the edges whose facing line is marked. Some are kept by chance, and another `mixer` drops most of those. */
function sift(mixer: number, soughtByLoose: number): void {
  const slotOf = (line: number): number => Math.imul(line, mixer) >>> (32 - tableBits)
  table.fill(0)
  for (let at = 0; at < length; at += 2) table[slotOf(entries[at]!)]! |= entries[at + 1]! < 0 ? byFixed : byLoose
  let kept = 0
  for (let at = 0; at < length; at += 2) {
    if ((table[slotOf(-entries[at]!)]! & (entries[at + 1]! < 0 ? byLoose : soughtByLoose)) === 0) continue
    entries[kept++] = entries[at]!
    entries[kept++] = entries[at + 1]!
  }
  length = kept
}

function closeAmong(
  shapes: readonly Visible[],
  extents: Extents,
  soughtByLoose: number,
): [count: number, reach: number] {
  length = 0
  shapes.forEach(noteEdges)
  for (const mixer of [0x9e3779b1, 0x85ebca6b, 0xc2b2ae35]) if (length > 0) sift(mixer, soughtByLoose)
  const touching: Visible[] = []
  for (let at = 1; at < length; at += 2) {
    const visible = shapes[entries[at]! < 0 ? ~entries[at]! : entries[at]!]!
    if (touching.at(-1) !== visible) touching.push(visible)
  }
  const reach = closeSeams(touching)
  for (const { shape, pen, box } of touching) extents.measure(shape, pen, box)
  return [touching.length, reach]
}

/** Does what `closeSeams` does, at little cost for shapes that touch nothing. */
export const closeSeamsAmong = (shapes: readonly Visible[], extents: Extents): number =>
  closeAmong(shapes, extents, byFixed | byLoose)[1]

/** Closes the only seams that a graphics card leaves: those beside pixel art. Says whether there were none. */
export function closeSeamsBesidePixelArt(shapes: readonly Visible[], extents: Extents): boolean {
  if (!shapes.some(isFixed)) return true
  const upright = shapes.filter(({ shape, pen }) => (shape.kind === 'rectangle' || isSprite(shape)) && isUpright(pen))
  return upright.every(isFixed) || closeAmong(upright, extents, byFixed)[0] === 0
}
