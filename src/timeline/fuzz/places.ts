// Which of a world's numbers say where the player is. Names are no guide, so it goes by how they move.

import { mix, type Field } from './field.js'

/** Two numbers that move as a position does, and the size of a square on their map. */
export type Place = { readonly id: number; readonly across: Axis; readonly up: Axis }
type Axis = { readonly field: Field; readonly square: number }

/** How like a coordinate a field is: it goes both ways, in steps that are small beside its range. */
function likeness(field: Field): number {
  const { rises, falls, high, low } = field
  if (field.isSummary || rises + falls < 8 || Math.min(rises, falls) < (rises + falls) / 50) return 0
  return Math.min((high - low) / field.stride, 60) * (field.isSteered ? 10 : 1)
}

/** The two likeliest positions. Those that are `known` are kept unless others are far likelier. */
export function findPlaces(fields: readonly Field[], known: readonly Place[]): readonly Place[] {
  const axes = known.flatMap(({ across, up }) => [across, up])
  const axisOf = (field: Field): Axis =>
    axes.find((axis) => axis.field === field) ?? { field, square: field.stride * (field.stride === 1 ? 1 : 2) }
  const scores = new Map(
    fields.map((field) => [field, likeness(field) * (axes.some((axis) => axis.field === field) ? 2 : 1)]),
  )
  let ranked = fields.filter((field) => scores.get(field)! > 0).sort((a, b) => scores.get(b)! - scores.get(a)!)
  const places: Place[] = []
  for (let best = ranked[0]; best && places.length < 2; best = ranked[0]) {
    const siblings = [...(best.parent?.children.values() ?? [])]
    const at = siblings.indexOf(best)
    const partner = ranked.find((field) => field === siblings[at + 1] || field === siblings[at - 1]) ?? best
    const [across, up] = best.id < partner.id ? [best, partner] : [partner, best]
    places.push({ id: mix(mix(0, across.id), up.id), across: axisOf(across), up: axisOf(up) })
    ranked = ranked.filter((field) => field !== across && field !== up)
  }
  return places
}

/** The column and the row of a place's square in the latest survey. */
export const squareOf = ({ across, up }: Place): readonly [number, number] => [
  Math.floor(across.field.value / across.square),
  Math.floor(up.field.value / up.square),
]
