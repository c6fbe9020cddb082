// `npm run bench -- minesweeper` runs a little of everything. For win rates, name a level and a first click:
// `npm run bench -- minesweeper expert safe --games 10000 --from 1`. Times are CPU time, except each slowest move.

import { parseArgs } from 'node:util'
import { allCells, getCell, makeRng, range, shuffle, type Cell } from 'sheen'
import {
  dig,
  levels,
  minesweeper,
  newBoard,
  nextMoves,
  parsePosition,
  probabilities,
  showBoard,
  status,
  toggleFlag,
  type Board,
} from 'sheen/minesweeper'
import { oneTick, step } from '../../src/core/step.js'
import { orThrow } from '../../src/games/minesweeper/rules/options.js'
import { button, motion } from '../games/minesweeper/support.js'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '500' }, from: { type: 'string', default: '1' } },
})
const [games, from] = [Number(values.games), Number(values.from)]

function cpuMilliseconds(work: () => unknown): number {
  const before = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}

const median = (times: readonly number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1]!
const summary = (times: readonly number[]): string =>
  `median ${median(times).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(0)} ms`

/** Wilson's 95% interval for a share of wins. */
function interval(wins: number): string {
  const z = 1.96
  const middle = (wins + (z * z) / 2) / (games + z * z)
  const reach = (z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4)) / (games + z * z)
  return `${(100 * (middle - reach)).toFixed(1)} to ${(100 * (middle + reach)).toFixed(1)}%`
}

/** Plays as an outside program would: deal, write the view as text, read it back, ask, dig. */
function winRate(level: keyof typeof levels, firstClick: 'safe' | 'opening'): void {
  const inset = firstClick === 'safe' ? 0 : level === 'expert' ? 3 : 2
  let [wins, slowest] = [0, 0]
  const time = cpuMilliseconds(() => {
    for (let seed = from; seed < from + games; seed++) {
      let board = dig([inset, inset], newBoard({ ...levels[level], firstClick }, seed))
      while (status(board) === 'playing') {
        const began = performance.now()
        const moves = nextMoves(orThrow(parsePosition(showBoard(board), board.mines)))
        slowest = Math.max(slowest, performance.now() - began)
        for (const cell of moves) board = dig(cell, board)
      }
      if (status(board) === 'won') wins++
    }
  })
  console.log(
    `${level}, ${firstClick}: ${wins} of ${games} won, ${((100 * wins) / games).toFixed(2)}% (${interval(wins)}); ` +
      `${((1000 * games) / time).toFixed(0)} games a second; slowest move ${slowest.toFixed(0)} ms`,
  )
}

function noGuess(): void {
  const deal = (seed: number): Board =>
    dig([seed % 30, seed % 16], newBoard({ ...levels.expert, firstClick: 'noGuess' }, seed))
  const refused = range(500).filter((seed) => deal(seed).field.kind === 'unlaid').length
  console.log(
    `500 no-guess Expert boards: ${summary(range(500).map((seed) => cpuMilliseconds(() => deal(seed))))}; ${refused} refused`,
  )
}

/** Numbers shown at random over an Expert board link up far more than those of real play. */
function scatteredPositions(): void {
  let refused = 0
  const times = range(300).map((seed) => {
    const { field } = dig([0, 0], newBoard({ ...levels.expert, firstClick: 'safe' }, seed))
    const rows = range(16).map(() => range(30).map(() => '.'))
    const numberAt = (cell: Cell): unknown => (field.kind === 'laid' ? getCell(cell, field.ground) : 'mine')
    const safe = shuffle(allCells(levels.expert), makeRng(-seed - 1))[0].filter((cell) => numberAt(cell) !== 'mine')
    for (const cell of safe.slice(0, 40 + (seed % 150))) rows[cell[1]]![cell[0]] = String(numberAt(cell))
    return cpuMilliseconds(() => {
      const position = parsePosition(rows.map((row) => row.join('')).join('\n'), 99)
      if (position._tag === 'Right') probabilities(position.right)
      else refused++
    })
  })
  console.log(`300 Expert positions with 40 to 189 scattered numbers: ${summary(times)}; ${refused} too hard`)
}

function hugeBoard(): void {
  const size = { width: 1000, height: 1000 }
  const floods = range(3)
    .map((seed) => newBoard({ ...size, mines: 10 }, seed))
    .map((board) => cpuMilliseconds(() => dig([500, 500], board)))
  console.log(`1000x1000, one dig that opens nearly all: ${summary(floods)}`)
  for (const side of [30, 1000]) {
    const board = dig([0, 0], newBoard({ width: side, height: side, mines: (side * side) / 5 }, 1))
    const time = cpuMilliseconds(() =>
      range(50_000).forEach((turn) => dig([turn % 30, 29], toggleFlag([turn % 30, 28], board))),
    )
    console.log(`${side}x${side}, a flag and a dig: ${((1000 * time) / 50_000).toFixed(1)} µs`)
  }
  const noGuessTime = cpuMilliseconds(() =>
    dig([500, 500], newBoard({ ...size, mines: 200_000, firstClick: 'noGuess' }, 1)),
  )
  console.log(`1000x1000, a no-guess board with 200,000 mines: ${noGuessTime.toFixed(0)} ms`)
}

function anHour(): void {
  const game = minesweeper(levels.expert)
  let world = [button('down', 'left', [0, 0]), button('up', 'left', [0, 0])].reduce(
    (now, event) => step(game, event, now),
    game.init(1),
  )
  const time = cpuMilliseconds(() => {
    for (let tick = 0; tick < 3600 * game.fps; tick++)
      world = step(game, oneTick, step(game, motion([tick % 300, 0]), world))
  })
  console.log(`${world.ticks / game.fps} s of ticks, with a pointer motion before each: ${time.toFixed(0)} ms`)
}

const [level, firstClick = 'safe'] = positionals
if (level === undefined) {
  winRate('expert', 'safe')
  for (const part of [noGuess, scatteredPositions, hugeBoard, anHour]) part()
} else if (
  Object.hasOwn(levels, level) &&
  (firstClick === 'safe' || firstClick === 'opening') &&
  games >= 1 &&
  Number.isInteger(from)
) {
  winRate(level as keyof typeof levels, firstClick)
} else {
  console.error(
    `Give a level (${Object.keys(levels).join(', ')}), then safe or opening, and whole numbers for --games and --from.`,
  )
  process.exitCode = 2
}
