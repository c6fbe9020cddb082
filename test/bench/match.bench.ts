// Many matches of dice on one server process, over loopback, beside boardgame.io's server on the same work.
// npm run bench -- match [--sheen 1000,10000] [--peer 1000] [--seconds 20] [--rest 15]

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
    sheen: { type: 'string', default: '1000,10000' },
    peer: { type: 'string', default: '1000' },
    rest: { type: 'string', default: '15' },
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
  ![...sizes(values.sheen), ...sizes(values.peer)].every((size) => size % 2 === 0 && size <= 15_000) ||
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

async function usageOf(server: ChildProcess, request: 'look' | 'collect'): Promise<Usage> {
  server.send(request)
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

async function trial(name: string, join: Joiner, connections: number): Promise<void> {
  const env = { ...process.env, NODE_ENV: 'production' }
  const server = fork(serverFile, [name], { execArgv: ['--expose-gc'], env })
  const overrun = setTimeout(
    () => giveUp(`${name} could not hold ${connections} connections.`),
    (seconds + Number(values.rest) + 150) * 1000,
  )
  try {
    const [port] = await once(server, 'message')
    const idle = await usageOf(server, 'collect')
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

    const [before, began] = [await usageOf(server, 'look'), performance.now()]
    tally.isTiming = true
    await sleep(seconds * 1000)
    tally.isTiming = false
    const [after, elapsed, load] = [await usageOf(server, 'look'), (performance.now() - began) / 1000, loadavg()[0]!]

    tally.isWindingDown = true
    await sleep(1000)
    await waitUntil(() => tally.finished === tally.begun, 45)
    for (const leave of leavers) leave()
    await sleep(Number(values.rest) * 1000)
    const rested = await usageOf(server, 'look')
    const settled = await usageOf(server, 'collect')

    const sorted = Float64Array.from(tally.latencies).sort()
    const percentile = (share: number): string => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1) ?? '?'
    const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0)
    const lost = Math.ceil((tally.begun - tally.finished) / 2)
    const misjudged =
      Math.ceil(tally.misjudged / 2) +
      tally.recordings.filter((one) => E.isLeft(replayMatch(diceRules, JSON.parse(one).recording))).length
    const cpuSeconds = after.cpuSeconds - before.cpuSeconds
    console.log(`${name}, ${connections} connections (load average ${load.toFixed(1)})
  ${Math.round(sorted.length / elapsed)} moves a second; answered in ${percentile(0.5)} ms (median), ${percentile(0.99)} ms (99%), ${percentile(1)} ms (worst)
  ${Math.floor(tally.finished / 2)} matches finished, ${lost} lost, ${misjudged} misjudged; ${tally.dropped} connections dropped
  server CPU ${Math.round((100 * cpuSeconds) / elapsed)}% of a core, ${Math.round((1e6 * cpuSeconds) / sorted.length)} µs a move
  resident MB ${megabytes(idle.rss)} idle, ${megabytes(settled.peakRss)} at peak, ${megabytes(rested.rss)} after ${values.rest} s of rest; live heap MB ${megabytes(idle.heap)} idle, ${megabytes(settled.heap)} afterwards`)
    if (name === 'sheen' && lost + misjudged + tally.dropped > 0) process.exitCode = 1
  } finally {
    clearTimeout(overrun)
    server.disconnect()
  }
}

for (const size of sizes(values.sheen)) await trial('sheen', joinSheen, size)
for (const size of sizes(values.peer)) await trial('boardgame.io', joinBoardgameIo, size)
