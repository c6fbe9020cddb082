import type { Matrix } from '../pen.js'

/** An upright box. It can be changed, so that the inner loops reuse one and allocate nothing. */
export type Box = { minX: number; minY: number; maxX: number; maxY: number }

export const boxOf = (minX: number, minY: number, maxX: number, maxY: number): Box => ({ minX, minY, maxX, maxY })

/** A box that holds nothing, ready to grow. */
export const emptyBox = (): Box => boxOf(Infinity, Infinity, -Infinity, -Infinity)

export const hasArea = (box: Box): boolean => box.minX < box.maxX && box.minY < box.maxY

export const areaOf = (box: Box): number => (hasArea(box) ? (box.maxX - box.minX) * (box.maxY - box.minY) : 0)

export const touches = (a: Box, b: Box): boolean =>
  a.minX <= b.maxX && b.minX <= a.maxX && a.minY <= b.maxY && b.minY <= a.maxY

/** Grows a box until it holds another. */
export function include(box: Box, other: Box): Box {
  if (other.minX < box.minX) box.minX = other.minX
  if (other.minY < box.minY) box.minY = other.minY
  if (other.maxX > box.maxX) box.maxX = other.maxX
  if (other.maxY > box.maxY) box.maxY = other.maxY
  return box
}

export const overlap = (a: Box, b: Box): Box =>
  boxOf(Math.max(a.minX, b.minX), Math.max(a.minY, b.minY), Math.min(a.maxX, b.maxX), Math.min(a.maxY, b.maxY))

/** A box with a margin, rounded outwards to whole pixels. */
export const widened = ({ minX, minY, maxX, maxY }: Box, margin: number): Box =>
  boxOf(Math.floor(minX - margin), Math.floor(minY - margin), Math.ceil(maxX + margin), Math.ceil(maxY + margin))

/** A box as a canvas takes it. */
export const rectOf = ({ minX, minY, maxX, maxY }: Box): [x: number, y: number, width: number, height: number] => [
  minX,
  minY,
  maxX - minX,
  maxY - minY,
]

export function setBox(box: Box, minX: number, minY: number, maxX: number, maxY: number): void {
  box.minX = minX
  box.minY = minY
  box.maxX = maxX
  box.maxY = maxY
}

/** Changes a box into the one that holds it after a transform. */
export function transformBox(box: Box, { a, b, c, d, e, f }: Matrix): Box {
  const { minX, minY, maxX, maxY } = box
  if (minX > maxX) return box
  const x = (minX + maxX) / 2
  const y = (minY + maxY) / 2
  const reachX = Math.abs(a) * (maxX - x) + Math.abs(c) * (maxY - y)
  const reachY = Math.abs(b) * (maxX - x) + Math.abs(d) * (maxY - y)
  const centreX = a * x + c * y + e
  const centreY = b * x + d * y + f
  if (Number.isFinite(centreX + centreY + reachX + reachY)) {
    setBox(box, centreX - reachX, centreY - reachY, centreX + reachX, centreY + reachY)
  } else {
    setBox(box, -Infinity, -Infinity, Infinity, Infinity)
  }
  return box
}
