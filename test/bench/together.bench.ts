// What real-time play costs: a rollback, a player's traffic, and many rooms on one server process.
// npm run bench -- together [--rooms 500] [--seconds 20]

import { loadavg } from 'node:os'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { bundled } from './together/bundle.js'
import { loadRelay } from './together/load.js'

const { values } = parseArgs({
  options: { rooms: { type: 'string', default: '500' }, seconds: { type: 'string', default: '20' } },
})
const [rooms, seconds] = [Number(values.rooms), Number(values.seconds)]
if (!(Number.isInteger(rooms) && rooms >= 1 && rooms <= 3000 && seconds >= 1 && seconds <= 120)) {
  console.error('Give from 1 to 3000 rooms, and from 1 to 120 seconds.')
  process.exit(2)
}

const { hockeyRules, simulate } = await import(
  pathToFileURL(bundled(new URL('together/simulated.ts', import.meta.url))).href
)

const printRow = (...cells: readonly (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`)
const percentiles = (samples: readonly number[], digits: number): readonly string[] => {
  const sorted = Float64Array.from(samples).sort()
  return [0.5, 0.99].map((part) => `${sorted[Math.floor(part * sorted.length)]!.toFixed(digits)} ms`)
}

console.log(`Load average ${loadavg()[0]!.toFixed(1)}\n`)
printRow('Air hockey at a 200 ms round trip', 'Frames replayed', 'Median', '99th percentile')
const { milliseconds, replayed } = simulate(hockeyRules, 'pointer')
printRow('One machine’s frame', replayed.toFixed(1), ...percentiles(milliseconds, 2))

console.log()
printRow('Players', 'Each uses', 'Bytes sent a second', 'Received')
/** Traffic does not depend on what a game does with its inputs, but only on how many steps it takes. */
const idle = (players: number) => ({ ...hockeyRules, players, handle: (_player, _event, world) => world })
for (const [players, habit] of [
  [2, 'keys'],
  [2, 'pointer'],
  [2, 'stick'],
  [4, 'pointer'],
  [8, 'keys'],
  [8, 'pointer'],
] as const) {
  const { sent, received } = simulate(players === 2 ? hockeyRules : idle(players), habit)
  printRow(players, habit, Math.round(sent), Math.round(received))
}

console.log()
printRow(
  'Four-player rooms',
  'Inputs a second each',
  'Relayed',
  'Median delay',
  '99th percentile',
  'CPU: server, players',
  'Peak memory',
)
for (const rate of [6, 15]) {
  const { delays, expected, cpuShares, peakRss } = await loadRelay(rooms, rate, seconds)
  const usage = [cpuShares.map((share) => `${Math.round(100 * share)}%`).join(', '), `${Math.round(peakRss / 1e6)} MB`]
  printRow(rooms, rate, `${delays.length} of ${expected}`, ...percentiles(delays, 0), ...usage)
  if (delays.length !== expected) process.exitCode = 1
}
console.log(`\nLoad average ${loadavg()[0]!.toFixed(1)}`)
