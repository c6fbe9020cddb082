// A picture as a small grid of letters, so that two which look alike are equal however they were put together.

import type { Point } from '../../core/geometry/point.js'
import type { Color } from '../../core/picture/color.js'
import type { Picture, Shape } from '../../core/picture/picture.js'
import { insidePolygon, isLine, outlineOf } from '../../render/inspect/geometry.js'
import { rootPen, type Pen } from '../../render/pen.js'
import { toSvg } from '../../render/svg/to-svg.js'
import { walk } from '../../render/walk.js'
import { footprintOf, side } from './footprint.js'
import { show } from './show.js'
import type { FullSight, Sight, Trial } from './trial.js'

/** A shape that can be seen. `image` names it, if it is one. */
type Seen = { readonly shape: Shape; readonly pen: Pen; readonly image: string | undefined }

const emptyGrid = Uint8Array.from(Array(side).fill('.'.repeat(side)).join('\n'), (letter) => letter.charCodeAt(0))
const backdrop: Color = { r: 0.87, g: 0.87, b: 0.9, a: 1 }

/**
 * A trial that compares how pictures look within a square about the origin, which is `width` units across.
 * @example const trial = picture('a disc', 80, () => circleSolid(30))
 */
export const picture = (input: string, width: number, draw: () => Picture): Trial => ({
  input,
  look(isShown): FullSight {
    const drawn = draw()
    const sight = sightOf(drawn, width, isShown)
    const shapes = typeof drawn?.kind === 'string' ? shapesIn(drawn) : []
    const solids = shapes.filter(({ shape }) => !isLine(shape))
    return solids.length < shapes.length ? { ...sight, withoutLines: textOf(solids, width) } : sight
  },
})

/** What is seen of a picture: its colours at some points, its words, and its images. */
export function sightOf(drawn: Picture, width: number, isShown = false, background = backdrop): Sight {
  if (typeof drawn?.kind !== 'string') return { text: `${show(drawn)}, which is not a picture` }
  const svg = isShown ? toSvg(drawn, { size: [width, width], background }) : undefined
  return { text: textOf(shapesIn(drawn), width), svg }
}

function shapesIn(drawn: Picture): readonly Seen[] {
  const shapes: Seen[] = []
  walk(drawn, rootPen(1, 1, 0, 0), (shape, pen) => {
    let opacity = pen.color.a
    for (let group = pen.group; group; group = group.outer) opacity *= group.opacity
    if (opacity > 0) shapes.push({ shape, pen, image: imageOf(shape) })
  })
  return shapes
}

function imageOf(shape: Shape): string | undefined {
  if (shape.kind !== 'image') return 'bitmap' in shape ? 'a bitmap' : undefined
  // Programs reach one file by many addresses.
  const name = shape.url.slice(shape.url.lastIndexOf('/') + 1).slice(-80)
  return `the image "${name}"${shape.section ? ` at ${show(shape.section.pos)}` : ''}`
}

/** Each image has a small letter, which no colour has, so that it shows whatever lies under it. */
function textOf(shapes: readonly Seen[], width: number): string {
  const images = [...new Set(shapes.map(({ image }) => image))].filter((image) => image !== undefined).sort()
  const letterOf = (image: string): string => String.fromCharCode(97 + (images.indexOf(image) % 26))
  const grid = emptyGrid.slice()
  const labels: string[] = []
  for (const { shape, pen, image } of shapes) {
    if (shape.kind === 'text') labels.push(...(shape.text === '' ? [] : [`label "${shape.text}"`]))
    else {
      const letter = (image ? letterOf(image) : letterFor(pen.color)).charCodeAt(0)
      for (const { from, to } of footprintOf(shape, pen, width)) grid.fill(letter, from, to)
    }
  }
  const rows: string = Reflect.apply(String.fromCharCode, null, grid)
  return [rows, ...labels.sort(), ...images.map((image) => `${letterOf(image)} is ${image}`)].join('\n')
}

/**
 * The topmost solid colour at each point of a picture, as one letter, or a dot where there is none.
 * @example colourLetters(color(red, circleSolid(10)))([0, 5]) // => 'R'
 */
export function colourLetters(drawn: Picture): (point: Point) => string {
  const solids = shapesIn(drawn).filter(({ shape }) => shape.kind !== 'text' && !isLine(shape))
  return (point) => {
    const top = solids.findLast(({ shape, pen }) => insidePolygon(point, outlineOf(shape, pen)))
    return top ? letterFor(top.pen.color) : '.'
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
