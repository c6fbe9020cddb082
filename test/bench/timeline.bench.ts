// Seeking, memory and recording size for long runs of the shipped games: `npm run bench -- timeline [HOURS...]`.

import { execFileSync } from 'node:child_process'
import { makeRng, message, randomInt, range, type Game } from 'sheen'
import { autopilot, breakout, standardLevels, type World } from 'sheen/breakout'
import { fifteen } from 'sheen/fifteen'
import { jawbreaker } from 'sheen/jawbreaker'
import { levels, minesweeper } from 'sheen/minesweeper'
import { click, record, seek, send, start, tick, type Run } from 'sheen/timeline'

const lengths = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1, 10]
const seeks = 300

function memory(): number {
  globalThis.gc?.()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

/** A motion after every tick, and a click every two seconds. A finished game is undone, so that play goes on. */
function playFor<W>(hours: number, game: Game<W>, steer?: (world: W) => number): Run<W> {
  const sweep = (phase: number): number => Math.round(12_000 * Math.sin(phase)) / 64 + 0
  let run = send({ kind: 'resize', size: [1000, 700] }, start(game, 1))
  for (let frame = 0; frame < hours * 3600 * game.fps; frame++) {
    const [x, y] = [steer ? Math.round(steer(run.world)) + 0 : sweep(frame / 97), sweep(frame / 61)]
    run = tick(1, send({ kind: 'motion', at: [x, y], pointer: 0 }, run))
    if (frame % (2 * game.fps) === 0)
      run = send(game.outcome?.(run.world)._tag === 'Some' ? message('undo') : click(x, y), run)
  }
  return run
}

function measure<W>(hours: number, game: Game<W>, steer?: (world: W) => number): object {
  const before = memory()
  const run = playFor(hours, game, steer)
  const megabytes = (memory() - before) / 1e6
  const times = range(seeks).map((seed) => {
    const [position] = randomInt(0, run.length, makeRng(seed))
    const began = performance.now()
    seek(position, run)
    return performance.now() - began
  })
  times.sort((a, b) => a - b)
  const sizeOf = (ticks: number): number => JSON.stringify(record(tick(ticks, start(game, 1)))).length
  return {
    game: game.name,
    hours,
    steps: run.length,
    'median seek ms': +times[seeks / 2]!.toFixed(1),
    'worst seek ms': +times.at(-1)!.toFixed(1),
    MB: +megabytes.toFixed(1),
    'bytes for idle ticks': sizeOf(hours * 3600 * game.fps) - sizeOf(0),
  }
}

const longBreakout = (): Game<World> =>
  breakout({ levels: range(100).map((level) => standardLevels[level % standardLevels.length]!) })

const cases = [
  (hours: number) => measure(hours, minesweeper(levels.expert)),
  (hours: number) => measure(hours, fifteen()),
  (hours: number) => measure(hours, jawbreaker()),
  (hours: number) => measure(hours, longBreakout(), autopilot),
]

/** Each case gets a process of its own, so that none is charged or credited for another's memory. */
const inOwnProcess = (hours: number, index: number): object =>
  JSON.parse(
    execFileSync(process.execPath, [...process.execArgv, process.argv[1]!, String(hours)], {
      env: { ...process.env, CASE: String(index) },
      encoding: 'utf8',
    }),
  )

if (process.env.CASE) console.log(JSON.stringify(cases[Number(process.env.CASE)]!(lengths[0]!)))
else console.table(lengths.flatMap((hours) => cases.map((_, index) => inOwnProcess(hours, index))))
