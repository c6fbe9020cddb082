// Seeking, memory and recording size for long runs of each shipped game: `npm run bench -- timeline [HOURS...]`.

import { makeRng, randomInt, type Game } from 'sheen'
import { click, record, seek, send, start, tick, type Run } from 'sheen/timeline'
import { loadShipped, type ShippedName } from '../../src/games/shipped.js'

const games: readonly [ShippedName, object?][] = [
  ['minesweeper', { width: 30, height: 16, mines: 99 }],
  ['fifteen'],
  ['jawbreaker'],
  ['breakout'],
]
const lengths = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1, 10]
const framesPerHour = 60 * 60 * 60
const seeks = 300

function memory(): number {
  globalThis.gc?.()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

/** A tick and a motion in every frame, and a click every two seconds. A finished game is undone, where it can be. */
function playFor(hours: number, game: Game<unknown>): Run<unknown> {
  let run = send({ kind: 'resize', size: [1000, 700] }, start(game, 1))
  for (let frame = 0; frame < hours * framesPerHour; frame++) {
    const [x, y] = [Math.round(12_000 * Math.sin(frame / 97)) / 64, Math.round(12_000 * Math.sin(frame / 61)) / 64]
    run = tick(1, send({ kind: 'motion', at: [x + 0, y + 0], pointer: 0 }, run))
    if (frame % 120 !== 0) continue
    const isOver = game.outcome?.(run.world)._tag === 'Some'
    run = send(isOver ? [...click(x, y), { kind: 'message', name: 'undo', value: null }] : click(x, y), run)
  }
  return run
}

function measure(hours: number, game: Game<unknown>): object {
  const before = memory()
  let run: Run<unknown> | undefined = playFor(hours, game)
  const times: number[] = []
  for (let rng = makeRng(1), position = 0; times.length < seeks;) {
    ;[position, rng] = randomInt(0, run.length, rng)
    const began = performance.now()
    seek(position, run)
    times.push(performance.now() - began)
  }
  times.sort((a, b) => a - b)
  const [withHistory, { world, length }] = [memory(), run]
  run = undefined
  const ownData = memory()
  return {
    game: game.name,
    hours,
    steps: length,
    'median seek ms': +times[seeks / 2]!.toFixed(2),
    'worst seek ms': +times.at(-1)!.toFixed(2),
    'history MB': +((withHistory - ownData) / 1e6).toFixed(1),
    'world MB': world ? +Math.max(0, (ownData - before) / 1e6).toFixed(1) : 0,
    'idle recording bytes': JSON.stringify(record(tick(hours * framesPerHour, start(game, 1)))).length,
  }
}

const rows: object[] = []
for (const hours of lengths)
  for (const [name, options] of games) rows.push(measure(hours, await loadShipped(name, options)))
console.table(rows)
