import * as O from 'fp-ts/lib/Option.js'
import { cellCenter, message, toSvg, white, type Cell, type GameEvent, type Point } from 'sheen'
import { jawbreaker, showBoard, type Options, type World } from 'sheen/jawbreaker'
import { click, fuzz, press, record, replay, send, start, tick, type Run } from 'sheen/timeline'
import { expect, test } from 'vitest'
import { fieldSize } from '../../../src/games/jawbreaker/view.js'
import { layoutOf } from '../../../src/games/jawbreaker/world.js'
import { isWithin, leastPixels, textOf, wordsIn, writingIn } from '../support.js'

const game = jawbreaker({ board: '1112\n1132\n3321' })
const begun = start(game, 1)

const center = (cell: Cell): Point => cellCenter(cell, layoutOf(begun.world.board.balls))
const hover = (cell: Cell): GameEvent => ({ kind: 'motion', at: center(cell), pointer: 0 })
const tap = (cell: Cell): readonly GameEvent[] => click(...center(cell)).map((e) => ({ ...e, touch: true, pointer: 1 }))
const drawn = ({ world }: Run<World>): string => toSvg(game.render(world), { size: [520, 400], background: white })

test('hovering shows the points that a click then earns', () => {
  const hovering = send(hover([1, 1]), begun)
  expect(drawn(hovering)).toContain('+16')
  expect(game.announce!(hovering.world)).toBe('Row 2, column 2: red ring, a group of 5 for 16. Score 0.')
  expect(send(hover([1, 1]), hovering).world).toBe(hovering.world)
  expect(send(click(...center([1, 1])), hovering).world.board.score).toBe(16n)
})

test('a first tap picks a group and a second pops it', () => {
  const picked = send([...tap([3, 0]), ...tap([0, 0])], begun)
  expect(picked.world.board).toBe(begun.world.board)
  expect(send(tap([1, 1]), picked).world.board.score).toBe(16n)
})

test('the keyboard pops and undoes', () => {
  const run = send(
    ['ArrowUp', 'ArrowLeft', ' '].flatMap((key) => press(key)),
    begun,
  )
  expect(showBoard(run.world.board)).toBe('0012\n1132\n1121')
  expect(send(press('u'), run).world.board).toBe(begun.world.board)
})

test('a pop is animated, unless the player prefers reduced motion', () => {
  const frames = (run: Run<World>): number => new Set([3, 12, 20].map((ticks) => drawn(tick(ticks, run)))).size
  expect(frames(send(tap([0, 2]), send(tap([0, 2]), begun)))).toBe(3)
  const calm = send(message('sheen:preferences', { dark: false, reducedMotion: true }), begun)
  expect(frames(send(tap([0, 2]), send(tap([0, 2]), calm)))).toBe(1)
})

test.each([
  ['11\n11', true, 'Board cleared: 8 points.'],
  ['11\n21', false, 'No moves left: 4 points, with 1 ball stuck.'],
])('the board %j ends in its own way, with its score', (board, won, sentence) => {
  const small = jawbreaker({ board })
  const { world } = send(click(10, 10), start(small, 1))
  expect(small.announce!(world)).toBe(sentence)
  expect(small.outcome!(world)).toEqual(O.some({ won, score: world.board.score, better: 'higher', ranked: true }))
})

test('following the hints reaches the score that they promise, unranked', () => {
  const same = jawbreaker({ rules: 'samegame', width: 6, height: 6, colors: 3 })
  const dealt = start(same, 2)
  const asking = send(press('h'), dealt)
  const [asked] = same.effects!(dealt.world, asking.world)
  if (asked?.kind !== 'request') return expect.unreachable()
  const answer = message(asked.name, same.jobs![asked.name]!(asked.value))
  expect(send(answer, start(same, 3)).world.plan).toEqual(O.none)

  let run = send(answer, asking)
  const { moves, score } = O.toUndefined(run.world.plan)!
  for (const _ of moves) run = send([...press('h'), ...press('Enter')], run)
  expect(same.outcome!(run.world)).toMatchObject({ value: { score, won: true, ranked: false } })
  for (const said of [same.announce!(run.world), wordsIn(same.render(run.world))])
    expect(said).toContain('Not ranked: you used a hint.')
  expect(replay(same, JSON.parse(JSON.stringify(record(run))))).toMatchObject({ right: { world: run.world } })
})

test.each<[Options, bigint, string]>([
  [{}, 276n, '276'],
  [{ rules: 'samegame' }, 49_729n, '49,729'],
  [{ width: 2, height: 30 }, 888_888_888_888n, '888,888,888,888'],
  [{ width: 30, height: 30, colors: 2 }, 2n ** 700n + 5n, 'at least 2^700'],
])('a hint is whole and large enough on a phone, with %j', (options, score, shown) => {
  const { init, render } = jawbreaker(options)
  const world: World = { ...init(1), hint: 'wanted', plan: O.some({ moves: [[0, 0]], score }) }
  const size = fieldSize(world.board.balls)
  const under = writingIn(render(world)).filter(({ bounds }) => bounds.top < 80 - size[1] / 2)
  expect(textOf(under)).toBe(`Pop the ringed group. Hints lead to ${shown} points.`)
  expect(under.filter(({ bounds }) => !isWithin(size, bounds))).toEqual([])
  expect(leastPixels(size, under)).toBeGreaterThan(7)
})

test('a seed deals the same board for ever, since recordings rely on it', () => {
  expect(showBoard(jawbreaker().init(4).board).split('\n', 2)).toEqual(['324313331424', '414324434555'])
})

test.each([
  [{ rules: 'go' }, 'The option rules is "go", but it should be "dodo" or "samegame".'],
  [{ width: 31 }, 'from 2 to 30'],
  [{ board: '11', colors: 3 }, 'leave out width'],
  [{ board: '11\n01' }, 'The board has gaps'],
  [{ board: '1x' }, 'Line 1 has "x"'],
])('the options %j are refused', (options, sentence) => {
  expect(() => jawbreaker(options as Options)).toThrow(sentence)
})

test('its own options make it again', () => {
  expect(jawbreaker().options).toEqual({ rules: 'dodo', width: 12, height: 11, colors: 5, version: 1 })
  for (const { options } of [jawbreaker(), game]) expect(jawbreaker(options as Options).options).toEqual(options)
})

test.each<Options>([
  { width: 5, height: 5, colors: 3 },
  { rules: 'samegame', width: 4, height: 3, colors: 2 },
])('it survives the fuzzer with %j', (options) => {
  expect(fuzz(jawbreaker(options), { seed: 1, runs: 4, steps: 250 })).toEqual(O.none)
})
