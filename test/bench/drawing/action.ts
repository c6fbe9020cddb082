// The scenes of an action game, as plain data in canvas coordinates: y runs down, and angles run clockwise.

import { newCanvas, noise, sizeOf, type Rgb } from './scenes.js'

export const [width, height] = sizeOf({ kind: 'tileMap' })

export type Art = { readonly url: string; readonly image: ImageBitmap }

/** Makes a PNG file of pixel art, as a game would load one. */
async function artOf(across: number, down: number, colorAt: (x: number, y: number) => number[]): Promise<Art> {
  const pixels = new ImageData(across, down)
  for (let at = 0; at < across * down; at++) pixels.data.set(colorAt(at % across, Math.floor(at / across)), at * 4)
  const canvas = newCanvas(across, down)
  canvas.getContext('2d', { willReadFrequently: true })!.putImageData(pixels, 0, 0)
  const file = (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)))!
  return { url: URL.createObjectURL(file), image: await createImageBitmap(file) }
}

/** The sheet has a row of opaque tiles above a row of sprites. Cells are numbered in reading order. */
export const [cellSide, sheetColumns] = [16, 8]
export const cellLeft = (cell: number): number => (cell % sheetColumns) * cellSide
export const cellTop = (cell: number): number => Math.floor(cell / sheetColumns) * cellSide

export const loadSheet = (): Promise<Art> =>
  artOf(sheetColumns * cellSide, 2 * cellSide, (left, top) => {
    const [column, x, y] = [Math.floor(left / cellSide), left % cellSide, top % cellSide]
    const grain = noise(left, top) * 30
    if (top < cellSide) return [70 + column * 16 + grain, 150 - column * 12 + grain, 40 + y * 3, 255]
    const isInside = Math.abs(y - 7.5) < (15 - x) / 2 && x > 0
    return [240 - column * 25, 40 + x * 10, 60 + column * 25, isInside ? 255 : 0]
  })

export const backdrop = { width: 320, height: 240, speed: 0.3 }

/** Hills under a sky, which join up when repeated sideways. */
export const loadBackdrop = (): Promise<Art> =>
  artOf(backdrop.width, backdrop.height, (x, y) =>
    y > 120 + 30 * Math.sin((x / backdrop.width) * 4 * Math.PI) ? [90, 110, 150, 255] : [120 + y / 2, 180, 250, 255],
  )

export const map = { columns: 256, rows: 32, zoom: 3, walkers: 30 }
export const tileSide = cellSide * map.zoom

/** The sheet's cell for each square of the map, by rows, or -1 for air. About two thirds are filled. */
export const tiles = (): readonly (readonly number[])[] =>
  Array.from({ length: map.rows }, (_row, row) =>
    Array.from({ length: map.columns }, (_cell, column) =>
      noise(column >> 2, row >> 1) < 0.67 ? Math.floor(noise(column, row) * sheetColumns) : -1,
    ),
  )

/** The point of the map that is at the canvas's top left, and how far the backdrop has slid. */
export function cameraAt(frame: number) {
  const x = (frame * 4.3) % (map.columns * tileSide - width)
  const y = 400 + 300 * Math.sin(frame / 200)
  return { x, y, slide: (x * backdrop.speed) % (backdrop.width * map.zoom) }
}
export const backdropCopies = Math.ceil(width / (backdrop.width * map.zoom)) + 1

/** Something that drifts, wraps round the edges and turns, by `spin` radians a frame. */
export type Drifter = {
  readonly x: number
  readonly y: number
  readonly dx: number
  readonly dy: number
  readonly spin: number
  readonly cell: number
  readonly rgb: Rgb
  /** How many frames of its life a disc had lived at frame 0. */
  readonly age: number
}

// prettier-ignore
const palette: readonly Rgb[] = [[230, 60, 30], [250, 160, 20], [40, 140, 220], [60, 170, 90], [130, 60, 190]]
const lifeFrames = 60

export const drifters = (count: number): readonly Drifter[] =>
  Array.from({ length: count }, (_, index) => ({
    x: noise(index, 0) * width,
    y: noise(index, 1) * height,
    dx: noise(index, 2) * 3,
    dy: noise(index, 3) * 3,
    spin: (noise(index, 4) - 0.5) / 5,
    cell: sheetColumns + (index % sheetColumns),
    rgb: palette[index % palette.length]!,
    age: noise(index, 5) * lifeFrames,
  }))

export const xOf = (drifter: Drifter, frame: number): number => (drifter.x + drifter.dx * frame) % width
export const yOf = (drifter: Drifter, frame: number): number => (drifter.y + drifter.dy * frame) % height
export const angleOf = (drifter: Drifter, frame: number): number => drifter.spin * (frame + 100)

/** A walker on the map changes its cell every eighth frame. */
export const walkerCell = (walker: Drifter, frame: number): number =>
  sheetColumns + ((walker.cell + (frame >> 3)) % sheetColumns)

export const spriteSide = 2 * cellSide

/** A disc grows and fades as its life runs from 0 to 1, and then starts again. */
export const lifeOf = (disc: Drifter, frame: number): number => ((disc.age + frame) % lifeFrames) / lifeFrames
export const maxRadius = 12
export const radiusAt = (life: number): number => 2 + (maxRadius - 2) * life

export const maxRockReach = 40

/** The corners of a rock. No two rocks are alike. */
export const rockCorners = (index: number): readonly (readonly [number, number])[] =>
  Array.from({ length: 10 }, (_, corner) => {
    const [reach, angle] = [
      maxRockReach * (0.4 + 0.6 * noise(index, 6)) * (0.6 + 0.4 * noise(index, 7 + corner)),
      (corner * Math.PI) / 5,
    ]
    return [reach * Math.cos(angle), reach * Math.sin(angle)]
  })
