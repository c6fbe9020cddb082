// Falling blocks. Left and right move, up turns, down steps and Space drops. Full rows vanish.

import { color, cyan, label, makeRng, pictures, randomInt, rectangleSolid, rectangleWire, translate } from 'sheen'
import { white, type Picture, type Rng } from 'sheen'
import { keyDown, planted } from './planted.js'

type Row = readonly number[]
type Shape = readonly Row[]
export interface World {
  readonly well: readonly Row[]
  readonly shape: Shape
  readonly column: number
  readonly row: number
  readonly wait: number
  readonly lines: number
  readonly score: number
  /** Pieces that have landed since the last cleared row. */
  readonly wasted: number
  readonly over: boolean
  readonly rng: Rng
}

const WIDTH = 8
const HEIGHT = 16
const SHAPES: readonly Shape[] = ['1111', '11 11', '111 010', '111 100', '111 001', '110 011', '011 110'].map((text) =>
  text.split(' ').map((line) => [...line].map(Number)),
)
const LEVELS = [0.8, 0.55, 0.35, 0.2].map((delay, at) => ({ delay, points: 100 * (at + 1) }))

const emptyRows = (count: number): Row[] => Array.from({ length: count }, () => Array<number>(WIDTH).fill(0))
const turned = (shape: Shape): Shape => shape[0]!.map((_, x) => shape.map((line) => line[x]!).reverse())
const fits = ({ well, shape, column, row }: World): boolean =>
  shape.every((line, y) => line.every((cell, x) => cell === 0 || well[row + y]?.[column + x] === 0))
const stamped = ({ well, shape, column, row }: World): Row[] =>
  well.map((line, y) => line.map((cell, x) => cell || (shape[y - row]?.[x - column] ?? 0)))

function nextPiece(world: Omit<World, 'shape' | 'column' | 'row' | 'wait' | 'over'>): World {
  const [index, rng] = randomInt(0, SHAPES.length - 1, world.rng)
  const next: World = { ...world, shape: SHAPES[index]!, column: 2, row: 0, wait: 0, over: false, rng }
  return { ...next, over: !fits(next) }
}

const newGame = (rng: Rng): World => nextPiece({ well: emptyRows(HEIGHT), lines: 0, score: 0, wasted: 0, rng })

export default planted<World>('blocks', ['double', 'back to back', 'level five'], (has) => {
  function levelOf({ lines }: World): (typeof LEVELS)[number] {
    const level = Math.floor(lines / 4)
    return LEVELS[has('level five') ? level : Math.min(level, LEVELS.length - 1)]!
  }

  function land(world: World): World {
    const kept = stamped(world).filter((line) => line.includes(0))
    const full = world.well.length - kept.length
    if (full === 0) return nextPiece({ ...world, well: kept, wasted: world.wasted + 1 })
    // The fewer pieces a row took, the bigger its bonus.
    const bonus = Math.round(120 / (has('back to back') ? world.wasted : world.wasted + 1))
    return nextPiece({
      ...world,
      well: [...emptyRows(has('double') ? 1 : full), ...kept],
      lines: world.lines + full,
      score: world.score + full * levelOf(world).points + bonus,
      wasted: 0,
    })
  }

  function fall(world: World, isDrop: boolean): World {
    const lower = { ...world, row: world.row + 1, wait: 0 }
    if (!fits(lower)) return land(world)
    return isDrop ? fall(lower, true) : lower
  }

  return {
    init: (seed) => newGame(makeRng(seed)),
    handle(event, world) {
      const key = keyDown(event)
      if (world.over) return key === 'Enter' ? newGame(world.rng) : world
      const attempt = (moved: World): World => (fits(moved) ? moved : world)
      if (key === 'ArrowLeft') return attempt({ ...world, column: world.column - 1 })
      if (key === 'ArrowRight') return attempt({ ...world, column: world.column + 1 })
      if (key === 'ArrowUp') return attempt({ ...world, shape: turned(world.shape) })
      return key === 'ArrowDown' || key === ' ' ? fall(world, key === ' ') : world
    },
    update(seconds, world) {
      if (world.over) return world
      return world.wait < levelOf(world).delay ? { ...world, wait: world.wait + seconds } : fall(world, false)
    },
    render(world) {
      const block = (x: number, y: number): Picture => translate(x * 30 - 105, 225 - y * 30, rectangleSolid(28, 28))
      const blocks = stamped(world).flatMap((line, y) => line.flatMap((cell, x) => (cell ? [block(x, y)] : [])))
      const status = world.over ? `${world.score} points. Enter plays again` : `${world.score} points`
      return pictures([
        color(cyan, pictures(blocks)),
        color(white, pictures([rectangleWire(WIDTH * 30, HEIGHT * 30), translate(0, 270, label(18, status))])),
      ])
    },
    invariant: ({ well, score }) => well.length === HEIGHT && Number.isInteger(score),
  }
})
