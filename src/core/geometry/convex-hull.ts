import { pointSub, type Path, type Point } from './point.js'
import { detV } from './vector.js'

/**
 * The convex polygon round some points, counter-clockwise from the leftmost. It may be just a segment or a point.
 * @example convexHull([[4, 0], [1, 1], [0, 4], [0, 0]]) // => [[0, 0], [4, 0], [0, 4]]
 */
export function convexHull(points: Path): Path {
  const sorted = points
    .toSorted((p, q) => p[0] - q[0] || p[1] - q[1])
    .filter((point, index, all) => index === 0 || point[0] !== all[index - 1]![0] || point[1] !== all[index - 1]![1])
  return sorted.length < 2 ? sorted : [...leftTurns(sorted), ...leftTurns(sorted.toReversed())]
}

/** The way from the first point towards the last that only turns left and leaves no point on its right. */
function leftTurns(points: Path): Path {
  const way: Point[] = []
  for (const point of points) {
    while (way.length > 1 && detV(pointSub(way.at(-1)!, way.at(-2)!), pointSub(point, way.at(-1)!)) <= 0) way.pop()
    way.push(point)
  }
  return way.slice(0, -1)
}
