// What has moved from one picture to the next. Shapes have no names, so each is known by its looks and its place.

import { groupBy } from '../../core/collections.js'
import { pointSub, type Point } from '../../core/geometry/point.js'
import { magV } from '../../core/geometry/vector.js'
import type { Picture } from '../../core/picture/picture.js'
import { packColor } from '../../render/css.js'
import { boxOnScreen, centreOf, heightOf, partsIn, topOf, widthOf, type Part } from './parts.js'

/** One thing, as it is in the earlier picture and in the later. */
export type Pair = { readonly from: Part; readonly to: Part }

/** What only appears or vanishes is in neither list. */
export type Movement = { readonly still: readonly Pair[]; readonly moved: readonly Pair[] }

/** Pictures that differ in more parts than this are not compared. */
const maxParts = 40_000
/** Among many shapes that look alike, a partner is looked for this far each way along their list. */
const maxLook = 12
/** Nothing is taken to have gone further than this share of the view. */
const maxStride = 0.4
const tiny = 0.01

const isList = ({ node }: Part): boolean => node.kind === 'pictures'

/** A sprite's section is left out, so that an animation is one thing throughout. */
const kindOf = ({ node }: Part): string =>
  node.kind === 'image' ? node.url.slice(-80) : node.kind === 'text' ? `text ${node.text}` : node.kind

const looksOf = (part: Part): string => `${kindOf(part)} ${packColor(part.pen.color) >>> 8}`

const placeOf = ({ box }: Part): number =>
  Math.round((box.minX + box.maxX) / tiny) * 1_000_003 + Math.round((box.minY + box.maxY) / tiny)

/** The parts of two pictures that have no partner yet. */
type Unpaired = { readonly before: readonly Part[]; readonly after: readonly Part[] }

function without(pairs: readonly Pair[], { before, after }: Unpaired): Unpaired {
  const paired = new Set(pairs.flatMap(({ from, to }) => [from, to]))
  return { before: before.filter((part) => !paired.has(part)), after: after.filter((part) => !paired.has(part)) }
}

/** A list is the same only as itself, which spares looking inside it. */
const isSame = (from: Part, to: Part): boolean =>
  isList(from) || isList(to)
    ? from.node === to.node && from.pen.a === to.pen.a && from.pen.b === to.pen.b
    : looksOf(from) === looksOf(to)

function inSamePlaces({ before, after }: Unpaired): readonly Pair[] {
  const byPlace = groupBy(before, placeOf)
  return after.flatMap((to) => {
    const there = byPlace.get(placeOf(to)) ?? []
    const index = there.slice(0, maxLook).findIndex((from) => isSame(from, to))
    return index < 0 ? [] : [{ from: there.splice(index, 1)[0]!, to }]
  })
}

/** How far a thing went within its layer, and on the screen. */
const stepOf = ({ from, to }: Pair): Point => pointSub(centreOf(to.box), centreOf(from.box))
export const stepOnScreen = ({ from, to }: Pair): Point =>
  pointSub(centreOf(boxOnScreen(to)), centreOf(boxOnScreen(from)))

/** Places may have been rounded to whole pixels. */
export const isSameStep = (one: Point, other: Point): boolean => magV(pointSub(one, other)) <= 1.5

/** Pairs shapes that look alike: in order if they all went the same way, and otherwise each with the nearest. */
function pairAlike(before: readonly Part[], after: readonly Part[]): readonly Pair[] {
  const inOrder = before.length === after.length ? after.map((to, index) => ({ from: before[index]!, to })) : []
  const [first] = inOrder
  if (first && inOrder.every((pair) => isSameStep(stepOf(pair), stepOf(first)))) return inOrder
  const candidates = after.flatMap((to, index) => {
    const middle = Math.round((index * before.length) / after.length)
    return before
      .slice(Math.max(0, middle - maxLook), middle + maxLook + 1)
      .map((from) => ({ from, to, distance: magV(stepOf({ from, to })) }))
  })
  const taken = new Set<Part>()
  return candidates
    .sort((one, other) => one.distance - other.distance)
    .filter(({ from, to }) => !taken.has(from) && !taken.has(to) && taken.add(from).add(to))
}

function pairBy(keyOf: (part: Part) => string, { before, after }: Unpaired, view: Point): readonly Pair[] {
  const inOrder = (parts: readonly Part[]): Part[] => parts.toSorted((one, other) => one.order - other.order)
  const earlier = groupBy(inOrder(before), keyOf)
  const isNear = (pair: Pair): boolean => magV(stepOnScreen(pair)) <= maxStride * Math.max(...view)
  return [...groupBy(inOrder(after), keyOf)].flatMap(([key, later]) =>
    pairAlike(earlier.get(key) ?? [], later).filter(isNear),
  )
}

/** A bar that shrinks, or a circle that swells, has kept an edge or its middle where it was. */
function hasMoved(pair: Pair): boolean {
  const { from, to } = pair
  const [across, up] = stepOf(pair)
  return (
    Math.abs(across) > Math.abs(widthOf(to.box) - widthOf(from.box)) / 2 + tiny ||
    Math.abs(up) > Math.abs(heightOf(to.box) - heightOf(from.box)) / 2 + tiny
  )
}

/** What stood still and what moved, each within its own layer. There is no answer if too much differs. */
export function movementBetween(earlier: Picture, later: Picture, view: Point): Movement | undefined {
  const still: Pair[] = []
  const shapes = { before: [] as Part[], after: [] as Part[] }
  let level: Unpaired = { before: topOf(earlier, view), after: topOf(later, view) }
  for (let count = 0; level.before.length + level.after.length > 0;) {
    if ((count += level.before.length + level.after.length) > maxParts) return undefined
    const same = inSamePlaces(level)
    for (const pair of same) still.push(pair)
    const rest = without(same, level)
    for (const side of ['before', 'after'] as const)
      for (const part of rest[side]) if (!isList(part)) shapes[side].push(part)
    const inside = (part: Part): readonly Part[] => partsIn(part, view)
    level = { before: rest.before.flatMap(inside), after: rest.after.flatMap(inside) }
  }
  // A shape may also have gone to another depth of the tree, or have changed colour on its way.
  const deeper = inSamePlaces(shapes)
  const unplaced = without(deeper, shapes)
  const alike = pairBy(looksOf, unplaced, view)
  const pairs = [...alike, ...pairBy(kindOf, without(alike, unplaced), view)]
  return { still: [...still, ...deeper, ...pairs.filter((pair) => !hasMoved(pair))], moved: pairs.filter(hasMoved) }
}
