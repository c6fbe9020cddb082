// One suite for every host. Each runs the same program for real, and reports the messages that the game has heard.

import { setImmediate } from 'node:timers/promises'
import { connect, request } from 'sheen'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { loadProgram } from '../../src/node/load/load-game.js'
import { runTerminalEffects } from '../../src/node/terminal/effects.js'
import { recordingFold } from '../../src/runtime/clocked-runs.js'
import { runEffects } from '../../src/runtime/effects.js'
import { runJob } from '../../src/runtime/jobs.js'
import { networkPerformers } from '../../src/runtime/network.js'
import { forgetfulFold } from '../../src/runtime/fold.js'
import { createLive } from '../../src/runtime/live.js'
import { writeLink } from '../../src/studio/playground/link.js'
import { folderWith } from '../cli/harness.js'
import { useChromium } from '../support/chromium.js'
import { tally } from '../support/games.js'
import { withoutTypes } from '../support/playground.js'
import { bundleProgram, openProgram } from '../support/program.js'
import { useSite } from '../support/site.js'

const newPage = useChromium()
const site = useSite()

const jobs = `{ twice: (n) => 2 * n, nothing() {}, date: () => new Date(0), broken() { throw new Error('no luck') } }`

/** A game that asks for `first` as it begins, and for `next` on hearing a message named `go`. */
const program = (first: string, next = '[]') => `
  import * as sheen from 'sheen'
  const { load, store, request, restart } = sheen
  const heard = (event, world) => (event.kind === 'message' ? [...world, [event.name, event.value]] : world)
  let runs = 0
  export const game = sheen.play(sheen.inWindow('Effects', [50, 50]), sheen.black, 0, [], () => sheen.blank, heard, (_, world) => world, {
    jobs: ${jobs},
    startEffects: () => (runs++ === 0 ? ${first} : [load('again')]),
    effects: (before, after) => (after !== before && after.at(-1)[0] === 'go' ? ${next} : []),
    describe: JSON.stringify,
    worker: globalThis.startWorker,
  })
  globalThis.effectsGame = game`

async function onPage(source: string) {
  const page = await newPage()
  const body = await bundleProgram(`import { serveJobs } from 'sheen'; serveJobs(${jobs})`)
  await openProgram(page, source, { files: { '/jobs.js': { contentType: 'text/javascript', body } } })
  return () => page.evaluate('effectsGame.world()')
}

const hosts = {
  'a page': onPage,
  'a page with a worker': (source: string) =>
    onPage(`globalThis.startWorker = () => new Worker('/jobs.js', { type: 'module' })\n${source}`),
  async 'the terminal'(source: string) {
    const at = folderWith({ 'game.ts': source })
    vi.stubEnv('XDG_CONFIG_HOME', at('config'))
    const { game } = await loadProgram(at('game.ts'))
    const live = createLive(forgetfulFold().start(game, 1), forgetfulFold())
    // The process for jobs is TypeScript here.
    const { execArgv } = process
    process.execArgv = ['--import', 'tsx']
    onTestFinished(() => {
      live.stop()
      process.execArgv = execArgv
      vi.unstubAllEnvs()
    })
    runTerminalEffects(live, { source: at('game.ts'), server: 'http://127.0.0.1/' })
    live.begin(live.moment())
    return live.world
  },
  async "the playground's sandbox"(code: string) {
    const page = await newPage({ serviceWorkers: 'block' })
    await withoutTypes(page)
    await page.goto(site(`#/playground?share=${writeLink({ code })}`))
    return async () => JSON.parse(await page.locator('.screen > canvas[aria-label^="["]').getAttribute('aria-label'))
  },
}

const failed = (effect: unknown, name: string | null, reason: string) => [
  'sheen:failed',
  { effect, name, reason: expect.stringContaining(reason) },
]

describe('an answer that no recording could hold', () => {
  const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth)
  const cycle = { list: [] }
  cycle.list.push(cycle)
  const slowJobs = { deep: () => JSON.parse(nested(300)), cycle: () => cycle, big: () => ({ n: 1n }), odd: () => [NaN] }

  /** What a game hears after asking for these effects, from a server that sends these texts. */
  async function heardAfter(fold, effects, texts = []) {
    const handle = (event, world) => [...world, [event.name, event.value]]
    const game = { ...tally(), init: () => [], handle, startEffects: () => effects }
    const live = createLive(fold.start(game, 1), fold)
    const socket = Object.assign(new EventTarget(), { send() {}, close() {} })
    runEffects(live, {
      performers: (answer, signal) => ({
        request: ({ name }) => answer(name, runJob(slowJobs, name, null)),
        ...networkPerformers({ openSocket: () => socket }, answer, signal),
      }),
    })
    live.begin(live.moment())
    await setImmediate()
    for (const data of texts) socket.dispatchEvent(new MessageEvent('message', { data }))
    live.stop()
    return live.world()
  }

  it('becomes sheen:failed, and one that JSON only changes arrives changed', async () => {
    const requests = Object.keys(slowJobs).map((name) => request(name, null))
    expect(await heardAfter(recordingFold(), requests)).toEqual([
      failed('request', 'deep', 'nested over 200 deep'),
      failed('request', 'cycle', 'result.list[0] leads back'),
      failed('request', 'big', 'result.n is a bigint'),
      ['odd', [null]],
    ])
    expect(await heardAfter(recordingFold(), [connect('line', 'ws://x')], [nested(300), nested(1e5), '1'])).toEqual([
      failed('connect', 'line', 'nested over 200 deep'),
      failed('connect', 'line', 'nested over 200 deep'),
      ['line', { kind: 'data', value: 1 }],
    ])
  })

  it('still reaches a game that is not recorded', async () => {
    expect(await heardAfter(forgetfulFold(), [request('deep', null)])).toEqual([['deep', slowJobs.deep()]])
  })
})

describe.each(Object.entries(hosts))('in %s', (_, open) => {
  it('values are stored as JSON and loaded in order, and silence is no failure', async () => {
    const heard = await open(
      program(`[load('a'), store('a', { n: 1, gone: undefined }), load('a'), store('tab:b', 2), load('tab:b'),
        sheen.stopSound(sheen.melody([])), sheen.transmit('nobody', 1), sheen.disconnect('nobody')]`),
    )
    await expect.poll(heard).toStrictEqual([
      ['a', null],
      ['a', { n: 1 }],
      ['tab:b', 2],
    ])
  })

  it('a preload always ends, with its failures named', async () => {
    const heard = await open(program(`[sheen.preload(['gone.png', 'gone.png'])]`))
    await expect
      .poll(heard)
      .toEqual([
        ['sheen:loading', { finished: 0, total: 1, failed: [], done: false }],
        failed('preload', 'gone.png', ''),
        ['sheen:loading', { finished: 1, total: 1, failed: ['gone.png'], done: true }],
      ])
  })

  it('jobs answer in order, as JSON, and one that throws or is missing becomes sheen:failed', async () => {
    const heard = await open(
      program(`['twice', 'broken', 'nothing', 'toString', 'date'].map((name) => request(name, 21))`),
    )
    await expect
      .poll(heard)
      .toEqual([
        ['twice', 42],
        failed('request', 'broken', 'no luck'),
        ['nothing', null],
        failed('request', 'toString', 'no job called "toString"'),
        ['date', '1970-01-01T00:00:00.000Z'],
      ])
  })

  it('what is no effect, or cannot be done yet, is reported, and the rest go on', async () => {
    const heard = await open(program(`[{ kind: 'constructor' }, 'beep', restart(), sheen.watchPreferences()]`))
    await expect
      .poll(heard)
      .toEqual([
        failed('constructor', null, 'This is no effect'),
        failed(undefined, null, 'This is no effect'),
        failed('restart', null, 'before its first step'),
        ['sheen:preferences', { dark: expect.any(Boolean), reducedMotion: false }],
      ])
  })

  it("a restart keeps what was stored before it, and drops the old run's answers and later effects", async () => {
    const heard = await open(program(`[load('go')]`, `[store('again', 1), load('old'), restart(), store('again', 2)]`))
    await expect.poll(heard).toEqual([['again', 1]])
  })
})
