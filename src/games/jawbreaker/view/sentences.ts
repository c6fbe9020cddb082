// What the game says, on the screen and to a screen reader.

import * as O from 'fp-ts/lib/Option.js'
import { getCell, type Cell } from 'sheen'
import { isWaiting } from '../help/ask.js'
import { ballsLeft, empty, groupAt, pointsFor, type Board } from '../rules/board.js'
import { showBoard, showScore } from '../rules/text.js'
import { hintedCell, type World } from '../world.js'
import { kinds } from './balls.js'

export const ending = (board: Board): string => (ballsLeft(board) === 0 ? 'Board cleared!' : 'No moves left')

export function result(board: Board): string {
  const left = ballsLeft(board)
  return `${showScore(board.score)} points${left === 0 ? '' : `, with ${left} ${left === 1 ? 'ball' : 'balls'} stuck`}`
}

/** Doubling can reach hundreds of digits, so a promise too long for a line is rounded down to a power of two. */
function showPromise(score: bigint): string {
  const inFull = showScore(score)
  return inFull.length <= 15 ? inFull : `at least 2^${score.toString(2).length - 1}`
}

/** A line on why the score is not ranked, or no line. */
export const whyUnranked = ({ helped }: World): readonly string[] => (helped ? ['Not ranked: you used a hint.'] : [])

/** What is written under the board. The lines are short, so that they can be large enough for a phone. */
export function statusLines(world: World): readonly string[] {
  const { board, plan } = world
  if (world.over) return [`${result(board)}.`, ...whyUnranked(world)]
  if (isWaiting(world)) return ['Looking for a good move…']
  if (world.hint === 'failed') return ['The search stopped.', 'Ask again to retry.']
  if (world.hint === 'wanted' && O.isSome(plan)) {
    return ['Pop the ringed group.', `Hints lead to ${showPromise(plan.value.score)} points.`]
  }
  if (world.history.length === 0) return ['Pop two or more touching balls:', 'click, or tap twice.']
  return board.rules === 'dodo'
    ? ['Each extra ball doubles what a group earns.']
    : ['Big groups earn most,', 'and clearing the board adds 1,000.']
}

function status(world: World): string {
  const sentences = statusLines(world).join(' ')
  return world.over ? `${ending(world.board).replace('!', '')}: ${sentences}` : sentences
}

function describeCell(cell: Cell, board: Board): string {
  const place = `Row ${cell[1] + 1}, column ${cell[0] + 1}`
  const ball = getCell(cell, board.balls)
  if (ball === empty) return `${place}: empty.`
  const group = groupAt(cell, board)
  const worth = group.length === 0 ? 'alone' : `a group of ${group.length} for ${showScore(pointsFor(group, board))}`
  return `${place}: ${kinds[ball - 1]!.name}, ${worth}.`
}

export function announce(world: World): string {
  const { board, cursor } = world
  const hinted = hintedCell(world)
  if (O.isSome(hinted) && O.toUndefined(cursor) === hinted.value) {
    return `Hint. ${describeCell(hinted.value, board)}`
  }
  if (world.over || isWaiting(world) || world.hint === 'failed') return status(world)
  const score = `Score ${showScore(board.score)}.`
  return O.isSome(cursor) ? `${describeCell(cursor.value, board)} ${score}` : `${score} ${status(world)}`
}

export const describe = (world: World): string =>
  `${showBoard(world.board)}\nScore ${world.board.score}. ${status(world)}`
