// Many matches of dice on one server process, over loopback, beside boardgame.io's server on the same work.
// npm run bench -- match [--both 1000] [--alone 10000] [--seconds 20]
// Both servers get each number of connections in `--both`, and only Sheen those in `--alone`.

import { fork, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { loadavg } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { buildSync } from 'esbuild'
import * as E from 'fp-ts/lib/Either.js'
import { range } from 'sheen'
import { diceRules } from 'sheen/dice'
import { replayMatch } from 'sheen/match'
import { joinBoardgameIo, joinSheen, Tally, type Joiner } from './match/players.js'
import type { Usage } from './match/server.js'

const { values } = parseArgs({
  options: {
    both: { type: 'string', default: '1000' },
    alone: { type: 'string', default: '10000' },
    seconds: { type: 'string', default: '20' },
  },
})
const sizes = (list: string): number[] =>
  list
    .split(',')
    .map(Number)
    .filter((size) => size > 0)
const seconds = Number(values.seconds)
if (
  ![...sizes(values.both), ...sizes(values.alone)].every((size) => size % 2 === 0 && size <= 15_000) ||
  !(seconds >= 1 && seconds <= 120)
) {
  console.error('Give even numbers of connections up to 15000, and from 1 to 120 seconds.')
  process.exit(2)
}

// The server runs as plain JavaScript, as it does when installed, so that the TypeScript loader's memory is not counted.
const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url))
const serverFile = here('../../node_modules/.cache/sheen/match-bench-server.mjs')
const external = ['ws', 'fp-ts', 'io-ts']
buildSync({
  entryPoints: [here('match/server.ts')],
  outfile: serverFile,
  bundle: true,
  format: 'esm',
  platform: 'node',
  external,
})

async function usageOf(server: ChildProcess): Promise<Usage> {
  server.send('usage')
  return (await once(server, 'message'))[0]
}

async function waitUntil(isDone: () => boolean, mostSeconds: number): Promise<void> {
  for (let waited = 0; !isDone() && waited < mostSeconds; waited += 0.5) await sleep(500)
}

/** The server ends by itself when this process does. */
function giveUp(reason: string): never {
  console.error(reason)
  process.exit(1)
}

/** Milliseconds for a move's answer, and microseconds of the server's CPU for each move. */
type Costs = { readonly median: number; readonly p99: number; readonly cpu: number }

const printRow = (...cells: readonly (string | number)[]): void =>
  console.log(`| ${cells.map((cell) => cell.toLocaleString('en')).join(' | ')} |`)

/** Plays on one server, and prints its row of the table. */
async function trial(name: string, join: Joiner, connections: number): Promise<Costs> {
  const env = { ...process.env, NODE_ENV: 'production' }
  // Sheen writes its usual log, to the null device.
  const server = fork(serverFile, [name], { execArgv: [], env, stdio: ['ignore', 'ignore', 'inherit', 'ipc'] })
  const overrun = setTimeout(() => giveUp(`${name} could not hold ${connections} connections.`), (seconds + 150) * 1000)
  try {
    const [port] = await once(server, 'message')
    const idle = await usageOf(server)
    const tally = new Tally()
    const leavers: (() => void)[] = []
    while (leavers.length < connections) {
      const batch = range(Math.min(250, connections - leavers.length)).map((index) =>
        join(port, leavers.length + index, tally),
      )
      leavers.push(...(await Promise.all(batch)))
    }
    await waitUntil(() => tally.begun === connections, 30)
    for (const act of tally.held!) setTimeout(act, Math.floor(Math.random() * 2000))
    tally.held = undefined
    await sleep(4000)

    const before = await usageOf(server)
    const began = performance.now()
    tally.isTiming = true
    await sleep(seconds * 1000)
    tally.isTiming = false
    const after = await usageOf(server)
    const elapsed = (performance.now() - began) / 1000

    tally.isWindingDown = true
    await sleep(1000)
    await waitUntil(() => tally.finished === tally.begun, 45)
    const { peakRss } = await usageOf(server)
    for (const leave of leavers) leave()

    const sorted = Float64Array.from(tally.latencies).sort()
    const percentile = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? NaN
    const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0)
    const lost = Math.ceil((tally.begun - tally.finished) / 2)
    const misjudged =
      Math.ceil(tally.misjudged / 2) +
      tally.recordings.filter((one) => E.isLeft(replayMatch(diceRules, JSON.parse(one).recording))).length
    const cpu = (1e6 * (after.cpuSeconds - before.cpuSeconds)) / sorted.length
    const costs = { median: percentile(0.5), p99: percentile(0.99), cpu }
    printRow(
      name,
      connections,
      Math.round(sorted.length / elapsed),
      `${costs.median.toFixed(2)} ms`,
      `${costs.p99.toFixed(1)} ms`,
      `${Math.round(costs.cpu)} µs`,
      `${lost + misjudged} of ${Math.ceil(tally.begun / 2).toLocaleString('en')}`,
      `${megabytes(idle.rss)}, ${megabytes(peakRss)}`,
    )
    if (tally.dropped > 0) console.error(`${name} dropped ${tally.dropped} connections.`)
    if (name === 'Sheen' && lost + misjudged + tally.dropped > 0) process.exitCode = 1
    return costs
  } finally {
    clearTimeout(overrun)
    server.disconnect()
  }
}

const headings = [
  'Server',
  'Connections',
  'Moves a second',
  'Median',
  '99%',
  'CPU per move',
  'Matches lost or misjudged',
  'Resident MB: idle, peak',
]

console.log(`The load average is ${loadavg()[0]!.toFixed(1)} at the start.\n`)
printRow(...headings)
printRow(...headings.map(() => '---'))
for (const size of sizes(values.both)) {
  const peer = await trial('boardgame.io', joinBoardgameIo, size)
  const sheen = await trial('Sheen', joinSheen, size)
  const ratio = (cost: keyof Costs): string => (sheen[cost] / peer[cost]).toPrecision(2)
  printRow('Sheen ÷ boardgame.io', size, '', ratio('median'), ratio('p99'), ratio('cpu'), '', '')
}
for (const size of sizes(values.alone)) await trial('Sheen', joinSheen, size)
