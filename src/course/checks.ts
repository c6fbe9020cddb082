// What a lesson's `checks.ts` imports as `sheen/checks`. A check holds no answers: it says what to look at, and passes
// when the student's program shows the same as the lesson's solution.

import { toSvg, type Color, type Game, type GameEvent, type Picture, type Point } from 'sheen'
import { step } from '../core/step.js'
import { insidePolygon, isLine, outlineOf } from '../render/inspect/geometry.js'
import { placedShapes } from '../render/inspect/placed.js'
import { printValue } from '../repl/print.js'

/** What was seen. Only `text` is compared; `svg` is there to be looked at. */
export type Sight = { readonly text: string; readonly svg?: string }

/** One thing to try: the input in words, perhaps the board before it, and how to see the result. */
export type Trial = { readonly input: string; readonly before?: string; readonly look: () => Sight }

/** A lesson's checks by their titles. Each lists its trials, the smallest first. `Main` is what `main.ts` exports. */
export type Checks<Main, World = unknown> = {
  readonly [title: string]: (main: Main, game: Game<World>) => readonly Trial[]
}

/** A value as one would type it. */
export const show = (value: unknown): string => (typeof value === 'string' ? value : printValue(rounded(value)))

/** Two right answers may differ in their last bits, or in the sign of zero. */
function rounded(value: unknown): unknown {
  if (typeof value === 'number') return Math.round(value * 1e6) / 1e6 + 0
  return Array.isArray(value) ? value.map(rounded) : value
}

/** A trial that compares values. Text is compared as it is, so it can be a board or a fact in words. */
export const value = (input: string, find: () => unknown, before?: string): Trial => ({
  input,
  before,
  look: () => ({ text: show(find()) }),
})

/** The world after some events. */
export const after = <W>(game: Game<W>, events: readonly GameEvent[], world: W = game.init(1)): W =>
  events.reduce((now, event) => step(game, event, now), world)

const samples = 36

/** A trial that compares how pictures look within a square about the origin, however they were put together. */
export const picture = (input: string, width: number, draw: () => Picture): Trial => ({
  input,
  look() {
    const drawn = draw()
    if (typeof drawn?.kind !== 'string') return { text: `${show(drawn)}, which is not a picture` }
    const letterAt = colourLetters(drawn)
    // The odd offset keeps samples off the edges of shapes, which lie on round numbers.
    const places = Array.from({ length: samples }, (_, index) => ((index + 0.513) / samples - 0.5) * width)
    const rows = places.map((y) => places.map((x) => letterAt([x, -y])).join(''))
    const svg = toSvg(drawn, { size: [width, width], background: { r: 0.87, g: 0.87, b: 0.9, a: 1 } })
    return { text: [...rows, ...labelsIn(drawn).map((label) => `label "${label}"`)].join('\n'), svg }
  },
})

/** The texts in a picture, in painting order. */
const labelsIn = (drawn: Picture): readonly string[] =>
  placedShapes(drawn).flatMap(({ shape }) => (shape.kind === 'text' && shape.text !== '' ? [shape.text] : []))

/** The topmost solid colour at each point of a picture, as one letter, or a dot where there is none. */
export function colourLetters(drawn: Picture): (point: Point) => string {
  const solids = placedShapes(drawn)
    .filter(({ shape }) => shape.kind !== 'text' && !isLine(shape))
    .map(({ shape, matrix, bounds, color }) => ({ bounds, color, outline: outlineOf(shape, matrix) }))
  return ([x, y]) => {
    const top = solids.findLast(
      ({ bounds, outline }) =>
        x >= bounds.left &&
        x <= bounds.right &&
        y >= bounds.bottom &&
        y <= bounds.top &&
        insidePolygon([x, y], outline),
    )
    return top ? letterFor(top.color) : '.'
  }
}

/** Black is `#`, grey is `+`, and any other colour is the first letter of the nearest plain one. */
function letterFor({ r, g, b }: Color): string {
  const least = Math.min(r, g, b)
  const most = Math.max(r, g, b)
  if (most - least < 0.15) return most < 0.2 ? '#' : least > 0.9 ? 'W' : '+'
  const bit = (channel: number): number => Number(channel > (least + most) / 2)
  return '#BGCRMYW'.charAt(bit(r) * 4 + bit(g) * 2 + bit(b))
}
