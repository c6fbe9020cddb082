// What every contestant must draw, as plain data in canvas coordinates: y runs down from the top left.

export const [width, height] = [800, 600]

export type Rgb = readonly [red: number, green: number, blue: number]
export const css = ([red, green, blue]: Rgb): string => `rgb(${red},${green},${blue})`

/** Things that each move in a straight line and wrap round the edges. */
export type Swarm = { readonly kind: 'swarm'; readonly of: 'rectangles' | 'discs' | 'sprites'; readonly count: number }
/** A grid that fills the canvas, in which one cell changes each frame. */
export type Table = { readonly kind: 'table'; readonly shared: boolean }
/** A big board that slides by `step` pixels each frame. */
export type Board = {
  readonly kind: 'board'
  readonly pitch: number
  readonly bevelled: boolean
  readonly step: readonly [number, number]
}
/** A colour for each pixel. */
export type Field = { readonly kind: 'field'; readonly block: number }
/** What action games draw, on a larger canvas. These are laid out in `action.ts`. */
export type Action =
  | { readonly kind: 'tileMap' }
  | { readonly kind: 'turningSprites' | 'fadingDiscs' | 'turningOutlines'; readonly count: number }
export type Scene = Swarm | Table | Board | Field | Action

export const isAction = (scene: Scene): scene is Action => !['swarm', 'table', 'board', 'field'].includes(scene.kind)
export const sizeOf = (scene: Scene): readonly [number, number] => (isAction(scene) ? [1280, 720] : [width, height])

/** Draws a numbered frame. Frames come in order, from 0. */
export type Drawing = {
  readonly canvas: HTMLCanvasElement
  /** Makes the frame's picture, if that is a step of its own. */
  build?(frame: number): void
  draw(frame: number): void
  dispose?(): void
}
/** The density is the number of the canvas's pixels for each unit of the scene. */
export type Contestant = (scene: Scene, density: number) => Promise<Drawing> | Drawing

export const newCanvas = (across: number, down: number): HTMLCanvasElement =>
  Object.assign(document.createElement('canvas'), { width: across, height: down })

export function canvasFor(scene: Scene, density: number): HTMLCanvasElement {
  const [across, down] = sizeOf(scene)
  return newCanvas(across * density, down * density)
}

/** A fixed, well-mixed number from 0 to 1 for a pair of whole numbers. */
export function noise(a: number, b: number): number {
  const mixed = Math.imul(Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca6b), 0x27d4eb2f)
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32
}

export type Mover = {
  readonly x: number
  readonly y: number
  readonly dx: number
  readonly dy: number
  readonly rgb: Rgb
}

export const [rectangleSide, discRadius, spriteSide] = [8, 5, 16]

export const movers = (count: number): readonly Mover[] =>
  Array.from({ length: count }, (_, index) => ({
    x: noise(index, 0) * width,
    y: noise(index, 1) * height,
    dx: noise(index, 2) * 3,
    dy: noise(index, 3) * 3,
    rgb: [Math.floor(noise(index, 4) * 256), Math.floor(noise(index, 5) * 256), Math.floor(noise(index, 6) * 256)],
  }))

export const xOf = (mover: Mover, frame: number): number => (mover.x + mover.dx * frame) % width
export const yOf = (mover: Mover, frame: number): number => (mover.y + mover.dy * frame) % height

/** A shaded ball with a soft edge. */
export function spritePixels(): ImageData {
  const pixels = new ImageData(spriteSide, spriteSide)
  for (let index = 0; index < spriteSide * spriteSide; index++) {
    const [x, y] = [index % spriteSide, Math.floor(index / spriteSide)]
    pixels.data.set([x * 16, y * 16, 200, 255 * (8 - Math.hypot(x - 7.5, y - 7.5))], index * 4)
  }
  return pixels
}

export function spriteCanvas(): HTMLCanvasElement {
  const canvas = newCanvas(spriteSide, spriteSide)
  canvas.getContext('2d')!.putImageData(spritePixels(), 0, 0)
  return canvas
}

/** A cell holds a digit from 0 to 8, which picks its colour and is its label. */
export const cellColors: readonly Rgb[] = Array.from({ length: 9 }, (_, digit) => [
  250 - digit * 12,
  190 + digit * 5,
  150 + digit * 12,
])
export const digitAt = (column: number, row: number): number => Math.floor(noise(column, row) * 9)
export const fontFamily = 'Arial, Helvetica, "Liberation Sans", Arimo, sans-serif'

export const table = { side: 100, cellWidth: 8, cellHeight: 6, fontSize: 6, baseline: 5 }

/** The table's digits by row, and a way to make a frame's change. A changed row is a new array. */
export function tableState(): { rows: (readonly number[])[]; change(frame: number): [column: number, row: number] } {
  const indexes = Array.from({ length: table.side }, (_, index) => index)
  const rows: (readonly number[])[] = indexes.map((row) => indexes.map((column) => digitAt(column, row)))
  return {
    rows,
    change(frame) {
      const [column, row] = [Math.floor(noise(frame, 7) * table.side), Math.floor(noise(frame, 8) * table.side)]
      rows[row] = rows[row]!.with(column, (rows[row]![column]! + 1) % 9)
      return [column, row]
    },
  }
}

export const boardSide = 1000
export const bevelColors: readonly [light: Rgb, dark: Rgb] = [[255, 255, 255], [110, 110, 130]] // prettier-ignore

/** How a board's cell is laid out from its top left. Cells with a digit above 4 are closed, and bevelled if any are. */
export function cellLayout({ pitch, bevelled }: Board) {
  const [side, edge] = [pitch - 1, 2]
  const inner = side - edge
  return {
    side,
    fontSize: pitch * 0.7,
    baseline: Math.round(pitch * 0.7),
    isClosed: (digit: number): boolean => bevelled && digit > 4,
    // prettier-ignore
    bevels: [
      [[0, 0], [side, 0], [inner, edge], [edge, edge], [edge, inner], [0, side]],
      [[side, side], [0, side], [edge, inner], [inner, inner], [inner, edge], [side, 0]],
    ] as readonly (readonly (readonly [number, number])[])[],
  }
}

/** The point of the board that is at the canvas's top left, and the cells that can be seen. */
export function viewOf({ pitch, step }: Board, frame: number) {
  const [x, y] = [1000 + ((frame * step[0]) % 8000), 1000 + ((frame * step[1]) % 8000)]
  const [column, row] = [Math.floor(x / pitch), Math.floor(y / pitch)]
  return { x, y, column, row, columns: Math.ceil(width / pitch) + 1, rows: Math.ceil(height / pitch) + 1 }
}

/** Rings that spread from the centre, for x and y from -1 to 1. */
export const ripple = (x: number, y: number, frame: number): number =>
  0.5 + 0.5 * Math.sin(20 * (x * x + y * y) - frame / 10)
