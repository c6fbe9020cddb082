import { clamp, lerp, type Bounds, type Point, type ViewPort } from 'sheen'

/**
 * The viewport that has a point in the middle of a `view` of some size, or as near as it can without showing anything
 * outside `bounds`. Along an axis where the bounds are smaller than the view, they are centred.
 * @example
 * const level = { left: 0, right: 2000, bottom: 0, top: 200 }
 * cameraOn([50, 20], { view: [800, 600], bounds: level, zoom: 2 }) // => { translate: [-200, -100], rotate: 0, scale: 2 }
 */
export function cameraOn(
  [x, y]: Point,
  { view, bounds, zoom = 1 }: { readonly view: Point; readonly bounds?: Bounds; readonly zoom?: number },
): ViewPort {
  if (!(zoom > 0 && zoom < Infinity)) throw new Error(`A camera cannot zoom by ${zoom}; give a number above 0.`)
  const across = bounds ? centreWithin(bounds.left, bounds.right, view[0] / zoom, x) : x
  const up = bounds ? centreWithin(bounds.bottom, bounds.top, view[1] / zoom, y) : y
  return { translate: [0 - across, 0 - up], rotate: 0, scale: zoom }
}

const centreWithin = (low: number, high: number, shown: number, wanted: number): number =>
  high - low <= shown ? (low + high) / 2 : clamp(low + shown / 2, high - shown / 2, wanted)

/**
 * A camera after some seconds of gliding towards a goal. It covers half of the way that is left in each `halfLife`
 * seconds, whatever the frame rate, and between two viewports that keep within some bounds, it keeps within them too.
 * If the view can change its size, ease only the point to look at, and call `cameraOn` in `render`.
 * @example easeCamera(1, 0.5, { ...viewPortInit, translate: [100, 0] }, viewPortInit).translate // => [75, 0]
 */
export function easeCamera(seconds: number, halfLife: number, goal: ViewPort, camera: ViewPort): ViewPort
export function easeCamera(seconds: number, halfLife: number, goal: Point, camera: Point): Point
export function easeCamera(seconds: number, halfLife: number, goal: Aim, camera: Aim): Aim {
  const eased = easeViewPort(seconds, halfLife, asViewPort(goal), asViewPort(camera))
  return 'scale' in camera ? eased : middleOf(eased)
}

type Aim = ViewPort | Point

const asViewPort = (aim: Aim): ViewPort => ('scale' in aim ? aim : cameraOn(aim, { view: [0, 0] }))

/** The point that a camera has in the middle of its view. */
export const middleOf = (aim: Aim): Point => ('scale' in aim ? [0 - aim.translate[0], 0 - aim.translate[1]] : aim)

function easeViewPort(seconds: number, halfLife: number, goal: ViewPort, camera: ViewPort): ViewPort {
  const share = halfLife > 0 ? 1 - halvedTimes(Math.max(0, seconds) / halfLife) : 1
  // Arriving exactly lets the renderer see that nothing moves any more.
  const towards = (from: number, to: number): number =>
    share === 1 || Math.abs(to - from) < 1e-6 ? to : lerp(from, to, share)
  // It is the width in view that eases, not the scale, so that each edge of the view goes straight to its goal.
  const shown = towards(1 / camera.scale, 1 / goal.scale)
  return {
    translate: [towards(camera.translate[0], goal.translate[0]), towards(camera.translate[1], goal.translate[1])],
    rotate: towards(camera.rotate, goal.rotate),
    scale: shown === 1 / goal.scale ? goal.scale : 1 / shown,
  }
}

/** One half to a power, from its series, since `Math.pow` differs between engines. */
function halvedTimes(times: number): number {
  if (times > 60) return 0
  const exponent = -(times % 1) * Math.LN2
  let result = 1
  for (let term = 18; term > 0; term--) result = 1 + (result * exponent) / term
  for (let whole = 1; whole <= times; whole++) result /= 2
  return result
}
