import type { Bounds, Path, Point, Vector } from 'sheen'

/**
 * Anything with a place and a shape: a box of some `size` centred on `at`, a circle, or a convex polygon whose `corners`
 * are measured from `at`. Its `velocity` is in units a second. A game's own records are bodies if they have these fields.
 * @example const coin: Body = { at: [40, 0], radius: 8 }
 */
export type Body = { readonly at: Point; readonly velocity?: Vector } & (
  { readonly size: Point } | { readonly radius: number } | { readonly corners: Path }
)

/** Surfaces this close are flush. It is far above rounding errors and far below what can be seen. */
export const slack = 1e-6

export const still: Vector = [0, 0]

/** The box round a body. */
export const areaOf = (body: Body): Bounds => areaAt(body?.at, body)

/** The box round a body, if it were at some place. */
export function areaAt(at: Point, body: Body): Bounds {
  if (!at) throw notABody()
  const x = at[0]
  const y = at[1]
  if ('corners' in body) {
    const area = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity }
    for (const corner of body.corners) {
      area.left = Math.min(area.left, x + corner[0])
      area.right = Math.max(area.right, x + corner[0])
      area.bottom = Math.min(area.bottom, y + corner[1])
      area.top = Math.max(area.top, y + corner[1])
    }
    return area
  }
  const isRound = 'radius' in body
  if (!isRound && body.size?.length !== 2) throw notABody()
  const across = Math.abs(isRound ? body.radius : body.size[0] / 2)
  const up = Math.abs(isRound ? body.radius : body.size[1] / 2)
  return { left: x - across, right: x + across, bottom: y - up, top: y + up }
}

const notABody = (): Error =>
  new Error('That is not a body; give it at: [x, y] and one of size: [width, height], radius or corners.')

/** Whether two areas overlap or are flush. One with NaN in it meets nothing. */
export const areasMeet = (a: Bounds, b: Bounds): boolean =>
  a.left - b.right <= slack && b.left - a.right <= slack && a.bottom - b.top <= slack && b.bottom - a.top <= slack

/** All that an area passes over as it moves, and a hair more. */
export const sweptArea = ({ left, right, bottom, top }: Bounds, [x, y]: Vector): Bounds => ({
  left: left + Math.min(0, x) - 4 * slack,
  right: right + Math.max(0, x) + 4 * slack,
  bottom: bottom + Math.min(0, y) - 4 * slack,
  top: top + Math.max(0, y) + 4 * slack,
})

/** The point that is `amount` times a vector away from another. */
export const along = (from: Point, amount: number, vector: Vector): Point => [
  from[0] + amount * vector[0],
  from[1] + amount * vector[1],
]
