// The board is drawn with one unit to a cell and its top left corner at the origin. A camera puts it on the screen.

import * as O from 'fp-ts/lib/Option.js'
import { clamp, inGrid, invertViewPort, type Cell, type GridSize, type Point, type ViewPort } from 'sheen'

export type Camera = {
  readonly screen: Point
  /** The point of the board, in cells across and down, that is in the middle of the window. */
  readonly focus: Point
  /** Pixels to a cell. */
  readonly zoom: number
  /** Whether the player has left the zoom alone, so that it may follow the screen's size. */
  readonly automatic: boolean
}

/** The part of the screen that shows the board, between the counters above and the note below. */
type BoardWindow = { readonly centre: Point; readonly size: Point }

const barHeight = 52
const margin = 8
const zooms = { least: 2, playable: 10, cramped: 17, comfortable: 28, roomy: 44, most: 96 }

const noteHeight = ([width, height]: Point): number => (width < 560 && height > 420 ? 76 : 50)

/** The most room that the board could have. */
const roomOn = (screen: Point): Point => [
  Math.max(40, screen[0] - 2 * margin),
  Math.max(40, screen[1] - barHeight - noteHeight(screen) - margin),
]

function fittingZoom(screen: Point, { width, height }: GridSize): number {
  const room = roomOn(screen)
  return clamp(zooms.least, zooms.roomy, Math.floor(Math.min(room[0] / width, room[1] / height)))
}

/** Shows the whole board, unless its cells would be too small to hit. */
export function firstCamera(screen: Point, board: GridSize): Camera {
  const fitting = fittingZoom(screen, board)
  const zoom = fitting < zooms.cramped ? zooms.comfortable : fitting
  return { screen, focus: [board.width / 2, board.height / 2], zoom, automatic: true }
}

export function resized(screen: Point, board: GridSize, camera: Camera): Camera {
  const zoom = camera.automatic ? firstCamera(screen, board).zoom : Math.max(camera.zoom, fittingZoom(screen, board))
  return keptOnBoard(board, { ...camera, screen, zoom })
}

/** Whole pixels keep the cells sharp and all alike. */
export const cellSize = ({ zoom }: Camera): number => Math.round(zoom)

export function windowOf(board: GridSize, camera: Camera): BoardWindow {
  const room = roomOn(camera.screen)
  const size = cellSize(camera)
  return {
    centre: [0, (noteHeight(camera.screen) - barHeight - margin) / 2],
    size: [Math.min(room[0], board.width * size), Math.min(room[1], board.height * size)],
  }
}

export function viewPortOf(board: GridSize, camera: Camera): ViewPort {
  const { screen, focus } = camera
  const scale = cellSize(camera)
  // Lines between cells are one pixel wide, so they are sharp only along the middle of a pixel.
  const snap = (offset: number, side: number): number => Math.floor(offset + side / 2) + 0.5 - side / 2
  const left = snap(-focus[0] * scale, screen[0])
  const top = snap(windowOf(board, camera).centre[1] + focus[1] * scale, screen[1])
  return { translate: [left / scale, top / scale], rotate: 0, scale }
}

/** The cell at a point of the screen, or `none` if the board is not there. */
export function cellAt(point: Point, board: GridSize, camera: Camera): O.Option<Cell> {
  const { centre, size } = windowOf(board, camera)
  const inWindow = Math.abs(point[0] - centre[0]) <= size[0] / 2 && Math.abs(point[1] - centre[1]) <= size[1] / 2
  const [x, y] = invertViewPort(viewPortOf(board, camera), point)
  const cell: Cell = [Math.floor(x) + 0, Math.floor(-y) + 0]
  return inWindow && inGrid(cell, board) ? O.some(cell) : O.none
}

/** The middle of a cell, in the board's own units. */
export const centreOf = ([column, row]: Cell): Point => [column + 0.5, -row - 0.5]

/** Where the face that starts a new game is. */
export function faceAt(board: GridSize, camera: Camera): Point {
  const { centre, size } = windowOf(board, camera)
  return [0, centre[1] + size[1] / 2 + barHeight / 2 + 3]
}

/** A block of cells, from one column and row up to, but not including, another. */
export type Area = readonly [left: number, top: number, right: number, bottom: number]

/** The part of the board that is in view, widened to whole squares of this many cells a side. */
export function areaInView(side: number, board: GridSize, camera: Camera): Area {
  const { size } = windowOf(board, camera)
  const [x, y] = camera.focus
  const across = (size[0] / 2 + 1) / cellSize(camera)
  const down = (size[1] / 2 + 1) / cellSize(camera)
  return [
    side * Math.floor(Math.max(0, x - across) / side),
    side * Math.floor(Math.max(0, y - down) / side),
    side * Math.ceil(Math.min(board.width, x + across) / side),
    side * Math.ceil(Math.min(board.height, y + down) / side),
  ]
}

export const inArea = ([column, row]: Cell, [left, top, right, bottom]: Area): boolean =>
  column >= left && column < right && row >= top && row < bottom

/** Whether part of the board is out of sight. */
export function overflows(board: GridSize, camera: Camera): boolean {
  const { size } = windowOf(board, camera)
  return size[0] < board.width * cellSize(camera) || size[1] < board.height * cellSize(camera)
}

/** Whether cells are too small to show numbers or to aim at. */
export const isFar = (camera: Camera): boolean => cellSize(camera) < zooms.playable

/** Whether this board is large enough on this screen for zoom buttons to be of use. */
export const needsZoom = (board: GridSize, { screen }: Camera): boolean => fittingZoom(screen, board) < 24

/** Drags the board by some pixels. */
export function panned([x, y]: Point, board: GridSize, camera: Camera): Camera {
  const size = cellSize(camera)
  return changed({ focus: [camera.focus[0] - x / size, camera.focus[1] + y / size] }, board, camera)
}

/** Multiplies the zoom, keeping still the part of the board that is at this point of the screen. */
export function zoomed(factor: number, [x, y]: Point, board: GridSize, camera: Camera): Camera {
  const zoom = clamp(fittingZoom(camera.screen, board), zooms.most, camera.zoom * factor)
  const shift = 1 / cellSize(camera) - 1 / Math.round(zoom)
  const above = y - windowOf(board, camera).centre[1]
  const focus: Point = [camera.focus[0] + x * shift, camera.focus[1] - above * shift]
  return changed({ focus, zoom, automatic: false }, board, camera)
}

/** Zooms in from afar to a size that can be played. */
export const zoomedClose = (point: Point, board: GridSize, camera: Camera): Camera =>
  zoomed(zooms.comfortable / camera.zoom, point, board, camera)

/** Pans just far enough to bring a cell and its neighbours into the window, and zooms in if it is too small to read. */
export function showing([column, row]: Cell, board: GridSize, from: Camera): Camera {
  const camera = isFar(from) ? zoomedClose([0, 0], board, from) : from
  const { size } = windowOf(board, camera)
  const follow = (middle: number, pixels: number, focus: number): number => {
    const reach = Math.max(0, pixels / cellSize(camera) / 2 - 2.5)
    return clamp(middle - reach, middle + reach, focus)
  }
  const focus: Point = [follow(column + 0.5, size[0], camera.focus[0]), follow(row + 0.5, size[1], camera.focus[1])]
  return changed({ focus }, board, camera)
}

function keptOnBoard(board: GridSize, camera: Camera): Camera {
  const { size } = windowOf(board, camera)
  const across = size[0] / cellSize(camera) / 2
  const down = size[1] / cellSize(camera) / 2
  const [x, y] = camera.focus
  return { ...camera, focus: [clamp(across, board.width - across, x), clamp(down, board.height - down, y)] }
}

function changed(changes: Partial<Camera>, board: GridSize, old: Camera): Camera {
  const next = keptOnBoard(board, { ...old, ...changes })
  return old.zoom === next.zoom && old.focus[0] === next.focus[0] && old.focus[1] === next.focus[1] ? old : next
}
