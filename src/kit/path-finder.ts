// Finding the way round walls, by counting steps outwards from the goal over a grid of squares.

import * as O from 'fp-ts/lib/Option.js'
import { clamp, magV, normalizeV, pointSub, type Bounds, type Point, type Vector } from 'sheen'
import { cached } from './cached.js'
import { still } from './collisions/body.js'
import { firstHit } from './collisions/first-hit.js'
import type { Solids } from './collisions/solids.js'

/** A search gives up after this many squares, so that a goal that is walled in costs little on a huge map. */
const mostSquares = 50_000
const goalsKept = 16
/** A chaser heads for the furthest that it can see of this many squares, which rounds off the grid's corners. */
const lookAhead = 4

/** Squares are numbered row by row from the bottom left. */
type Square = number

/** The steps to one goal from each square found so far. The search goes on from `queue[next]` when it must. */
type Search = { readonly steps: Map<Square, number>; readonly queue: Square[]; next: number }

/**
 * Makes a function that tells which way to go from one point towards another, round solids that never change. The
 * answer has length 1, or 0 on arrival, and points straight at a goal that has no way to it. It searches `bounds` in
 * squares of side `pitch`, for a body of some `radius`. Make it once, outside `update`: all who chase one goal then
 * share one search.
 * @example
 * const bounds = { left: -50, right: 50, bottom: -50, top: 50 }
 * const towards = pathFinder([{ at: [0, -20], size: [20, 60] }], { bounds, pitch: 20 })
 * towards([-20, -40], [20, -40]) // => [0, 1]
 */
export function pathFinder(
  solids: Solids,
  {
    bounds,
    pitch,
    radius = 0.4 * pitch,
  }: { readonly bounds: Bounds; readonly pitch: number; readonly radius?: number },
): (from: Point, goal: Point) => Vector {
  if (!(pitch > 0 && pitch < Infinity)) throw new Error(`Squares cannot be ${pitch} wide; give a pitch above 0.`)
  const columns = Math.ceil((bounds?.right - bounds?.left) / pitch)
  const rows = Math.ceil((bounds?.top - bounds?.bottom) / pitch)
  if (!(columns > 0 && rows > 0 && Number.isSafeInteger(columns * rows)))
    throw new Error("pathFinder needs the level's bounds; give a map's, or { left, right, bottom, top }.")

  const middleOf = (square: Square): Point => [
    bounds.left + ((square % columns) + 0.5) * pitch,
    bounds.bottom + (Math.floor(square / columns) + 0.5) * pitch,
  ]
  // A hair is taken off, so that a body as wide as a corridor counts as fitting it.
  const isClear = (from: Point, to: Point, room = radius): boolean =>
    O.isNone(firstHit(1, solids, { at: [from[0], from[1]], radius: 0.999 * room, velocity: pointSub(to, from) }))
  const nearestFirst = (point: Point, squares: readonly Square[]): readonly Square[] =>
    squares.toSorted((a, b) => magV(pointSub(middleOf(a), point)) - magV(pointSub(middleOf(b), point)))

  function around(square: Square, offsets: readonly Point[]): readonly Square[] {
    const [column, row] = [square % columns, Math.floor(square / columns)]
    return offsets
      .filter(([across, up]) => column + across >= 0 && column + across < columns && row + up >= 0 && row + up < rows)
      .map(([across, up]) => square + across + up * columns)
  }

  const knownExits = new Map<Square, readonly Square[]>()
  const exitsOf = (square: Square): readonly Square[] =>
    cached(knownExits, square, () => around(square, sides).filter((to) => isClear(middleOf(square), middleOf(to))))

  /** A point's own square may have a wall across it, so its neighbours are tried too. */
  function squareNear(point: Point): Square | undefined {
    const column = clamp(0, columns - 1, Math.floor((point[0] - bounds.left) / pitch))
    const row = clamp(0, rows - 1, Math.floor((point[1] - bounds.bottom) / pitch))
    const own = row * columns + column
    const serves = (square: Square): boolean => exitsOf(square).length > 0 && isClear(point, middleOf(square), 0)
    return serves(own) ? own : nearestFirst(point, around(own, [...sides, ...diagonals])).find(serves)
  }

  const searches = new Map<Square, Search>()
  /** The steps to `end` from `start`, if there is a way, and from every square that is nearer. */
  function stepsBetween(start: Square, end: Square): ReadonlyMap<Square, number> {
    const search = cached(searches, end, () => ({ steps: new Map([[end, 0]]), queue: [end], next: 0 }))
    if (searches.size > goalsKept) searches.delete(searches.keys().next().value!)
    const { steps, queue } = search
    while (!steps.has(start) && search.next < queue.length && queue.length < mostSquares) {
      const square = queue[search.next++]!
      for (const exit of exitsOf(square)) {
        if (steps.has(exit)) continue
        steps.set(exit, steps.get(square)! + 1)
        queue.push(exit)
      }
    }
    return steps
  }

  function nextStop(from: Point, goal: Point): Point {
    const [start, end] = [squareNear(from), squareNear(goal)]
    if (start === undefined || end === undefined) return goal
    const steps = stepsBetween(start, end)
    if (!steps.has(start)) return goal
    const route = [start]
    for (let square = start; square !== end && route.length <= lookAhead; route.push(square)) {
      const nearer = steps.get(square)! - 1
      const onward = exitsOf(square).filter((exit) => steps.get(exit) === nearer)
      square = nearestFirst(goal, onward)[0] ?? end
    }
    const stops = [...route.slice(1).map(middleOf), ...(route.at(-1) === end ? [goal] : [])]
    // The goal may be closer to a wall than the chaser can be.
    const canReach = (stop: Point): boolean => isClear(from, stop, stop === goal && route.length <= 2 ? 0 : radius)
    // At the mouth of a tight gap nothing is clear for the whole body, which then slides in along the corner.
    return stops.findLast(canReach) ?? (isClear(from, stops[0]!, 0) ? stops[0]! : middleOf(start))
  }

  return (from, goal) => {
    const way = pointSub(nextStop(from, goal), from)
    return magV(way) > 0 ? normalizeV(way) : still
  }
}

const sides: readonly Point[] = [[1, 0], [0, 1], [-1, 0], [0, -1]] // prettier-ignore
const diagonals: readonly Point[] = [[1, 1], [-1, 1], [-1, -1], [1, -1]] // prettier-ignore
