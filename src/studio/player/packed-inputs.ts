// A recording's inputs in a few bits each, with nothing lost. Links depend on every detail here, and on the range
// coder's, so a change needs a new format number.
//
// An input is a shape, which is all of it but its point, and then that point. A point on a scaled canvas has fractions,
// but it comes from a pixel of the screen, so few coordinates ever occur. They are listed once, and a point is two
// places in those lists. What is coded is how far each place is from where the hand was heading.

import type { Json } from 'sheen'
import { decode, encode, numberCoder, type Coder, type NumberCoder } from './range-coder.js'

/** An input, with its point at the origin if `hasPoint`. */
type Shape = readonly [hasPoint: boolean, input: unknown]

/** Coordinates are in 64ths, as `tidyCoordinate` makes them. */
const steps = 64
const furthest = 2 ** 28
const maxCoordinates = 1_000_000

const isTidy = (value: unknown): boolean =>
  typeof value === 'number' && Number.isInteger(value * steps) && Math.abs(value * steps) < furthest

function pointOf(input: unknown): readonly number[] | undefined {
  const point: unknown = Array.isArray(input) ? input : Object(input).at
  return Array.isArray(point) && point.length === 2 && point.every(isTidy) ? point : undefined
}

const withPoint = (input: unknown, at: readonly number[]): unknown =>
  Array.isArray(input) ? at : { ...Object(input), at }

/** Folds 0, -1, 1, -2… onto 0, 1, 2, 3… */
const unsigned = (value: number): number => (value < 0 ? -2 * value - 1 : 2 * value)
const signed = (value: number): number => (value % 2 === 1 ? -(value + 1) / 2 : value / 2)

/** Codes a sorted list by its gaps. */
function codeCoordinates(coder: Coder, known: readonly number[] = []): readonly number[] {
  const code = numberCoder(coder)
  const count = code(known.length, 0)
  if (count > maxCoordinates) throw new Error('There are too many coordinates.')
  const list: number[] = []
  let last = -furthest
  for (let index = 0; index < count; index++) list.push((last += code((known[index] ?? last) - last, 1)))
  return list
}

/** How quickly the weights of the last moves are learnt. */
const learningRate = 0.01

/** Codes one pointer's places along one axis. Each move is foreseen as a weighted sum of those before it. */
function axisCoder(code: NumberCoder): (place: number, isMotion: boolean) => number {
  const weights = [0.6, 0.3, 0, 0]
  const moves = weights.map(() => 0)
  let [last, usualMiss] = [0, 0]
  return (place, isMotion) => {
    if (!isMotion) return (last += signed(code(unsigned(place - last), 0)))
    const foreseen = moves.reduce((sum, move, index) => sum + move * weights[index]!, 0)
    const guess = Math.max(-maxCoordinates, Math.min(maxCoordinates, Math.round(foreseen)))
    // A miss is counted towards the side that the guess was rounded from, where it is likelier.
    const side = foreseen > guess ? -1 : 1
    const context = 1 + 2 * (32 - Math.clz32(usualMiss * usualMiss * 8)) + Number(moves[0] === 0)
    const miss = side * signed(code(unsigned(side * (place - last - guess)), context))
    const move = guess + miss
    const power = moves.reduce((sum, earlier) => sum + earlier * earlier, 4 + (move - foreseen) * (move - foreseen))
    moves.forEach((earlier, index) => (weights[index]! += (learningRate * (move - foreseen) * earlier) / power))
    moves.unshift(move)
    moves.pop()
    usualMiss += (Math.abs(miss) - usualMiss) / 4
    return (last += move)
  }
}

/** An input as its shape's place in the list of shapes, and its point's places in the lists of coordinates. */
type Coded = { readonly shape: number; readonly places: readonly number[] }

function inputCoder(coder: Coder, shapes: readonly Shape[]): (known?: Coded) => Coded {
  const [codeShape, codePlace] = [numberCoder(coder), numberCoder(coder)]
  const pointers = new Map<unknown, readonly ReturnType<typeof axisCoder>[]>()
  /** The last four shapes, with all but the commonest counted as one. */
  let recent = 0
  return (known) => {
    const shape = codeShape(known?.shape ?? 0, recent)
    recent = (recent * 4 + Math.min(shape, 3)) % 4 ** 4
    const [hasPoint, input] = shapes[shape]!
    if (!hasPoint) return { shape, places: [] }
    const { kind = 'motion', pointer = 0 }: { readonly kind?: unknown; readonly pointer?: unknown } = Object(input)
    if (!pointers.has(pointer)) pointers.set(pointer, [axisCoder(codePlace), axisCoder(codePlace)])
    const places = pointers.get(pointer)!.map((code, axis) => code(known?.places[axis] ?? 0, kind === 'motion'))
    return { shape, places }
  }
}

const placesIn = <A>(list: readonly A[]): ReadonlyMap<A, number> => new Map(list.map((item, place) => [item, place]))

/** The different shapes of some inputs, commonest first, and the bytes that make the inputs from them. */
export function packInputs(inputs: readonly unknown[]): {
  readonly shapes: readonly Json[]
  readonly bytes: Uint8Array
} {
  const points = inputs.map(pointOf)
  const texts = inputs.map((input, index) =>
    JSON.stringify(points[index] ? [true, withPoint(input, [0, 0])] : [false, input]),
  )
  const counts = new Map<string, number>()
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1)
  const shapeTexts = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!)
  const shapes = shapeTexts.map((text) => JSON.parse(text))
  const axes = [0, 1].map((axis) =>
    [...new Set(points.flatMap((point) => (point ? [point[axis]! * steps] : [])))].sort((a, b) => a - b),
  )
  const [shapePlaces, axisPlaces] = [placesIn(shapeTexts), axes.map(placesIn)]
  const bytes = encode((coder) => {
    for (const axis of axes) codeCoordinates(coder, axis)
    const code = inputCoder(coder, shapes)
    texts.forEach((text, index) => {
      const places = points[index]?.map((value, axis) => axisPlaces[axis]!.get(value * steps)!) ?? []
      code({ shape: shapePlaces.get(text)!, places })
    })
  })
  return { shapes, bytes }
}

/** The inputs again, or nothing if as JSON they would be longer than `maxLength`. It throws if the bytes are damaged. */
export function unpackInputs(
  shapes: readonly Shape[],
  count: number,
  bytes: Uint8Array,
  maxLength: number,
): readonly unknown[] | undefined {
  const lengths = shapes.map(([, input]) => JSON.stringify(input).length)
  let length = 0
  const inputs = decode(bytes, (coder) => {
    const axes = [codeCoordinates(coder), codeCoordinates(coder)]
    const code = inputCoder(coder, shapes)
    return Array.from({ length: count }, () => {
      const { shape, places } = code()
      length += lengths[shape]!
      const [hasPoint, input] = shapes[shape]!
      const point = places.map((place, axis) => axes[axis]![place]! / steps)
      return hasPoint && length <= maxLength ? withPoint(input, point) : input
    })
  })
  return length <= maxLength ? inputs : undefined
}
