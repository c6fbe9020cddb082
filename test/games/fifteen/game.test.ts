import * as O from 'fp-ts/lib/Option.js'
import { cellCenter, hostMessages, message, restart, type Cell, type GameEvent, type Point } from 'sheen'
import { fifteen, isSolved, solvedTiles, type Options, type World } from 'sheen/fifteen'
import { click, fuzz, press, record, replay, send, start, tick, type Run } from 'sheen/timeline'
import { expect, test } from 'vitest'
import { fieldSize } from '../../../src/games/fifteen/view.js'
import { layoutOf } from '../../../src/games/fifteen/world.js'
import { isWithin, leastPixels, textOf, wordsIn, writingIn } from '../support.js'

const game = fifteen({ size: 3 })

/** The gap is in the bottom left corner. */
const almost = [1, 2, 3, 4, 5, 6, 0, 7, 8]
const from = (tiles: readonly number[]): Run<World> =>
  start({ ...game, init: (seed) => ({ ...game.init(seed), tiles, dealt: tiles, previous: tiles }) }, 1)

const center = (cell: Cell): Point => cellCenter(cell, layoutOf(almost))
const swipe = (start: Point, end: Point): readonly GameEvent[] => [
  click(...start)[0]!,
  { kind: 'motion', at: end, pointer: 0 },
  click(...end)[1]!,
]
const answer = (run: Run<World>): Run<World> => send(message('solve', game.jobs!.solve!(run.world.tiles)), run)

test('an arrow is the way that the tile travels', () => {
  expect(send(press('ArrowLeft'), from(almost)).world.tiles).toEqual([1, 2, 3, 4, 5, 6, 7, 0, 8])
  expect(send(press('ArrowDown'), from(almost)).world.tiles).toEqual([1, 2, 3, 0, 5, 6, 4, 7, 8])
  for (const key of ['ArrowUp', 'ArrowRight', 'x', 'Tab']) expect(send(press(key), from(almost)).world.moves).toBe(0)
})

test('a click or a swipe slides a line, which counts a move a tile and is undone at once', () => {
  for (const gesture of [click(...center([0, 0])), swipe(center([0, 0]), center([0, 1]))]) {
    const run = send(gesture, from(almost))
    expect(run.world).toMatchObject({ tiles: [0, 2, 3, 1, 5, 6, 4, 7, 8], moves: 2 })
    expect(send(message('undo'), run).world).toMatchObject({ tiles: almost, moves: 0 })
  }
  expect(send(swipe(center([2, 0]), center([1, 0])), from(almost)).world.tiles).toEqual([1, 2, 3, 4, 5, 6, 7, 0, 8])
  expect(send(swipe(center([0, 1]), center([0, 0])), from(almost)).world.moves).toBe(0)
})

test('the clock runs from the first slide to the last, and the solved board then stays', () => {
  const waiting = tick(60, from(almost))
  const solved = send(press('ArrowLeft'), tick(90, send(press('ArrowLeft'), waiting)))
  const later = send(press('ArrowRight'), tick(120, solved))
  expect(later.world.tiles).toEqual(solvedTiles(3))
  expect(game.outcome!(later.world)).toEqual(O.some({ won: true, score: 1.5, better: 'lower', ranked: true }))
  expect(game.announce!(later.world)).toBe('Solved: 2 moves in 0:01.')
  expect(game.effects!(solved.world, send(press('Enter'), solved).world)).toEqual([])
  expect(game.effects!(later.world, send(press('Enter'), later).world)).toEqual([restart()])
})

test('a hint is asked of the host, and a stale or false answer is ignored', () => {
  const moved = send(press('ArrowDown'), from(almost))
  const asking = send(press('h'), moved)
  expect(game.effects!(moved.world, asking.world)).toEqual([
    { kind: 'request', name: 'solve', value: moved.world.tiles },
  ])
  const stale = send(message('solve', game.jobs!.solve!(almost)), asking)
  expect(game.describe!(stale.world)).toContain('par 2. Looking for a solution')
  expect(send(message('solve', { tiles: moved.world.tiles, slides: [4], shortest: true }), stale).world).toBe(
    stale.world,
  )
  expect(game.announce!(answer(stale).world)).toBe('Slide the 4 next: 3 moves to go, the fewest possible.')
  const failure = message(hostMessages.failed, { effect: 'request', name: 'solve', reason: 'no memory' })
  expect(game.announce!(send(failure, asking).world)).toContain('The solver stopped')
})

test('a 5 by 5 hint says that it may not be the shortest', () => {
  const run = send(press('h'), from([...solvedTiles(5).slice(0, 23), 0, 24]))
  expect(game.announce!(answer(run).world)).toBe('Slide the 24 next: 1 move to go, maybe not the fewest.')
})

test('the solution plays out in par, replays, and is not ranked', () => {
  const run = tick(600, send(message('solution'), answer(start(game, 3))))
  expect([isSolved(run.world.tiles), run.world.moves]).toEqual([true, 20])
  expect(game.outcome!(run.world)).toMatchObject({ value: { ranked: false } })
  expect(replay(game, record(run))).toMatchObject({ right: { world: run.world } })
})

test.each([
  [['hint'], 'a hint'],
  [['solution'], 'Solve'],
  [['hint', 'solution', 'hint'], 'a hint and Solve'],
])('after %j, the result says why it is not ranked', (names, reason) => {
  const helped = send(
    names.map((name) => message(name)),
    from(almost),
  )
  const { world } = tick(120, send(click(...center([2, 2])), helped))
  expect(game.announce!(world)).toBe(`Solved: 2 moves in 0:00. Not ranked: you used ${reason}.`)
  expect(wordsIn(game.render(world))).toContain(`Not ranked: you used ${reason}.`)
})

test('only a par that is known to be the fewest can be met', () => {
  const title = (shortest: boolean): string => {
    const told = send(message('solve', { tiles: almost, slides: [7, 8], shortest }), from(almost))
    return /Solved( in par)?!/.exec(wordsIn(game.render(tick(120, send(click(...center([2, 2])), told)).world)))![0]
  }
  expect([title(true), title(false)]).toEqual(['Solved in par!', 'Solved!'])
})

test('a pause hides the tiles and a hint, even one that arrives in it, but not a result', () => {
  const pause = send(message(hostMessages.pause))
  const asking = (key: string): Run<World> => send([...press(key), ...press('h')], from(almost))
  const paused = answer(pause(asking('ArrowLeft')))
  expect(game.render(paused.world)).toEqual(game.render(pause(asking('ArrowDown')).world))
  expect([game.describe!(paused.world), game.announce!(paused.world)]).toEqual(['Paused.', 'Paused.'])
  expect(game.commands!(paused.world).filter(({ disabled }) => !disabled)).toEqual([])
  for (const value of [null, 'shown'])
    expect(game.describe!(send(message(hostMessages.resume, value), paused).world)).toContain('Slide the 8 next')
  expect(game.announce!(pause(send(click(...center([2, 2])), from(almost))).world)).toMatch(/^Solved/)
})

test.each([true, false])('the longest hint is whole and large enough on a phone, with shortest %s', (shortest) => {
  const large = fifteen({ size: 5 })
  const plan = O.some({ slides: Array<number>(288).fill(24), shortest })
  const world: World = { ...large.init(1), help: 'hint', plan }
  const under = writingIn(large.render(world)).filter(({ bounds }) => bounds.top < -224)
  expect(textOf(under)).toBe(large.announce!(world))
  expect(under.filter(({ bounds }) => !isWithin(fieldSize, bounds))).toEqual([])
  expect(leastPixels(fieldSize, under)).toBeGreaterThan(7)
})

test.each([
  [{ size: 6 }, 'The option size is 6, but it should be a whole number from 3 to 5.'],
  [{ sise: 3 }, 'The 15 puzzle has no option "sise"; choose from size.'],
  [{ version: 2 }, 'another version'],
  [null, 'not an object'],
])('the options %j are refused', (options, sentence) => {
  expect(() => fifteen(options as Options)).toThrow(sentence)
})

test('its own options make it again', () => {
  expect(fifteen(fifteen().options as Options).options).toEqual({ size: 4, version: 1 })
})

test('it survives the fuzzer', () => {
  expect(fuzz(game, { seed: 1, runs: 5, steps: 300 })).toEqual(O.none)
})
