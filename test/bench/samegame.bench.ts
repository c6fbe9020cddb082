// `npm run bench -- samegame [PATH [SECONDS]]`: the total score of Jawbreaker's search under SameGame's rules. PATH is
// a JSON file of the 20 standard positions, as `{ "positions": [{ "id": 1, "rows": ["4225…", …] }, …] }`.

import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { makeRng, range } from 'sheen'
import { ballsLeft, isOver, parseBoard, pop, showBoard, type Board } from 'sheen/jawbreaker'
import { showScore } from '../../src/games/jawbreaker/rules/text.js'
import { dealBoard } from '../../src/games/jawbreaker/rules/board.js'
import { beginSearch, bestSoFar, searchOn } from '../../src/games/jawbreaker/search/search.js'
import { cpuSeconds, readDataFile, refuse } from './fifteen-samegame.js'

const file = t.type({ positions: t.array(t.type({ rows: t.array(t.string) })) })

const [path, secondsText = path === undefined ? '3' : '30'] = process.argv.slice(2)
const seconds = Number(secondsText)
if (!(seconds >= 0.1 && seconds <= 3600)) refuse('The seconds for each board should be a number from 0.1 to 3600.')

if (path === undefined) console.log('No path to the 20 standard positions was given, so these are 4 seeded boards.')
const boards: readonly Board[] =
  path === undefined
    ? range(4).map((seed) => dealBoard('samegame', { width: 15, height: 15 }, 5, makeRng(seed)))
    : readDataFile(path, file).positions.map(({ rows }) =>
        E.getOrElse<string, Board>(refuse)(parseBoard(rows.join('\n'), 'samegame')),
      )

/** More time goes half into wider batches and half into more of them. */
const breadth = Math.ceil(20 * Math.sqrt(seconds))

/** The penalty variant takes (k - 2)² from the score for the k balls left of each colour. */
const penalty = (board: Board): number =>
  range(9)
    .map((color) => showBoard(board).split(`${color + 1}`).length - 1)
    .reduce((sum, left) => sum + (left === 0 ? 0 : (left - 2) ** 2), 0)

const results = boards.map((board, index) => {
  const began = cpuSeconds()
  let [search, spent, longestBatch] = [beginSearch(board, index), 0, 0]
  // No batch begins unless one as long as the longest so far would end in time.
  while (spent + longestBatch < seconds) {
    search = searchOn(breadth, spent / seconds, search)
    const now = cpuSeconds() - began
    ;[spent, longestBatch] = [now, Math.max(longestBatch, now - spent)]
  }

  const { moves, score } = bestSoFar(search)
  const end = moves.reduce((before, cell) => {
    const after = pop(cell, before)
    if (after === before) throw new Error(`Board ${index + 1}: the move at ${cell.join(', ')} is not legal.`)
    return after
  }, board)
  if (!isOver(end) || end.score !== score) throw new Error(`Board ${index + 1}: the line does not end on ${score}.`)
  console.log(
    `Board ${index + 1}: ${score}, ${ballsLeft(end)} balls left, ${search.playouts} playouts, ${spent.toFixed(1)} s`,
  )
  return { score: Number(score), penalty: penalty(end), cleared: Number(ballsLeft(end) === 0), spent }
})

const sum = (field: keyof (typeof results)[number]): number => results.reduce((total, each) => total + each[field], 0)

console.log(`Total    ${showScore(sum('score'))}, scoring (n - 2)² a group and 1000 for clearing, with no penalty`)
console.log(`         ${showScore(sum('score') - sum('penalty'))} with the penalty for balls left, by colour`)
console.log(`Cleared  ${sum('cleared')} of ${results.length}; every line was replayed through the rules`)
console.log(`Time     ${sum('spent').toFixed(0)} s of CPU, at ${seconds} s a board`)
if (path !== undefined) console.log('Published totals for the standard 20: 78,936 and 80,146 (S. Klein, KTH, 2015)')
