// Decides how each shape, and each frame, is painted. The ways differ slightly at edges, so the choice depends only
// on the picture and never on earlier frames. That is what keeps a repaired frame equal to a fresh one.

import type { Shape } from '../../core/picture/picture.js'
import type { Point } from '../../core/geometry/point.js'
import { areaOf, boxOf, overlap, type Box } from '../fast/box.js'
import type { Sample } from '../fast/sample.js'
import { mayBeVector } from '../fast/texels.js'
import type { Group, Pen } from '../pen.js'
import { isUpright, snap, tieBreak } from '../snap.js'
import { maxPolygonSide } from './polygons.js'
import { designHash, maxStampSide } from './stamps.js'

export type Technique = 'box' | 'ring' | 'polygon' | 'line' | 'sprite' | 'stamp' | 'canvas'

/** The quick way to fill a disc makes smaller ones too dark. */
const minDiscSide = 2.5

/** Past this, the sums in the quick ways lose digits. */
const maxSide = 4096

/** Whether a pen leaves circles round. */
const isEven = ({ a, b, c, d }: Pen): boolean => (a === -d && b === c) || (a === d && b === -c)

/** The quickest way to paint a shape whose extent on the canvas is `box`. */
export function techniqueFor(shape: Shape, pen: Pen, box: Box, stampsPolygons: boolean): Technique {
  if (pen.gradient || (pen.group && !scissorsOf(pen.group))) return 'canvas'
  if (shape.kind === 'rectangle' && isUpright(pen)) return 'box'
  const side = Math.max(box.maxX - box.minX, box.maxY - box.minY) - tieBreak
  if (!(side < maxSide)) return 'canvas'
  const otherwise = side > maxStampSide ? 'canvas' : 'stamp'
  switch (shape.kind) {
    case 'circle':
    case 'thickCircle':
      return side > minDiscSide && isEven(pen) ? 'ring' : otherwise
    case 'rectangle':
    case 'polygon': {
      // A polygon whose corners are given in pixels has been fitted to them, and a stamp is placed too roughly for that.
      const isStamped =
        stampsPolygons && shape.kind === 'polygon' && side <= maxStampSide && (pen.e !== 0 || pen.f !== 0)
      return isStamped ? 'stamp' : side < maxPolygonSide ? 'polygon' : 'canvas'
    }
    case 'line':
      return pen.lineWidth === undefined || isEven(pen) ? 'line' : otherwise
    case 'image':
      return mayBeVector(shape) || (shape.smooth && isUpright(pen)) ? otherwise : 'sprite'
    case 'bitmap':
    case 'bitmapSection':
      return 'sprite'
    default:
      return otherwise
  }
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
  const edge = (pick: typeof Math.min, axis: 0 | 1): number => snap(pick(p[axis], r[axis]))
  const box = boxOf(edge(Math.min, 0), edge(Math.min, 1), edge(Math.max, 0), edge(Math.max, 1))
  const outerBox = outer ? scissorsOf(outer) : box
  return outerBox && overlap(box, outerBox)
}

/** About how many nanoseconds a technique saves: for a shape, for each pixel across its box, and for each in it. */
const savings: Readonly<Record<Technique, readonly [shape: number, side: number, area: number]>> = {
  box: [1500, 0, -0.3],
  ring: [3000, 100, -0.7],
  polygon: [2000, 50, -2],
  line: [3000, 150, 0],
  sprite: [3000, 0, -2],
  stamp: [3000, 50, -1],
  // What the canvas paints must be sent there and fetched back.
  canvas: [-20_000, 0, -3],
}
const savedPerTurnedPixel = 1
const costOfNewStamp = 15_000
const costPerUploadedPixel = 1
const minShapes = 100

/** About how many nanoseconds are saved by writing a frame as pixels and uploading it. */
function savingOf(samples: readonly Sample[], canvas: Box, stampsPolygons: boolean): number {
  const oneOffs = new Map<number, number>()
  let saved = -costPerUploadedPixel * areaOf(canvas)
  for (const { shape, pen, box, count } of samples) {
    const technique = techniqueFor(shape, pen, box, stampsPolygons)
    const [perShape, perSide, perPixel] = savings[technique]
    const area = Math.min(areaOf(box), areaOf(canvas))
    const isTurned = technique === 'sprite' && !isUpright(pen)
    saved += count * (perShape + perSide * Math.sqrt(area) + (isTurned ? savedPerTurnedPixel : perPixel) * area)
    if (technique !== 'stamp') continue
    const hash = designHash(shape, pen)
    oneOffs.set(hash, oneOffs.has(hash) ? 0 : count)
  }
  return [...oneOffs.values()].reduce((sum, count) => sum - count * costOfNewStamp, saved)
}

/** The quickest way to paint a frame on a software canvas. Polygons are stamped if they are mostly of a few designs. */
export function softwareWayFor(samples: readonly Sample[], canvas: Box): 'canvas' | 'pixels' | 'stampedPolygons' {
  if (samples.reduce((sum, { count }) => sum + count, 0) < minShapes) return 'canvas'
  const filled = savingOf(samples, canvas, false)
  const stamped = samples.some(({ shape }) => shape.kind === 'polygon') ? savingOf(samples, canvas, true) : filled
  return Math.max(filled, stamped) <= 0 ? 'canvas' : stamped > filled ? 'stampedPolygons' : 'pixels'
}
