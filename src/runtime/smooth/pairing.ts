// Says which part of a list was which a moment ago. Parts have no names, and they come, go and change places, so each
// is known by where it was heading.

import type { Path } from '../../core/geometry/point.js'
import type { Picture, Wrapper } from '../../core/picture/picture.js'

/** Roughly where a part is, in pixels, and how far it went in the last tick. Parts built alike have the same `build`. */
export type Spot = { readonly x: number; readonly y: number; readonly build: number; dx: number; dy: number }

/** In place of an index: the part is new. */
export const nobody = -1

/** A part this near to where one was expected is that one. */
const near = 1.5
/** One that has also changed its place in the list is looked for this far away. */
const nearby = 16
/** How far down a part, and how far along a list, anything is looked for. These keep the work linear. */
const [maxDepth, maxLook] = [8, 6]
/** The next part in order is preferred to one that is up to this many times nearer. */
const orderBias = 4
/** A part that is built differently counts as this much further away. */
const otherBuild = 100

/** A part is where its wrappers put it. A group that has none is where its first part is. */
export function spotOf(part: Picture, zoom: number): Spot {
  let x = 0
  let y = 0
  let build = 0
  let radians = 0
  let isPlaced = false
  let node: Picture | undefined = part
  for (let depth = 0; node && depth < maxDepth; depth++) {
    build = (build * 31 + node.kind.length * node.kind.charCodeAt(1)) | 0
    if (node.kind === 'rotate') radians += (node.degrees * Math.PI) / 180
    if (node.kind === 'scale') zoom *= Math.abs(node.x)
    const offset = node.kind === 'translate' ? node : 'path' in node ? cornerOf(node.path) : undefined
    if (offset) {
      const cos = radians === 0 ? zoom : zoom * Math.cos(radians)
      const sin = radians === 0 ? 0 : zoom * Math.sin(radians)
      x += offset.x * cos + offset.y * sin
      y += offset.y * cos - offset.x * sin
      isPlaced = true
    }
    node = node.kind !== 'pictures' ? (node as Partial<Wrapper>).picture : isPlaced ? undefined : node.pictures[0]
  }
  return { x, y, build, dx: 0, dy: 0 }
}

const cornerOf = ([first]: Path) => first && { x: first[0], y: first[1] }

/** How far a spot is from where an old one would be after some ticks. */
const miss = (old: Spot, spot: Spot, ticks: number): number =>
  Math.max(Math.abs(old.x + old.dx * ticks - spot.x), Math.abs(old.y + old.dy * ticks - spot.y))

/** Gives the indices of the old spots that are expected within reach of a spot, among a few others. */
type Search = (spot: Spot) => readonly number[]

function fileByPlace(
  olds: readonly Spot[],
  isWanted: (index: number) => boolean,
  ticks: number,
  reach: number,
): Search {
  const cellAt = (x: number, y: number): number => (Math.floor(x / reach / 2) * 32_749 + Math.floor(y / reach / 2)) | 0
  const cells = new Map<number, number[]>()
  olds.forEach(({ x, y, dx, dy }, index) => {
    if (!isWanted(index)) return
    const key = cellAt(x + dx * ticks, y + dy * ticks)
    const cell = cells.get(key)
    if (!cell) cells.set(key, [index])
    else if (cell.length < maxLook) cell.push(index)
  })
  return ({ x, y }) => {
    const found: number[] = []
    for (const across of [x - reach, x + reach]) {
      for (const up of [y - reach, y + reach]) found.push(...(cells.get(cellAt(across, up)) ?? []))
    }
    return found
  }
}

/** For each spot, the index of the old one that was expected just there, or `nobody`. */
function pairExpected(olds: readonly Spot[], spots: readonly Spot[], ticks: number): readonly number[] {
  const isTaken = new Uint8Array(olds.length)
  const fits = (index: number, spot: Spot): boolean =>
    isTaken[index] === 0 && olds[index]!.build === spot.build && miss(olds[index]!, spot, ticks) <= near
  let search: Search | undefined
  let next = 0
  function find(spot: Spot): number {
    search ??= fileByPlace(olds, (index) => isTaken[index] === 0, ticks, near)
    return search(spot).find((index) => fits(index, spot)) ?? nobody
  }
  return spots.map((spot) => {
    const partner = fits(next, spot) ? next : find(spot)
    next = (partner === nobody ? next : partner) + 1
    if (partner !== nobody) isTaken[partner] = 1
    return partner
  })
}

/** A spot that has changed course takes the likeliest old one left over at its place in the list, or else close by. */
function pairOthers(
  olds: readonly Spot[],
  spots: readonly Spot[],
  ticks: number,
  expected: readonly number[],
): readonly number[] {
  const isTaken = new Uint8Array(olds.length)
  for (const partner of expected) if (partner !== nobody) isTaken[partner] = 1
  const isFree = (index: number): boolean => isTaken[index] === 0
  let search: Search | undefined
  let next = 0
  function find(spot: Spot, at: number): number {
    let best = { index: nobody, cost: Infinity }
    function consider(index: number): void {
      if (!isFree(index)) return
      const old = olds[index]!
      const distance =
        Math.min(miss(old, spot, ticks), miss(old, spot, 0)) + (old.build === spot.build ? 0 : otherBuild)
      const cost = index === next ? distance / orderBias : distance
      if (cost < best.cost) best = { index, cost }
    }
    for (let index = next; index < next + maxLook && isFree(index); index++) consider(index)
    for (const index of [next - 1, at, at + olds.length - spots.length]) consider(index)
    if (best.cost <= nearby) return best.index
    search ??= fileByPlace(olds, isFree, ticks, nearby)
    for (const index of search(spot)) if (miss(olds[index]!, spot, ticks) <= nearby) consider(index)
    return best.index
  }
  return expected.map((known, at) => {
    const partner = known === nobody ? find(spots[at]!, at) : known
    if (partner !== nobody) next = partner + 1
    return partner
  })
}

/**
 * On a board, one cell that empties beside one that fills is not something on the move. A list is taken for a board if
 * some of its parts stand still, and all that are built like those lie on a grid.
 */
function withoutHops(olds: readonly Spot[], spots: readonly Spot[], partners: readonly number[]): readonly number[] {
  const stepOf = (at: number): number => (partners[at] === nobody ? NaN : miss(olds[partners[at]!]!, spots[at]!, 0))
  const setsOff = (at: number): boolean =>
    stepOf(at) > near && olds[partners[at]!]!.dx === 0 && olds[partners[at]!]!.dy === 0
  const movers = new Set(spots.filter((_, at) => setsOff(at)).map(({ build }) => build))
  const still = spots.find(({ build }, at) => stepOf(at) === 0 && movers.has(build))
  if (!still) return partners
  const cells = spots.filter(({ build }) => build === still.build)
  const pitch = cells.reduce((least, { x, y }, at) => {
    const other = cells[at - 1] ?? still
    const gaps = [Math.abs(x - other.x), Math.abs(y - other.y)].filter((gap) => gap > near)
    return Math.min(least, ...gaps)
  }, Infinity)
  const isWhole = (gap: number): boolean => Math.abs(gap / pitch - Math.round(gap / pitch)) < 1e-6
  const isOnGrid = ({ x, y }: Spot): boolean => isWhole(x - still.x) && isWhole(y - still.y)
  if (cells.length < 3 || !cells.every(isOnGrid)) return partners
  const hops = (partner: number, at: number): boolean =>
    spots[at]!.build === still.build && setsOff(at) && isOnGrid(olds[partner]!)
  return partners.map((partner, at) => (hops(partner, at) ? nobody : partner))
}

/** For each spot, the index of the old one that it was some ticks ago, or `nobody`. */
export function pairUp(olds: readonly Spot[], spots: readonly Spot[], ticks: number): readonly number[] {
  const expected = pairExpected(olds, spots, ticks)
  const partners = expected.includes(nobody) ? pairOthers(olds, spots, ticks, expected) : expected
  return spots.length < 3 ? partners : withoutHops(olds, spots, partners)
}
