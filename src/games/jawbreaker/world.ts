import * as O from 'fp-ts/lib/Option.js'
import { defaultPreferences, sameCell, type Cell, type CellLayout, type GridSize, type Preferences } from 'sheen'
import { groupAt, isOver, pop, type Board } from './rules/board.js'

/** Moves that the search found, and the score that they end on. */
export type Plan = { readonly moves: readonly Cell[]; readonly score: bigint }

/** A move that was made: where, and on which board. */
export type Move = { readonly cell: Cell; readonly board: Board }

/** Everything that can change in a game of Jawbreaker. */
export type World = {
  readonly board: Board
  /** `isOver(board)`, kept so that a tick need not work it out. */
  readonly over: boolean
  /** The moves so far, oldest first, and the seconds since the last, for animation. */
  readonly history: readonly Move[]
  readonly sincePop: number
  /** The cell that the mouse, a first tap or the arrow keys have picked out. */
  readonly cursor: O.Option<Cell>
  readonly plan: O.Option<Plan>
  readonly hint: 'none' | 'wanted' | 'failed'
  readonly helped: boolean
  readonly playAgain: boolean
  readonly preferences: Preferences
}

/** The seconds after a pop at which each part of its animation ends. */
export const timing = { burst: 0.16, fall: 0.38, close: 0.58, rest: 1 }

export const layoutOf = ({ width, height }: GridSize): CellLayout => ({
  width,
  height,
  pitch: Math.min(72, 480 / width, 520 / height),
})

export const newWorld = (board: Board): World => ({
  board,
  over: isOver(board),
  history: [],
  sincePop: timing.rest,
  cursor: O.none,
  plan: O.none,
  hint: 'none',
  helped: false,
  playAgain: false,
  preferences: defaultPreferences,
})

/** Whether two cells belong to one group. */
export const inOneGroup = (cell: Cell, other: Cell, board: Board): boolean =>
  groupAt(cell, board).some((member) => sameCell(member, other))

export function move(cell: Cell, world: World): World {
  const board = pop(cell, world.board)
  if (board === world.board) return world
  // A player who follows the plan keeps the rest of it, so the promised score stays within reach.
  const plan = O.flatMap(world.plan, ({ moves: [next, ...moves], score }) =>
    next && inOneGroup(cell, next, world.board) ? O.some({ moves, score }) : O.none,
  )
  const history = [...world.history, { cell, board: world.board }]
  return { ...world, board, over: isOver(board), history, sincePop: 0, plan, hint: 'none' }
}

export function undo(world: World): World {
  const last = world.history.at(-1)
  if (!last) return world
  const history = world.history.slice(0, -1)
  return { ...world, board: last.board, over: false, history, sincePop: timing.rest, plan: O.none, hint: 'none' }
}

/** Moves the cursor. A mouse that stays within one cell changes nothing. */
export function pointAt(cursor: O.Option<Cell>, world: World): World {
  const same = O.getEq({ equals: sameCell }).equals(cursor, world.cursor)
  return same ? world : { ...world, cursor }
}

/** The next move of the plan, if the player asked for a hint and it has arrived. */
export const hintedCell = ({ hint, plan }: World): O.Option<Cell> =>
  hint === 'wanted' ? O.flatMap(plan, ({ moves }) => O.fromNullable(moves[0])) : O.none
