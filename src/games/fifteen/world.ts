import * as O from 'fp-ts/lib/Option.js'
import { defaultPreferences, makeRng, type CellLayout, type Point, type Preferences } from 'sheen'
import { deal, gap, isSolved, sameTiles, sizeOf, slide, slideAll, type Tiles } from './rules/tiles.js'
import type { Solution } from './solver/any-size.js'

/** The tiles, the clock and the solver's help in a game of the 15 puzzle. */
export type World = {
  readonly tiles: Tiles
  readonly dealt: Tiles
  /** The tiles before the last slide, and the seconds since, for animation. */
  readonly previous: Tiles
  readonly sinceSlide: number
  /** For each slide so far, the tile that takes it back. */
  readonly undos: readonly number[]
  /** Each tile of a sliding line is one move. */
  readonly moves: number
  /** The clock starts with the first slide. */
  readonly started: boolean
  readonly seconds: number
  /** The solver's answers for the deal and for the tiles as they are now. */
  readonly par: O.Option<Solution>
  readonly plan: O.Option<Solution>
  /** The help that the player is waiting for or being given. */
  readonly help: 'none' | 'hint' | 'solution' | 'failed'
  readonly helped: boolean
  /** A press that may yet be a click or a swipe. */
  readonly press: O.Option<{ readonly at: Point; readonly pointer: number }>
  readonly playAgain: boolean
  readonly preferences: Preferences
}

/** A kind of help that takes a game out of the ranking. */
export type Aid = 'hint' | 'solution'

/** A world with notes that change only what is shown, and never a rule. A new game has none. */
export type NotedWorld = World & {
  readonly paused?: boolean
  /** Why the world is `helped`, in order of first use. */
  readonly aids?: readonly Aid[]
}

/** The clock stops in a pause, so the tiles must not be there to study. */
export const isHidden = ({ paused = false, tiles }: NotedWorld): boolean => paused && !isSolved(tiles)

/** In seconds: a slide, the pause between the slides of a played-out solution, and the celebration at the end. */
export const timing = { slide: 0.16, playback: 0.22, celebration: 1.4 }

export const boardSide = 432

export function layoutOf(tiles: Tiles): CellLayout {
  const size = sizeOf(tiles)
  return { width: size, height: size, pitch: boardSide / size }
}

export function newWorld(size: number, seed: number): World {
  const [tiles] = deal(size, makeRng(seed))
  return {
    tiles,
    dealt: tiles,
    previous: tiles,
    sinceSlide: timing.celebration,
    undos: [],
    moves: 0,
    started: false,
    seconds: 0,
    par: O.none,
    plan: O.none,
    help: 'none',
    helped: false,
    press: O.none,
    playAgain: false,
    preferences: defaultPreferences,
  }
}

/** Slides a tile, or a line that ends with it. This ends a hint, and interrupts a played-out solution. */
export function move(tile: number, world: World): World {
  const tiles = slide(tile, world.tiles)
  if (tiles === world.tiles || isSolved(world.tiles)) return world
  const intoGap = tiles[world.tiles.indexOf(gap)]!
  const moves = world.moves + tilesMoved(world.tiles, tiles)
  return { ...withTiles(tiles, world), moves, undos: [...world.undos, intoGap] }
}

export const canUndo = (world: World): boolean => world.undos.length > 0 && !isSolved(world.tiles)

export function undo(world: World): World {
  if (!canUndo(world)) return world
  const tiles = slide(world.undos.at(-1)!, world.tiles)
  const moves = world.moves - tilesMoved(world.tiles, tiles)
  return { ...withTiles(tiles, world), moves, undos: world.undos.slice(0, -1) }
}

const tilesMoved = (before: Tiles, after: Tiles): number =>
  after.filter((tile, place) => tile !== gap && tile !== before[place]).length

function withTiles(tiles: Tiles, world: World): World {
  // A player who follows the plan keeps the rest of it, so hints never go round in circles.
  const steps = tilesMoved(world.tiles, tiles)
  const plan = O.flatMap(world.plan, ({ slides, shortest }) =>
    sameTiles(tiles, slideAll(slides.slice(0, steps), world.tiles))
      ? O.some({ slides: slides.slice(steps), shortest })
      : O.none,
  )
  return { ...world, tiles, previous: world.tiles, sinceSlide: 0, started: true, plan, help: 'none' }
}

/** The next tile of the plan, if the player asked for help and it has arrived. */
export const suggestedTile = ({ help, plan }: World): O.Option<number> =>
  help === 'hint' || help === 'solution' ? O.flatMap(plan, ({ slides }) => O.fromNullable(slides[0])) : O.none
