// Which of a world's numbers say where the player is. Names are no guide, so it goes by how they move.

import type { Point } from '../../core/geometry/point.js'
import type { Dice } from './dice.js'
import { mix, mixNumber, type Field } from './field.js'
import type { Chord } from './keyboard.js'

/** Two numbers that move as a position does, and the size of a square on their map. */
export type Place = { readonly id: number; readonly across: Axis; readonly up: Axis }
type Axis = { readonly field: Field; readonly square: number }

/** A square of a place's map, and how the player came to it. */
export type Square = {
  readonly place: number
  readonly column: number
  readonly row: number
  readonly motion: 'none' | 'level' | 'other'
  readonly key: number
}

export const sides = ['right', 'left', 'up', 'down'] as const
export type Side = (typeof sides)[number]
const steps: Readonly<Record<Side, Point>> = { right: [1, 0], left: [-1, 0], up: [0, 1], down: [0, -1] }

/**
 * How like the player's coordinate each field is. That is always there, often moves, answers to keys, and goes both
 * ways in steps that are small beside its range.
 */
function likenessesOf(fields: readonly Field[]): ReadonlyMap<Field, number> {
  const movers = fields.filter(
    ({ isSummary, rises, falls }) => !isSummary && rises + falls >= 8 && Math.min(rises, falls) >= (rises + falls) / 50,
  )
  const surveys = Math.max(...movers.map(({ readings }) => readings))
  const strongest = Math.max(...movers.map(({ pushes }) => pushes.strength))
  function likenessOf({ high, low, stride, readings, changes, pushes, isOneOfMany }: Field): number {
    const presence = Math.min(1, readings / surveys / 0.9)
    const mobility = Math.min(1, changes / readings / 0.1)
    const obedience = pushes.strength > strongest / 12 ? 10 : 1
    return Math.min((high - low) / stride, 6) * presence * presence * mobility * obedience * (isOneOfMany ? 0.7 : 1)
  }
  return new Map(movers.map((field) => [field, likenessOf(field)]))
}

/** The second axis for a field, among those that follow it in its record. With none, it is the field itself. */
function partnerOf(field: Field, likenesses: ReadonlyMap<Field, number>): Field {
  const siblings = [...(field.parent?.children.values() ?? [])]
  const later = siblings.slice(siblings.indexOf(field) + 1)
  const isAxis = (other: Field): boolean =>
    likenesses.has(other) &&
    other.pushes.hasKeyUnlike(field.pushes) &&
    Math.max(other.stride / field.stride, field.stride / other.stride) <= 4
  const [next] = later
  return later.find(isAxis) ?? (next && likenesses.has(next) ? next : field)
}

/** The two likeliest positions, the earlier in the world first. Those that are `known` keep their squares if they can. */
export function findPlaces(fields: readonly Field[], known: readonly Place[]): readonly Place[] {
  const likenesses = likenessesOf(fields)
  const axes = known.flatMap(({ across, up }) => [across, up])
  function axisOf(field: Field): Axis {
    const { stride } = field
    const isApt = (axis: Axis): boolean =>
      axis.field === field &&
      axis.square <= stride * 2 &&
      axis.square >= stride / 2 &&
      (stride !== 1 || axis.square === 1)
    return axes.find(isApt) ?? { field, square: stride }
  }
  const ranked = [...likenesses]
    .map(([field, likeness]) => {
      const partner = partnerOf(field, likenesses)
      return { field, partner, score: partner === field ? likeness / 2 : Math.max(likeness, likenesses.get(partner)!) }
    })
    .sort((a, b) => b.score - a.score || a.field.id - b.field.id)
  const [best] = ranked
  const second = ranked.find(
    ({ field, partner }) => field !== best?.partner && partner !== best?.field && field !== best?.field,
  )
  return [best, second]
    .filter((pair) => pair !== undefined)
    .map(({ field, partner }) => {
      const [across, up] = [axisOf(field), axisOf(partner)]
      return { id: [field.id, partner.id, across.square, up.square].reduce(mixNumber, 0), across, up }
    })
}

/** A key that has moved a place towards one side, and one that moves it across that. */
export function keysTowards({ across, up }: Place, side: Side, dice: Dice): readonly [Chord?, Chord?] {
  const [x, y] = steps[side]
  const [along, other] = x === 0 ? [up, across] : [across, up]
  return [
    along.field.pushes.pick(x + y, dice),
    other.field === along.field ? undefined : other.field.pushes.pick(0, dice),
  ]
}

const keyAt = (place: number, column: number, row: number): number => mix(mix(place, column), row)

/** A place's square in a survey, if the world had that place. */
export function squareOf({ id, across, up }: Place, survey: number): Square | undefined {
  const column = Math.floor(across.field.value / across.square)
  const row = Math.floor(up.field.value / up.square)
  if (across.field.readAt !== survey || !Number.isFinite(column + row)) return undefined
  const motion = up.field.changedAt === survey ? 'other' : across.field.changedAt === survey ? 'level' : 'none'
  return { place: id, column, row, motion, key: keyAt(id, column, row) }
}

/** The key of the next square to one side. */
export const keyBeside = ({ place, column, row }: Square, side: Side): number =>
  keyAt(place, column + steps[side][0], row + steps[side][1])

/** How far a square lies to one side of a place's map. */
export const heightOf = (square: Square | undefined, { id }: Place, side: Side): number =>
  square?.place === id ? square.column * steps[side][0] + square.row * steps[side][1] : -Infinity
