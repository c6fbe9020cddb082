// Which of a world's numbers say where the player is. Names are no guide, so it goes by how they move.

import type { Dice } from './dice.js'
import { mixNumber, type Field } from './field.js'
import type { Chord } from './keyboard.js'

/** Two numbers that move as a position does, and the size of a square on their map. */
export type Place = { readonly id: number; readonly across: Axis; readonly up: Axis }
type Axis = { readonly field: Field; readonly square: number }

/** How like a coordinate a field is: it goes both ways, in steps that are small beside its range. */
function likeness(field: Field): number {
  const { rises, falls, high, low } = field
  if (field.isSummary || rises + falls < 8 || Math.min(rises, falls) < (rises + falls) / 50) return 0
  return (
    Math.min((high - low) / field.stride, 6) *
    (field.pushes.some((keys) => keys.length > 0) ? 10 : 1) *
    (field.isOneOfMany ? 0.7 : 1)
  )
}

/** Whether some key moves one field and not another. That tells a second axis from the first one's speed. */
function hasOwnKey(field: Field, other: Field): boolean {
  const shared = new Set(other.pushes.flat().map(String))
  return field.pushes.flat().some((chord) => !shared.has(String(chord)))
}

/** The two likeliest positions, the earlier in the world first. Those that are `known` keep their squares if they can. */
export function findPlaces(fields: readonly Field[], known: readonly Place[]): readonly Place[] {
  const axes = known.flatMap(({ across, up }) => [across, up])
  function axisOf(field: Field): Axis {
    const { stride } = field
    const isApt = (axis: Axis): boolean => axis.field === field && axis.square < stride * 8 && axis.square > stride / 4
    return axes.find(isApt) ?? { field, square: stride }
  }
  const ranked = fields
    .filter((field) => likeness(field) > 0)
    .map((field) => {
      const siblings = [...(field.parent?.children.values() ?? [])]
      const later = siblings.slice(siblings.indexOf(field) + 1)
      const [next] = later
      const partner =
        later.find((other) => likeness(other) > 0 && hasOwnKey(other, field)) ??
        (next && likeness(next) > 0 ? next : field)
      return {
        field,
        partner,
        score: partner === field ? likeness(field) / 2 : Math.max(likeness(field), likeness(partner)),
      }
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

/** A key that has moved a place towards one side, by the order right, left, up, down, and one that moves it across that. */
export function keysTowards({ across, up }: Place, side: number, dice: Dice): readonly [Chord?, Chord?] {
  const [along, other] = side < 2 ? [across, up] : [up, across]
  return [dice.pick(along.field.pushes[side % 2]!), dice.pick(other.field.pushes.flat())]
}

/** The column and the row of a place's square in the latest survey. */
export const squareOf = ({ across, up }: Place): readonly [number, number] => [
  Math.floor(across.field.value / across.square),
  Math.floor(up.field.value / up.square),
]
