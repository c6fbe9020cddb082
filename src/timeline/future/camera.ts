// Tells a camera's motion from the motion of what it looks at. A picture does not say which is which, so these are
// rules of thumb: a camera moves a whole layer, or else it moves most things, far and wide, by the same amount.

import type { Point } from '../../core/geometry/point.js'
import { magV } from '../../core/geometry/vector.js'
import { emptyBox, include, type Box } from '../../render/fast/box.js'
import { compose, inverseOf, unchanged } from '../../render/matrix.js'
import { transformPoint, type Matrix } from '../../render/pen.js'
import { isSameStep, stepOnScreen, type Movement, type Pair } from './movement.js'
import { boxOnScreen, centreOf, screenLayer, spans, type Part } from './parts.js'

/** What really moved. `camera` takes a place on the later screen to where it was on the earlier. */
export type Motion = { readonly camera: Matrix; readonly moved: readonly Pair[] }

/** Things that all took the same step on the screen. */
type Flow = { readonly step: Point; readonly members: ReadonlySet<Pair>; readonly box: Box }

const boxRound = (pairs: Iterable<Pair>): Box =>
  [...pairs].reduce((box, { to }) => include(box, boxOnScreen(to)), emptyBox())

const cameraOf = ({ from, to }: Pair): Matrix => compose(from.layer.matrix, inverseOf(to.layer.matrix))
const shiftOf = (camera: Matrix): number => magV(transformPoint(camera, [0, 0]))
const isInLayer = ({ from, to }: Pair): boolean => from.layer !== screenLayer && to.layer !== screenLayer

/** Scores and buttons keep to the edges, backdrops are large and stars are specks. What is left is in play. */
function isInPlay(part: Part, view: Point): boolean {
  const box = boxOnScreen(part)
  const [x, y] = centreOf(box)
  const isInside = Math.abs(x) < 0.4 * view[0] && Math.abs(y) < 0.35 * view[1]
  return isInside && part.node.kind !== 'text' && spans(0.015, view, box) && !spans(0.6, view, box)
}

/** What stays put in the middle of the screen: a hero whom a camera follows, or scenery if it is spread out. */
const fixedInPlay = ({ still }: Movement, view: Point): readonly Pair[] =>
  still.filter((pair) => magV(stepOnScreen(pair)) < 0.01 && isInPlay(pair.to, view))

const hasFixedScenery = (movement: Movement, view: Point): boolean =>
  spans(1 / 3, view, boxRound(fixedInPlay(movement, view)))

function commonest<A>(keyOf: (item: A) => unknown, items: readonly A[]): A | undefined {
  const counts = new Map<unknown, number>()
  let best = { item: items[0], count: 0 }
  for (const item of items) {
    const count = (counts.get(keyOf(item)) ?? 0) + 1
    counts.set(keyOf(item), count)
    if (count > best.count) best = { item, count }
  }
  return best.item
}

/** The layer in which things happen is the scene. If there is none, the one that goes fastest is, as the nearest. */
function cameraOfLayers(movement: Movement, view: Point): Matrix | undefined {
  const busiest = commonest(({ to }) => to.layer, movement.moved.filter(isInLayer))
  if (busiest) return cameraOf(busiest)
  const onePerLayer = new Map(movement.still.filter(isInLayer).map((pair) => [pair.to.layer, pair]))
  // A backdrop that jumps back in order to repeat is no camera.
  const [fastest] = [...onePerLayer.values()]
    .map(cameraOf)
    .filter((camera) => shiftOf(camera) > 0.01 && shiftOf(camera) < Math.max(...view) / 4)
    .sort((one, other) => shiftOf(other) - shiftOf(one))
  return fastest && !hasFixedScenery(movement, view) ? fastest : undefined
}

/** What a camera would look like if the game subtracts it from each thing's place. */
function flowIn(movement: Movement, view: Point): Flow | undefined {
  const { moved } = movement
  const typical = commonest((pair) => stepOnScreen(pair).map(Math.round).join(), moved)
  if (!typical || hasFixedScenery(movement, view)) return undefined
  const step = stepOnScreen(typical)
  const members = new Set(moved.filter((pair) => isSameStep(stepOnScreen(pair), step)))
  const box = boxRound(members)
  const isFlow = members.size >= Math.max(2, 0.4 * moved.length) && spans(0.35, view, box)
  return isFlow ? { step, members, box } : undefined
}

/** Scenery goes on beyond the screen. So do things that fall from the sky, but there nobody stands in mid-air. */
function isScenery({ step, members, box }: Flow, movement: Movement, view: Point): boolean {
  const isBeyond = Math.max(-box.minX, box.maxX) > view[0] / 2 || Math.max(-box.minY, box.maxY) > view[1] / 2
  const hasHero = [...movement.still, ...movement.moved].some((pair) => !members.has(pair) && isInPlay(pair.to, view))
  return isBeyond && spans(0.6, view, box) && (hasHero || Math.abs(step[0]) > Math.abs(step[1]))
}

/** The motion in each of a game's successive movements. One clear sign of scrolling speaks for them all. */
export function withoutCamera(movements: readonly Movement[], view: Point): readonly Motion[] {
  const flows = movements.map((movement) => flowIn(movement, view))
  const scrolls = flows.some((flow, index) => flow && isScenery(flow, movements[index]!, view))
  return movements.map((movement, index) => {
    const ofLayers = cameraOfLayers(movement, view)
    const flow = scrolls && !ofLayers ? flows[index] : undefined
    const camera = ofLayers ?? (flow ? { ...unchanged, e: -flow.step[0], f: -flow.step[1] } : unchanged)
    const isFollowed = shiftOf(camera) > 0.01 && !hasFixedScenery(movement, view)
    const followed = isFollowed ? fixedInPlay(movement, view).filter(({ to }) => to.layer === screenLayer) : []
    const isSound = Number.isFinite(shiftOf(camera))
    return {
      camera: isSound ? camera : unchanged,
      moved: [...movement.moved.filter((pair) => !flow?.members.has(pair)), ...followed],
    }
  })
}
