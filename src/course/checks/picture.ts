// A picture as a small grid of letters, so that two which look alike are equal however they were put together.

import type { Path, Point } from '../../core/geometry/point.js'
import type { Color } from '../../core/picture/color.js'
import type { Picture } from '../../core/picture/picture.js'
import { boundsOfPath, insidePolygon, isLine, meanScale, nearLine, outlineOf } from '../../render/inspect/geometry.js'
import { placedShapes, type PlacedShape } from '../../render/inspect/placed.js'
import { toSvg } from '../../render/svg/to-svg.js'
import { show } from './show.js'
import type { FullSight, Trial } from './trial.js'

const samples = 36
/** Keeps samples off the edges of shapes, which lie on round numbers. */
const offset = 0.513
const backdrop: Color = { r: 0.87, g: 0.87, b: 0.9, a: 1 }

/**
 * A trial that compares how pictures look within a square about the origin, which is `width` units across.
 * @example const trial = picture('a disc', 80, () => circleSolid(30))
 */
export const picture = (input: string, width: number, draw: () => Picture): Trial => ({
  input,
  look: (isShown) => sightOf(draw(), width, isShown),
})

/** What is seen of a picture: its colours at some points, its words, and which images it has. */
export function sightOf(drawn: Picture, width: number, isShown = false, background = backdrop): FullSight {
  if (typeof drawn?.kind !== 'string') return { text: `${show(drawn)}, which is not a picture` }
  const shapes = visibleShapes(drawn)
  const images = [...new Set(shapes.flatMap(imageOf))].sort()
  // Each image has a letter that no colour has, so that it shows whatever lies under it.
  const letterOf = (image: string): string => String.fromCharCode(97 + (images.indexOf(image) % 26))
  const names = [...shapes.flatMap(labelOf).sort(), ...images.map((image) => `${letterOf(image)} is ${image}`)]
  const ink = (shape: PlacedShape): string => imageOf(shape).map(letterOf)[0] ?? letterFor(shape.color)
  const textOf = (some: readonly PlacedShape[]): string => [...rowsOf(some, width, ink), ...names].join('\n')
  const solids = shapes.filter(({ shape }) => !isLine(shape))
  return {
    text: textOf(shapes),
    withoutLines: solids.length < shapes.length ? textOf(solids) : undefined,
    svg: isShown ? toSvg(drawn, { size: [width, width], background }) : undefined,
  }
}

const visibleShapes = (drawn: Picture): readonly PlacedShape[] =>
  placedShapes(drawn).filter(({ opacity, color }) => opacity * color.a > 0)

const labelOf = ({ shape }: PlacedShape): readonly string[] =>
  shape.kind === 'text' && shape.text !== '' ? [`label "${shape.text}"`] : []

function imageOf({ shape }: PlacedShape): readonly string[] {
  if (shape.kind === 'bitmap' || shape.kind === 'bitmapSection') return ['a bitmap']
  if (shape.kind !== 'image') return []
  // Programs reach one file by many addresses.
  return [
    `the image "${shape.url.replace(/^.*\//, '').slice(-80)}"${shape.section ? ` at ${show(shape.section.pos)}` : ''}`,
  ]
}

/** Paints shapes onto the grid, top row first. */
function rowsOf(shapes: readonly PlacedShape[], width: number, ink: (shape: PlacedShape) => string): readonly string[] {
  const rows = Array.from({ length: samples }, () => Array.from({ length: samples }, () => '.'))
  const scale = samples / width
  const onGrid = ([x, y]: Point): Point => [x * scale + samples / 2 - offset, -y * scale + samples / 2 - offset]
  for (const placed of shapes) {
    const { shape, matrix, lineWidth = 0 } = placed
    if (shape.kind === 'text') continue
    const path = outlineOf(shape, matrix).map(onGrid)
    if (isLine(shape)) stroke(rows, path, Math.max(1, lineWidth * meanScale(matrix) * scale) / 2, ink(placed))
    else fill(rows, path, ink(placed))
  }
  return rows.map((row) => row.join(''))
}

const firstFrom = (place: number): number => Math.max(0, Math.ceil(place))

function fill(rows: string[][], path: Path, letter: string): void {
  const crossings: number[][] = []
  path.forEach(([x1, y1], index) => {
    const [x2, y2] = path[(index + 1) % path.length]!
    for (let y = firstFrom(Math.min(y1, y2)); y < Math.min(samples, Math.max(y1, y2)); y++)
      (crossings[y] ??= []).push(x1 + ((y - y1) / (y2 - y1)) * (x2 - x1))
  })
  crossings.forEach((places, y) => {
    places.sort((a, b) => a - b)
    for (let at = 0; at < places.length; at += 2)
      rows[y]!.fill(letter, firstFrom(places[at]!), firstFrom(places[at + 1]!))
  })
}

function stroke(rows: string[][], path: Path, reach: number, letter: string): void {
  for (let end = 1; end < path.length; end++) {
    const piece = path.slice(end - 1, end + 1)
    const { left, right, bottom, top } = boundsOfPath(piece, reach)
    for (let y = firstFrom(bottom); y <= top && y < samples; y++)
      for (let x = firstFrom(left); x <= right && x < samples; x++)
        if (nearLine([x, y], reach, piece)) rows[y]![x] = letter
  }
}

/**
 * The topmost solid colour at each point of a picture, as one letter, or a dot where there is none.
 * @example colourLetters(color(red, circleSolid(10)))([0, 5]) // => 'R'
 */
export function colourLetters(drawn: Picture): (point: Point) => string {
  const solids = visibleShapes(drawn).filter(({ shape }) => shape.kind !== 'text' && !isLine(shape))
  return (point) => {
    const top = solids.findLast(({ shape, matrix }) => insidePolygon(point, outlineOf(shape, matrix)))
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
