// Decides how each shape, and each frame, is painted. The ways differ slightly at edges, so the choice depends only
// on the picture and never on earlier frames. That is what keeps a repaired frame equal to a fresh one.

import type { Picture, Shape } from '../../core/picture/picture.js'
import type { Point } from '../../core/geometry/point.js'
import type { Group, Pen } from '../pen.js'
import { areaOf, boxOf, emptyBox, overlap, tieBreak, type Box } from './box.js'
import type { Extents } from './extent.js'
import { quickWalk, stopWalk, untilStopped, type Visitor } from './quick-walk.js'
import { designHash, maxStampSide } from './stamps.js'

export type Technique = 'box' | 'disc' | 'stamp' | 'canvas'

/** The quick way to fill a disc makes smaller ones too dark. */
const minDiscSide = 2.5

/** The quickest way to paint a shape whose extent on the canvas is `box`. */
export function techniqueFor(shape: Shape, pen: Pen, box: Box): Technique {
  if (pen.group && !scissorsOf(pen.group)) return 'canvas'
  if (shape.kind === 'rectangle' && pen.b === 0 && pen.c === 0) return 'box'
  const side = Math.max(box.maxX - box.minX, box.maxY - box.minY) - tieBreak
  if (side > maxStampSide) return 'canvas'
  const isDisc = shape.kind === 'thickCircle' && shape.thickness > 0 && shape.thickness >= 2 * Math.abs(shape.radius)
  return isDisc && side > minDiscSide && pen.a === -pen.d && pen.b === pen.c ? 'disc' : 'stamp'
}

const maxScissors = 8
const scissors = new WeakMap<Group, Box | undefined>()

/** The whole-pixel box that a group comes to, if it and those round it are all clips to upright rectangles. */
export function scissorsOf(group: Group): Box | undefined {
  if (!scissors.has(group)) scissors.set(group, group.depth < maxScissors ? findScissors(group) : undefined)
  return scissors.get(group)
}

function findScissors({ clip, outer }: Group): Box | undefined {
  if (clip?.length !== 4) return undefined
  const [p, q, r, s] = clip as readonly [Point, Point, Point, Point]
  const runsAlong = (u: 0 | 1, v: 0 | 1): boolean => p[u] === q[u] && q[v] === r[v] && r[u] === s[u] && s[v] === p[v]
  if (!runsAlong(0, 1) && !runsAlong(1, 0)) return undefined
  const edge = (pick: typeof Math.min, axis: 0 | 1): number => Math.round(pick(p[axis], r[axis]) + tieBreak)
  const box = boxOf(edge(Math.min, 0), edge(Math.min, 1), edge(Math.max, 0), edge(Math.max, 1))
  const outerBox = outer ? scissorsOf(outer) : box
  return outerBox && overlap(box, outerBox)
}

/** Uploading this many pixels costs about as much as one call to the canvas. */
const pixelsPerShape = 1500
const minShapes = 300
const maxShareForCanvas = 0.05
const maxShareOfOneOffs = 0.25
const maxSamples = 300

/** Steps of this fraction spread evenly along a list, and never fall in with a pattern in it. */
const goldenRatio = 0.6180339887

/** Whether a picture is mostly many small shapes that are quick to write as pixels, judging by a sample of it. */
export function suitsPixels(picture: Picture, root: Pen, canvas: Box, extents: Extents): boolean {
  const box = emptyBox()
  const oneOffs = new Map<number, number>()
  let total = 0
  let forCanvas = 0
  let samples = 0
  let pixelsMoved = areaOf(canvas)
  // How many shapes the one in hand stands for, and how many parts may still be picked from the lists below.
  let weight = 1
  let budget = 64
  const sampler: Visitor = {
    shape(shape, pen) {
      const technique = techniqueFor(shape, pen, extents.measure(shape, pen, box))
      total += weight
      if (technique === 'canvas' || areaOf(box) > maxStampSide * maxStampSide) forCanvas += weight
      // What the canvas paints must be sent there and fetched back.
      if (technique === 'canvas') pixelsMoved += 2 * weight * areaOf(overlap(box, canvas))
      if (technique === 'stamp') {
        const hash = designHash(shape, pen)
        oneOffs.set(hash, oneOffs.has(hash) ? 0 : weight)
      }
      if (++samples > maxSamples) stopWalk()
    },
    longList({ pictures }, pen, depth) {
      const outerWeight = weight
      const outerBudget = budget
      const picks = Math.min(pictures.length, 20, Math.max(3, Math.floor(budget)))
      weight = (weight * pictures.length) / picks
      budget /= picks
      for (let pick = 0; pick < picks; pick++) {
        const index = picks === pictures.length ? pick : Math.floor(((pick * goldenRatio) % 1) * pictures.length)
        quickWalk(pictures[index]!, pen, depth, sampler)
      }
      weight = outerWeight
      budget = outerBudget
    },
    fault() {},
  }
  untilStopped(() => quickWalk(picture, root, 0, sampler))
  const oneOffWeight = [...oneOffs.values()].reduce((sum, each) => sum + each, 0)
  const isMany = total >= Math.max(minShapes, pixelsMoved / pixelsPerShape)
  return isMany && forCanvas <= maxShareForCanvas * total && oneOffWeight <= maxShareOfOneOffs * total
}
