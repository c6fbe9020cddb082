// Where the on-screen pad's buttons are, and which of them a finger is on.

import { magV, pointSub, type Point } from 'sheen'
import type { Binding, ThumbButton } from './bindings.js'

export type Thumb = { readonly name: ThumbButton; readonly label: string; readonly at: Point; readonly radius: number }

export type Layout = { readonly size: Point; readonly bindings: { readonly [action: string]: Binding } }

/** A thumb that misses a button by this many of its radii still presses it. */
const reach = 1.6

export const isOnCross = (name: string): boolean => ['left', 'right', 'up', 'down'].includes(name)

/** The radius of a button on a display of some size. Everything else on the pad is measured in it. */
export const unitOf = ([width, height]: Point): number => Math.min(height / 9.5, width / 10.6)

const isButton = (thumb: Binding['thumb']): thumb is ThumbButton => thumb !== undefined && !thumb.includes('Stick')

/** The buttons that some action is bound to. */
export function thumbsOf({ size: [width, height], bindings }: Layout): readonly Thumb[] {
  const bound = Object.entries(bindings).flatMap(([action, { thumb, label = action }]) =>
    isButton(thumb) ? [{ name: thumb, label }] : [],
  )
  const isWholeCross = bound.some(({ name }) => name === 'up' || name === 'down')
  const unit = unitOf([width, height])
  const fromLeft = (across: number, up: number): Point => [across * unit - width / 2, up * unit - height / 2]
  const fromRight = (across: number, up: number): Point => [width / 2 - across * unit, up * unit - height / 2]
  const places: { readonly [name in ThumbButton]: Point } = {
    left: isWholeCross ? fromLeft(1.2, 2.5) : fromLeft(1.4, 1.4),
    right: isWholeCross ? fromLeft(3.8, 2.5) : fromLeft(3.7, 1.4),
    up: fromLeft(2.5, 3.8),
    down: fromLeft(2.5, 1.2),
    a: fromRight(1.4, 1.4),
    b: fromRight(3.7, 1.4),
    x: fromRight(1.4, 3.7),
    y: fromRight(3.7, 3.7),
    start: [width / 2 - 0.85 * unit, height / 2 - 0.85 * unit],
  }
  const radiusOf = (name: ThumbButton): number =>
    (name === 'start' ? 0.55 : isWholeCross && isOnCross(name) ? 0.85 : 1) * unit
  return bound
    .filter(({ name }, index) => bound.findIndex((other) => other.name === name) === index)
    .map(({ name, label }) => ({ name, label, at: places[name], radius: radiusOf(name) }))
}

/** The button that a finger is on. Between two arms of the cross it is on both, which makes a diagonal. */
export function thumbsUnder(finger: Point, layout: Layout): readonly ThumbButton[] {
  const [nearest, second] = thumbsOf(layout)
    .map(({ name, at, radius }) => ({ name, at, radii: magV(pointSub(finger, at)) / radius }))
    .filter(({ name, radii }) => radii <= (isOnCross(name) ? reach + 0.5 : reach))
    .sort((a, b) => a.radii - b.radii)
  if (!nearest) return []
  if (!second || !isOnCross(nearest.name) || !isOnCross(second.name)) return [nearest.name]
  const areNeighbours = nearest.at[0] !== second.at[0] && nearest.at[1] !== second.at[1]
  return areNeighbours && second.radii - nearest.radii < 0.7 ? [nearest.name, second.name] : [nearest.name]
}
