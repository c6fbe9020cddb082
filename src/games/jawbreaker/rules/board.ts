// The rules know about balls and cells, never about pixels or time.

import {
  allCells,
  editGrid,
  getCell,
  inGrid,
  makeGrid,
  randomInt,
  randomList,
  range,
  sameCell,
  sideNeighbours,
  type Cell,
  type Grid,
  type GridSize,
  type Rng,
} from 'sheen'

/** Whose rules: Dodo' Breaker's or SameGame's. */
export type Rules = 'dodo' | 'samegame'

/** A game in progress. Each cell of `balls` holds a colour from 1 to 9, or 0 where it is empty. */
export type Board = { readonly rules: Rules; readonly balls: Grid<number>; readonly score: bigint }

/** All that differs between the two sets of rules. */
type Rulebook = {
  readonly pointsFor: (balls: number) => bigint
  readonly bonusForClearing: bigint
  readonly columnsCloseTo: 'left' | 'right'
}

export const rulebooks: { readonly [rules in Rules]: Rulebook } = {
  dodo: { pointsFor: (balls) => 1n << BigInt(balls - 1), bonusForClearing: 0n, columnsCloseTo: 'right' },
  samegame: { pointsFor: (balls) => BigInt((balls - 2) ** 2), bonusForClearing: 1000n, columnsCloseTo: 'left' },
}

export const empty = 0

/** The most columns, and the most rows, that a board may have. */
export const longestSide = 30

/** A full board on which each ball is any of the colours, with equal chances. */
export function dealBoard(rules: Rules, { width, height }: GridSize, colors: number, rng: Rng): Board {
  const [drawn] = randomList(width * height, randomInt(1, colors), rng)
  return { rules, balls: makeGrid(width, height, ([column, row]) => drawn[row * width + column]!), score: 0n }
}

/** Pops the group at a cell: it scores and goes, balls fall, and columns close. Any other cell changes nothing. */
export function pop(cell: Cell, board: Board): Board {
  const group = groupAt(cell, board)
  if (group.length === 0) return board
  const nothing = makeGrid(board.balls.width, board.balls.height, () => empty)
  const balls = editGrid((editor) => {
    for (const { from, to } of settling(group, board)) editor.set(to, getCell(from, board.balls))
  }, nothing)
  return { ...board, balls, score: board.score + pointsFor(group, board) }
}

/** The balls that would pop with this one. There are none for a lone ball, an empty cell or a cell off the board. */
export function groupAt(cell: Cell, { balls }: Board): readonly Cell[] {
  if (!inGrid(cell, balls) || getCell(cell, balls) === empty) return []
  const group = [cell]
  const seen = new Set([placeOf(cell, balls)])
  // The loop also visits the cells that it adds.
  for (const member of group) {
    for (const next of sideNeighbours(member, balls)) {
      if (seen.has(placeOf(next, balls)) || getCell(next, balls) !== getCell(cell, balls)) continue
      seen.add(placeOf(next, balls))
      group.push(next)
    }
  }
  return group.length >= 2 ? group : []
}

/** What popping a group earns, with any bonus for clearing the board. */
export function pointsFor(group: readonly Cell[], board: Board): bigint {
  if (group.length === 0) return 0n
  const rulebook = rulebooks[board.rules]
  return rulebook.pointsFor(group.length) + (group.length === ballsLeft(board) ? rulebook.bonusForClearing : 0n)
}

/** Where a ball was, and where it comes to rest. */
type Journey = { readonly from: Cell; readonly to: Cell }

/** The journey of every ball that stays when a group goes. The view animates the same journeys that `pop` makes. */
export function settling(group: readonly Cell[], { rules, balls }: Board): readonly Journey[] {
  const gone = new Set(group.map((cell) => placeOf(cell, balls)))
  const stays = (cell: Cell): boolean => getCell(cell, balls) !== empty && !gone.has(placeOf(cell, balls))
  const rows = range(balls.height)
  const stacks = range(balls.width)
    .map((column) => rows.map((row): Cell => [column, row]).filter(stays))
    .filter((stack) => stack.length > 0)
  const firstColumn = rulebooks[rules].columnsCloseTo === 'left' ? 0 : balls.width - stacks.length
  return stacks.flatMap((stack, across) =>
    stack.map((from, down): Journey => ({ from, to: [firstColumn + across, balls.height - stack.length + down] })),
  )
}

/** Whether no ball has a gap to fall into and no column a gap to close. It is so after every move. */
export const isSettled = (board: Board): boolean => settling([], board).every(({ from, to }) => sameCell(from, to))

/** Whether no group is left to pop. */
export function isOver({ balls }: Board): boolean {
  const matches = (cell: Cell, other: Cell): boolean =>
    inGrid(other, balls) && getCell(cell, balls) !== empty && getCell(cell, balls) === getCell(other, balls)
  return !allCells(balls).some((cell) => matches(cell, [cell[0] + 1, cell[1]]) || matches(cell, [cell[0], cell[1] + 1]))
}

/** How many balls are on the board. */
export const ballsLeft = ({ balls }: Board): number =>
  allCells(balls).filter((cell) => getCell(cell, balls) !== empty).length

/** A number for each cell, since a `Set` would tell equal cells apart. */
export const placeOf = ([column, row]: Cell, { width }: GridSize): number => row * width + column
