// A Monte-Carlo search. Each batch of playouts draws a taste at random and plays by it. Early batches start from the
// board itself; later ones take up one of the best games so far, ever nearer its end, and try to finish it better.

import { allCells, lerp, makeRng, pick, randomFloat, randomInt, randomList, range, type Cell, type Rng } from 'sheen'
import { groupAt, isSettled, pop, type Board } from '../rules/board.js'
import { playOut } from './beam.js'
import { pack } from './packed.js'
import type { Taste } from './taste.js'

/** The cells to pop, in order, until the game is over, and the board's score by then. */
export type Line = { readonly moves: readonly Cell[]; readonly score: bigint }

/** A line, the colour that it saves, and the board before each move and after the last. */
type Attempt = Line & { readonly tabu: number; readonly boards: readonly Board[] }

/** A search in progress. Its attempts are in order, best first. */
export type Search = {
  readonly board: Board
  readonly attempts: readonly Attempt[]
  readonly playouts: number
  readonly rng: Rng
}

/** The share of the budget for batches that start afresh, and how many of their games are then refined. */
const exploring = 0.2
const mostRivals = 10

/** How many times wider the last batches are than the first. Near the end of a game, breadth is cheap and pays. */
const widening = 7

const mostPlayouts = 100_000_000

/**
 * The best game that about this number of playouts can find. The same seed gives the same line.
 * @example bestLine(jawbreaker({ board: '121\n121' }).init(0).board, { playouts: 20 }).score // => 10n
 */
export function bestLine(
  board: Board,
  { playouts, seed = 1 }: { readonly playouts: number; readonly seed?: number },
): Line {
  if (!Number.isInteger(playouts) || playouts < 1 || playouts > mostPlayouts) {
    throw new Error(`A search cannot make ${playouts} playouts; give a whole number from 1 to ${mostPlayouts}.`)
  }
  const breadth = Math.ceil(Math.sqrt(playouts) / 3)
  let search = beginSearch(board, seed)
  while (search.playouts < playouts) search = searchOn(breadth, search.playouts / playouts, search)
  return bestSoFar(search)
}

export const beginSearch = (board: Board, seed: number): Search => ({
  board,
  attempts: [],
  playouts: 0,
  rng: makeRng(seed),
})

export function bestSoFar({ board, attempts }: Search): Line {
  const { moves, score } = attempts[0] ?? { moves: [], score: board.score }
  return { moves, score }
}

/** Runs one batch of at least `breadth` playouts. `progress` is the share of the budget that is spent, from 0 to 1. */
export function searchOn(breadth: number, progress: number, { board, attempts, playouts, rng }: Search): Search {
  const refining = (progress - exploring) / (1 - exploring)
  if (refining < 0 || attempts.length === 0) {
    const [tabu, afterTabu] = drawTabu(board, rng)
    const [attempt, next] = finish({ moves: [], score: board.score, tabu, boards: [board] }, breadth, afterTabu)
    return { board, attempts: ranked([...attempts, attempt]), playouts: playouts + breadth, rng: next }
  }
  // As the budget runs down, fewer games stay in the running and more of their moves are kept.
  const rivals = attempts.slice(0, Math.max(1, Math.ceil(mostRivals * (1 - 1.5 * refining))))
  const [old, afterPick] = pick(rivals, rng)
  const [share, afterCut] = randomFloat(0.35, 0.85, afterPick)
  const kept = Math.floor(old.moves.length * refining * share)
  const opening = { ...old, moves: old.moves.slice(0, kept), boards: old.boards.slice(0, kept + 1) }
  const widened = Math.round(lerp(breadth, widening * breadth, refining))
  const [attempt, next] = finish(opening, widened, afterCut)
  const improved = attempts.map((each) => (each === old && attempt.score >= old.score ? attempt : each))
  return { board, attempts: ranked(improved), playouts: playouts + widened, rng: next }
}

const ranked = (attempts: readonly Attempt[]): readonly Attempt[] =>
  attempts.toSorted((a, b) => Number(b.score - a.score)).slice(0, mostRivals)

/** Plays an opening to its end. The real rules make each move, so a line is sure to be legal and its score exact. */
function finish(opening: Attempt, breadth: number, rng: Rng): [Attempt, Rng] {
  const [[saving, tidying], next] = drawTastes(opening.tabu, rng)
  const moves = [...opening.moves]
  const boards = [...opening.boards]
  // A beam may drop its best board before the game is over, so the rest is played out too, with one playout.
  for (let width = breadth; ; width = 1) {
    const board = boards.at(-1)!
    const more = isSettled(board) ? playOut(board, width, saving, tidying) : anyMove(board, saving.salt)
    if (more.length === 0) return [{ moves, boards, tabu: opening.tabu, score: board.score }, next]
    for (const cell of more) {
      moves.push(cell)
      boards.push(pop(cell, boards.at(-1)!))
    }
  }
}

/** A board that was written with gaps cannot be packed until a first move has settled it. */
function anyMove(board: Board, seed: number): readonly Cell[] {
  const legal = allCells(board.balls).filter((cell) => groupAt(cell, board).length > 0)
  return legal.length === 0 ? [] : [pick(legal, makeRng(seed))[0]]
}

/** The commoner a colour is, the likelier it is to be saved. */
function drawTabu(board: Board, rng: Rng): [number, Rng] {
  const counts = pack(board)
  const colors = range(9)
    .map((index) => index + 1)
    .toSorted((a, b) => counts[b]! - counts[a]!)
  const [chance, next] = randomFloat(0, 1, rng)
  return [colors[Math.floor(4 * chance * chance)]!, next]
}

/** Tastes for saving a colour and for tidying up afterwards, scattered round weights that do well on random boards. */
function drawTastes(tabu: number, rng: Rng): [readonly [saving: Taste, tidying: Taste], Rng] {
  const [salt, afterSalt] = randomInt(0, 0x3fff_ffff, rng)
  const [factors, next] = randomList(8, randomFloat(0.4, 1.6), afterSalt)
  const about = (weight: number, which: number): number => Math.round(weight * factors[which]!) | 0
  const saving: Taste = {
    tabu,
    tabuHope: about(128, 0),
    hope: about(3, 1),
    tabuPatch: about(28, 2),
    patch: about(16, 3) - 9,
    loner: about(25, 4),
    lowLoner: about(9, 5),
    urgency: 1.4,
    noise: 7.5,
    salt,
  }
  const tidying = { ...saving, tabu: 0, hope: about(26, 6), patch: about(18, 7), loner: about(32, 4), urgency: 0.1 }
  return [[saving, tidying], next]
}
