// Which points of a small square grid a shape covers.

import { entryIn } from '../../core/collections.js'
import { clamp } from '../../core/geometry/numbers.js'
import type { Path, Point } from '../../core/geometry/point.js'
import type { Shape } from '../../core/picture/picture.js'
import { boundsOfPath, isLine, meanScale, nearLine, outlineOf } from '../../render/inspect/geometry.js'
import type { Pen } from '../../render/pen.js'

/** How many points there are along each side. */
export const side = 36

/** The grid at the start of a picture's sight, with a letter for each point. */
export const grid: RegExp = new RegExp(`^([.#+WRGBYCMa-z]{${side}}(\\n|$)){${side}}`)

export const isLetters = (sight: string): boolean => grid.test(sight)

/** Runs of points, by their places in the grid's text, where each row ends in a newline. The top row is first. */
type Footprint = readonly { readonly from: number; readonly to: number }[]

/** Keeps the points off the edges of shapes, which lie on round numbers. */
const offset = 0.513

/** The frames of a run share nearly all their shapes. */
const known = new Map<string, Footprint>()
const maxKnown = 5000

/** The grid is a square about the origin, `width` units across. */
export function footprintOf(shape: Shape, pen: Pen, width: number): Footprint {
  if ('bitmap' in shape) return measured(shape, pen, width)
  const key = JSON.stringify([shape, pen.a, pen.b, pen.c, pen.d, pen.e, pen.f, pen.lineWidth, width])
  if (known.size === maxKnown) known.clear()
  return entryIn(known, key, () => measured(shape, pen, width))
}

function measured(shape: Shape, pen: Pen, width: number): Footprint {
  const scale = side / width
  const path = outlineOf(shape, pen).map(([x, y]): Point => [
    x * scale + side / 2 - offset,
    -y * scale + side / 2 - offset,
  ])
  return isLine(shape) ? along(path, Math.max(1, (pen.lineWidth ?? 0) * meanScale(pen) * scale) / 2) : inside(path)
}

const firstFrom = (place: number): number => clamp(0, side, Math.ceil(place))

const runOf = (y: number, from: number, to: number): Footprint[number] => ({
  from: y * (side + 1) + from,
  to: y * (side + 1) + to,
})

function inside(path: Path): Footprint {
  const crossings: number[][] = []
  path.forEach(([x1, y1], index) => {
    const [x2, y2] = path[(index + 1) % path.length]!
    for (let y = firstFrom(Math.min(y1, y2)); y < firstFrom(Math.max(y1, y2)); y++)
      (crossings[y] ??= []).push(firstFrom(x1 + ((y - y1) / (y2 - y1)) * (x2 - x1)))
  })
  return crossings.flatMap((places, y) =>
    places
      .sort((a, b) => a - b)
      .flatMap((from, index) => (index % 2 === 0 ? [runOf(y, from, places[index + 1]!)] : [])),
  )
}

function along(path: Path, reach: number): Footprint {
  const runs: Footprint[number][] = []
  for (let end = 1; end < path.length; end++) {
    const piece = path.slice(end - 1, end + 1)
    const { left, right, bottom, top } = boundsOfPath(piece, reach)
    for (let y = firstFrom(bottom); y <= top && y < side; y++)
      for (let x = firstFrom(left); x <= right && x < side; x++)
        if (nearLine([x, y], reach, piece)) runs.push(runOf(y, x, x + 1))
  }
  return runs
}
