// The search is slow, so the game asks its host to run it and plays on meanwhile.

import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import { request, wholeNumber, type Effect, type Jobs, type Json } from 'sheen'
import { ballsLeft, longestSide, pop, type Board } from '../rules/board.js'
import { parseBoard, showBoard } from '../rules/text.js'
import { bestLine } from '../search/search.js'
import { hintedCell, type World } from '../world.js'

export const searchJob = 'search'

const question = t.type({ board: t.string, rules: t.keyof({ dodo: null, samegame: null }) })

const coordinate = wholeNumber(0, longestSide - 1)

/** An answer repeats its board, because the player may have moved on since. */
const answer = t.type({ board: t.string, moves: t.readonlyArray(t.tuple([coordinate, coordinate])) })

/** A second or two of work. A playout costs about the square of the number of balls. */
function playoutsFor(board: Board): number {
  const balls = Math.max(100, ballsLeft(board))
  return Math.ceil(40_000_000 / (balls * balls))
}

export const jobs: Jobs = {
  [searchJob]: (value) => {
    if (!question.is(value)) throw new Error('The search was not sent a board; send its text and its rules.')
    const board = parseBoard(value.board, value.rules)
    if (E.isLeft(board)) throw new Error(board.left)
    return { board: value.board, moves: bestLine(board.right, { playouts: playoutsFor(board.right) }).moves }
  },
}

export const askToSearch = (board: Board): Effect => request(searchJob, { board: showBoard(board), rules: board.rules })

export const isWaiting = ({ hint, plan }: World): boolean => hint === 'wanted' && O.isNone(plan)

export const askForHint = (world: World): World =>
  world.over ? world : pointAtHint({ ...world, hint: 'wanted', helped: true })

/** Takes in the search's answer, if it is about the board as it is now and every move of it is legal. */
export function receiveLine(value: Json, world: World): World {
  if (!answer.is(value) || value.moves.length === 0 || value.board !== showBoard(world.board)) return world
  let end = world.board
  for (const cell of value.moves) {
    const next = pop(cell, end)
    if (next === end) return world
    end = next
  }
  return pointAtHint({ ...world, plan: O.some({ moves: value.moves, score: end.score }) })
}

export const giveUpWaiting = (world: World): World => (isWaiting(world) ? { ...world, hint: 'failed' } : world)

/** With the cursor on the hint, one tap or one key takes it. */
const pointAtHint = (world: World): World => ({ ...world, cursor: O.orElse(hintedCell(world), () => world.cursor) })
