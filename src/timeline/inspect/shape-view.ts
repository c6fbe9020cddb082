// What the debugger shows of the shape at a point, as plain data that can leave a sandbox.

import * as O from 'fp-ts/lib/Option.js'
import type { Point } from '../../core/geometry/point.js'
import { atan2, radToDeg } from '../../core/geometry/trigonometry.js'
import { magV } from '../../core/geometry/vector.js'
import type { Color } from '../../core/picture/color.js'
import { blank, type Picture } from '../../core/picture/picture.js'
import type { Preferences } from '../../core/world/preferences.js'
import { cssColor } from '../../render/css.js'
import { placedShapes, topmostAt, type Bounds, type PlacedShape } from '../../render/inspect/placed.js'
import { isSprite } from '../../render/sprite.js'
import type { Clock } from '../checkpoints.js'
import { sameParts, sameValue } from '../contents.js'
import { originOf, retrace } from '../mistakes/origins.js'
import { seek, type Run } from '../run.js'
import { drawerFor, pictureFor } from './appearance.js'
import { lastChangeOf, showsShape } from './last-change.js'
import { summaryOf } from './summary.js'

/** Names a shape: the one on top at a point, at a step of the run in view, for a viewer with these preferences. */
export type Pointing = { readonly point: Point; readonly position: number; readonly preferences: Preferences }

export type ShapeView = {
  /** Whether the step in view has this shape too. */
  readonly isInView: boolean
  readonly bounds: Bounds
  readonly place: string
  readonly turn: string
  readonly scale: string
  /** As `#rrggbb`, with two more digits if it is see-through. */
  readonly color: string
  /** The way down the picture tree, ending with the shape. */
  readonly calls: readonly string[]
}

/** How far back a search has got. Once it is done, that is the position after the step that changed the shape. */
export type Search = { readonly position: number; readonly isDone: boolean }

/** A fold can nest a picture thousands deep; the nodes nearest the shape matter most. */
const maxAncestors = 40
const searchMilliseconds = 30

/** The shapes last pointed at. The pointer moves often, and noting the line that makes each shape is slow. */
let latest:
  { readonly of: readonly unknown[]; readonly preferences: Preferences; shapes: readonly PlacedShape[] } | undefined

function shapeOf<W>({ point, position, preferences }: Pointing, inView: Run<W>): PlacedShape | undefined {
  const run = seek(position, inView)
  const of = [run.game, run.world]
  if (!latest || !sameParts(of, latest.of) || !sameValue(latest.preferences, preferences)) {
    const shapes = O.tryCatch(() => placedShapes(retrace(() => pictureFor(preferences, run)).drawn))
    latest = { of, preferences, shapes: O.toUndefined(shapes) ?? [] }
  }
  return topmostAt(point, latest.shapes)
}

const short = (value: number): number => Math.round(value * 100) / 100 + 0
const hexOf = (color: Color): string => cssColor(color).replace(/ff$/, '')

/** A node as the call that made it, without the picture inside. */
function callOf(node: Picture, inner: Picture = blank): string {
  if (node.kind === 'pictures') return `pictures, number ${node.pictures.indexOf(inner) + 1} of ${node.pictures.length}`
  if (node.kind === 'color') return `color(${hexOf(node.color)})`
  if (node.kind === 'gradient')
    return `${node.radial ? 'radial' : 'linear'}Gradient(${node.colors.slice(0, 20).map(hexOf).join(', ')})`
  const settings = Object.entries(node).filter(([key]) => key !== 'kind' && key !== 'picture')
  return `${node.kind}(${settings.map(([, value]) => summaryOf(typeof value === 'number' ? short(value) : value, 30)).join(', ')})`
}

/** The shape that is pointed at, if there is one. */
export function shapeView<W>(pointing: Pointing, run: Run<W>): ShapeView | undefined {
  const placed = shapeOf(pointing, run)
  if (!placed) return undefined
  const { a, b, c, d, e, f } = placed.matrix
  const across = magV([a, b])
  const nodes = [...placed.ancestors().slice(-maxAncestors), placed.shape]
  const isDrawn = (): boolean => showsShape(placed, pictureFor(pointing.preferences, run))
  return {
    isInView: pointing.position === run.position || O.toUndefined(O.tryCatch(isDrawn)) === true,
    bounds: placed.bounds,
    place: `(${short(e)}, ${short(f)})`,
    turn: `${short(-radToDeg(atan2(b, a)))}° clockwise`,
    scale: `${short(across)} by ${short((a * d - b * c) / across)}`,
    color: hexOf(placed.color),
    calls: nodes.map((node, depth) => callOf(node, nodes[depth + 1])),
  }
}

/**
 * Errors whose stacks may lead to the line that drew a shape, the likeliest first. All of a sheet's sprites are cut
 * out by one line, so for a sprite the line that places it says more.
 */
export function originsOfShape<W>(pointing: Pointing, run: Run<W>): readonly Error[] {
  const placed = shapeOf(pointing, run)
  if (!placed) return []
  const nodes = [placed.shape, ...placed.ancestors().slice(-maxAncestors).reverse()]
  const origins = nodes.flatMap((node) => originOf(node) ?? [])
  const fromFrames = isSprite(placed.shape) ? origins.filter(({ isFromFrame }) => isFromFrame) : []
  return [...fromFrames, ...origins].map(({ place }) => place)
}

/** Searches back for a moment from a step that shows a shape. Call it again from where it got to, until it is done. */
export function searchForChange<W>(pointing: Pointing, from: number, run: Run<W>, clock: Clock): Search {
  const shape = shapeOf(pointing, run)
  if (!shape) return { position: from, isDone: true }
  const search = lastChangeOf(shape, seek(from, run), drawerFor(pointing.preferences, run))
  let progress = search.next()
  for (const deadline = clock() + searchMilliseconds; !progress.done && clock() < deadline;) progress = search.next()
  return { position: progress.value, isDone: progress.done === true }
}
