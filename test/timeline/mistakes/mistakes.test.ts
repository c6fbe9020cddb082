import { readdirSync, readFileSync } from 'node:fs'
import { black, blank, circle, color, inWindow, play, type Game } from 'sheen'
import { click, press, send, start, tick, type Run } from 'sheen/timeline'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { explain } from '../../../src/course/explain.js'
import { runProgram } from '../../../src/course/modules.js'
import { loadShipped, shippedEntries } from '../../../src/games/shipped.js'
import { createRepl } from '../../../src/repl/repl.js'
import * as unwatched from '../../../src/runtime/clocked-runs.js'
import { traceProgram } from '../../../src/timeline/mistakes/origins.js'
import { root } from '../../support/program.js'
import { innocent, mistakes, programWith } from './programs.js'

const load = (source: string) => runProgram({ files: { 'main.ts': source }, entry: 'main.ts' }).game!

/** The warnings and errors from loading a program in a REPL and playing it a little. */
async function complaintsAbout(source: string): Promise<string[]> {
  traceProgram(() => {})
  let run: Run<unknown>
  try {
    run = unwatched.start(load(source), 1)
  } catch (thrown) {
    return [explain(thrown)]
  }
  const repl = createRepl({ scope: () => ({}), getRun: () => run, setRun: (next) => (run = next), explain })
  const lines = run.game.fps > 0 ? ['tick 3', 'press a', 'move 5 5', 'tick 3'] : ['press a']
  const outputs = (await Promise.all(lines.map((line) => repl.submit(line)))).flat()
  return outputs.flatMap((output) => ('text' in output && !output.text.startsWith('Step') ? [output.text] : []))
}

const listen = () => vi.spyOn(console, 'warn').mockImplementation(() => {})
afterEach(() => void vi.restoreAllMocks())

const gameOf = <W>(first: W, update: (seconds: number, world: W) => W, handle = (_: unknown, world: W) => world) =>
  play<W>(inWindow('Game', [9, 9]), black, 60, first as never, () => blank, handle, update).game

describe('the first complaint names the fault and its line', () => {
  it.each(mistakes)('%s', async (_name, lines, sentence) => {
    const source = programWith(lines)
    const line = source.split('\n').findIndex((text) => text.includes('// !')) + 1
    const [first] = await complaintsAbout(source)
    expect(first).toContain(sentence)
    expect(first).toContain(`(main.ts:${line})`)
  })
})

describe('nothing is said of', () => {
  it.each(innocent)('%s', async (_name, lines) => expect(await complaintsAbout(programWith(lines))).toEqual([]))

  function warningsFrom(game: Game<unknown>): unknown[] {
    const warn = listen()
    let run = start(game, 3)
    for (const events of [click(5, 5), press(' '), press('ArrowLeft'), click(-40, 30), press('Enter')])
      run = tick(game.fps > 0 ? 5 : 0, send(events, run))
    return warn.mock.calls
  }

  it.each(Object.keys(shippedEntries))('%s', async (name) =>
    expect(warningsFrom(await loadShipped(name as never, undefined))).toEqual([]),
  )

  const gallery = 'src/studio/arcade/gallery/examples'
  it.each(readdirSync(root + gallery))('%s', (file) =>
    expect(warningsFrom(load(readFileSync(`${root}${gallery}/${file}`, 'utf8')))).toEqual([]),
  )

  const inLessons = readdirSync(`${root}lessons`, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.ts'),
  )
  const files = Object.fromEntries(inLessons.map((path) => [path, readFileSync(`${root}lessons/${path}`, 'utf8')]))
  it.each(inLessons.filter((path) => path.endsWith('solution.ts')))('%s', (entry) =>
    expect(warningsFrom(runProgram({ files, entry }).game!)).toEqual([]),
  )
})

describe("sheen/timeline's runs", () => {
  it('warn once, with the place, and give the worlds that they would unwatched', () => {
    const warn = listen()
    function update(_seconds: number, world: { log: number[]; seen: Map<number, { count: number }> }) {
      for (const entry of world.seen.values()) entry.count++
      world.log.push(world.log.length)
      return { ...world }
    }
    const run = tick(3, start(gameOf({ log: [], seen: new Map([[1, { count: 0 }]]) }, update), 1))
    expect(run.world).toEqual({ log: [0, 1, 2], seen: new Map([[1, { count: 3 }]]) })
    expect(warn.mock.calls).toEqual([
      [expect.stringMatching(/^update changed world.log in place.*mistakes.test.ts:\d+/)],
    ])
  })

  it('refuse a game whose fps was forgotten, with the order of the arguments', () =>
    expect(() => start({ ...gameOf(0, (_, n) => n), fps: { x: 0 } }, 1)).toThrow(
      'fps is { x: 0 }, which is not a number; play takes',
    ))

  it('look at the picture too', () => {
    const warn = listen()
    start({ ...gameOf(0, (_, n) => n), render: () => color('red' as never, circle(1)) }, 1)
    expect(warn.mock.calls).toEqual([[expect.stringContaining('which is not a colour')]])
  })

  it('notice a change that is made between two steps', () => {
    const warn = listen()
    const run = tick(
      1,
      start(
        gameOf({ x: 0 }, (_, world) => ({ ...world })),
        1,
      ),
    )
    run.world.x = 5
    tick(1, run)
    expect(warn.mock.calls).toEqual([[expect.stringContaining('world.x was changed in place between two steps')]])
  })

  it('find one cell of a million, without reading the board at every step', () => {
    const warn = listen()
    let reads = 0
    const board = Array.from({ length: 1000 }, () => Array.from({ length: 1000 }, () => 0))
    Object.defineProperty(board[999], 0, { get: () => (reads++, 0) })
    const game = gameOf(
      { board },
      (_, world) => ({ ...world }),
      (_, world) => (world.board[900]![900]!++, world),
    )
    const run = tick(1000, start(game, 1))
    expect(reads).toBeLessThan(50)
    send(click(0, 0), run)
    expect(warn.mock.calls).toEqual([[expect.stringContaining('handle changed world.board[900] in place')]])
  })
})
