import fc from 'fast-check'
import * as O from 'fp-ts/lib/Option.js'
import { hostMessages, message, restart, unitVectorAtAngle, type GameEvent } from 'sheen'
import { autopilot, breakout, standardLevels, type Options, type World } from 'sheen/breakout'
import { click, fuzz, press, record, replay, send, start, tick, type Run } from 'sheen/timeline'
import { expect, test } from 'vitest'
import { wordsIn } from '../support.js'

const game = breakout()
const pointAt = (x: number): GameEvent => ({ kind: 'motion', at: [x, 0], pointer: 0 })

function until(
  done: (world: World) => boolean,
  advance: (run: Run<World>) => Run<World>,
  first: Run<World>,
): Run<World> {
  let run = first
  while (!done(run.world)) {
    run = advance(run)
    if (run.position > 500_000) expect.unreachable('The game went on too long.')
  }
  return run
}

test('the paddle follows a held key and the pointer, as far as the walls, with the waiting ball', () => {
  const [down, up] = press('ArrowRight')
  const held = tick(10, send(down!, start(game, 1)))
  expect(tick(10, send(up!, held)).world.paddleX).toBe(150)
  expect(tick(100, held).world.paddleX).toBe(300)
  expect(send(pointAt(-999), start(game, 1)).world).toMatchObject({ paddleX: -300, ball: { at: [-300, -371] } })
})

test('a pause holds the ball, which goes on a moment after it', () => {
  const flying = tick(10, send(press(' '), start(game, 1)))
  for (const [pause, resume] of [
    [press('p'), click(0, 0)],
    [[message(hostMessages.pause)], [message(hostMessages.resume)]],
  ]) {
    const paused = tick(100, send(pause!, flying))
    expect(tick(20, send(resume!, paused)).world.ball).toBe(flying.world.ball)
    expect(tick(60, send(resume!, paused)).world.ball.at[1]).toBeGreaterThan(flying.world.ball.at[1])
  }
})

test('a tab switch ends no pause, and a rally comes back from one paused', () => {
  const flying = tick(10, send(press(' '), start(game, 1)))
  const switchTabs = send([message(hostMessages.pause), message(hostMessages.resume, 'shown')])
  for (const before of [flying, send(press('p'), flying)]) {
    const back = tick(200, switchTabs(before))
    expect([back.world.ball, game.announce!(back.world)]).toEqual([
      flying.world.ball,
      'Paused. Tap or press Space to go on.',
    ])
    for (const goOn of [press('p'), press(' '), click(0, 0), [message(hostMessages.resume)]])
      expect(tick(60, send(goOn, back)).world.ball.at[1]).toBeGreaterThan(flying.world.ball.at[1])
  }
})

test('a player who dodges the ball loses every life, and can then play again', () => {
  const dodge = (run: Run<World>): Run<World> =>
    tick(1, send([pointAt(run.world.ball.at[0] > 0 ? -300 : 300), message('serve')], run))
  const lost = tick(
    90,
    until(({ phase }) => phase === 'lost', dodge, start(game, 1)),
  )
  expect(game.outcome!(lost.world)).toMatchObject({ value: { won: false, ranked: true } })
  expect(game.announce!(lost.world) + wordsIn(game.render(lost.world))).not.toMatch(/ranked/)
  expect(game.effects!(lost.world, send(press('Enter'), lost).world)).toEqual([restart()])
  expect(replay(game, record(lost))).toMatchObject({ right: { world: lost.world } })
})

test('a brick scores, speeds the ball up and makes one sound', () => {
  const before = send(press(' '), start(breakout({ levels: ['rrrrrrrrrrrr'] }), 1))
  const after = until(({ score }) => score > 0, tick(1), before)
  expect([after.world.score, after.world.bricks.length]).toEqual([10, 11])
  expect(after.world.speed).toBeGreaterThan(before.world.speed)
  expect(game.effects!(before.world, after.world)).toMatchObject([{ kind: 'playSound' }])
  expect(game.effects!(after.world, tick(1, after).world)).toEqual([])
})

test.each([
  [0, 340],
  [1, 460],
  [2, 640],
  [3, 2000],
])('an autopilot with only a pointer clears every level, with seed %i at speed %i', (seed, speed) => {
  const fast = breakout({ speed })
  let world = fast.init(seed)
  for (let ticks = 0; world.phase !== 'won' && world.phase !== 'lost' && ticks < 200_000; ticks++) {
    world = fast.handle(world.phase === 'serving' ? message('serve') : pointAt(autopilot(world)), world)
    world = fast.update(1 / fast.fps, world)
    if (fast.invariant!(world) !== true) break
  }
  expect(fast.invariant!(world)).toBe(true)
  expect(world).toMatchObject({ phase: 'won', level: standardLevels.length - 1, lives: 3 })
})

test("the game's own autopilot wins too, but is not ranked", () => {
  const short = breakout({ levels: ['rgb'] })
  const won = until(({ phase }) => phase === 'won', tick(60), send(message('autopilot'), start(short, 1)))
  expect(short.outcome!(won.world)).toMatchObject({ value: { won: true, ranked: false } })
  for (const said of [short.announce!(won.world), wordsIn(short.render(tick(60, won).world))])
    expect(said).toContain('Not ranked: you used the autopilot')
})

test('a ball comes back down, whatever its speed and heading', () => {
  const speeds = fc.constantFrom(100, 200, 340, 460, 1000, 5000)
  const property = fc.property(speeds, fc.integer({ min: 15, max: 165 }), fc.nat(), (speed, degrees, seed) => {
    const maze = breakout({ speed, levels: ['.....33.....\n#.########.#\n............\n.##..##..##.'] })
    const heading = unitVectorAtAngle((degrees * Math.PI) / 180)
    let world: World = { ...maze.init(seed), phase: 'flying', ball: { at: [0, 0], heading } }
    const isAloft = (): boolean => world.phase === 'flying' && world.returns === 0
    for (let flown = 0; isAloft() && flown < 50_000; flown += speed / 60) world = maze.update(1 / 60, world)
    expect(isAloft()).toBe(false)
  })
  fc.assert(property, { seed: 1, numRuns: 60 })
})

test('a ball that steel holds in a loop gets out', () => {
  const trap = breakout({ levels: ['r..\n...\n...\n.#.'] })
  const caught: World = { ...trap.init(1), phase: 'flying', ball: { at: [0, 350], heading: [0, 1] } }
  const run = start({ ...trap, init: () => caught }, 1)
  expect(tick(240, run).world.ball.at[0]).toBe(0)
  expect(until(({ ball }) => ball.at[1] < 200, tick(1), run).position).toBeLessThan(1200)
})

test.each([
  [{ lives: 0 }, 'The option lives is 0, but it should be a whole number from 1 to 9.'],
  [{ levels: [] }, 'There are 0 levels'],
  [{ levels: ['r', 'x'] }, 'Level 2: Line 1 has "x"'],
  [{ levels: 'rrr' }, 'should be a list'],
])('the options %j are refused', (options, sentence) => {
  expect(() => breakout(options as Options)).toThrow(sentence)
})

test('its own options make it again', () => {
  expect(breakout(game.options as Options).options).toEqual({
    levels: standardLevels,
    lives: 3,
    speed: 460,
    version: 1,
  })
})

test.each<Options>([{}, { levels: ['#r2#', 'b'], speed: 5000, lives: 2 }])(
  'it survives the fuzzer with %j',
  (options) => {
    expect(fuzz(breakout(options), { seed: 1, runs: 4, steps: 400 })).toEqual(O.none)
  },
)
