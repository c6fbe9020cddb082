import { describe, expect, it } from 'vitest'
import * as s from 'sheen'
import { press, record, seek, send, start, tick } from 'sheen/timeline'
import { placedShapes } from '../../src/render/inspect/placed.js'
import { createForecaster } from '../../src/timeline/future/forecast.js'

const gameOf = (world, render, update, handle = (_event, same) => same) =>
  s.play(s.inWindow('', [400, 300]), s.white, 60, world, render, handle, update).game

const trails = (run) => createForecaster(() => 0)(run, 1, s.defaultPreferences).picture

/** Where the copies in a colour are, from left to right. */
const copies = (picture, color) =>
  placedShapes(picture)
    .filter((placed) => ['r', 'g', 'b'].every((part) => placed.color[part] === color[part]))
    .map(({ matrix }) => [Math.round(matrix.e), Math.round(matrix.f)])
    .sort(([one], [other]) => one - other)

const hero = s.color(s.red, s.circleSolid(10))
const post = s.color(s.blue, s.rectangleSolid(20, 60))
const walk = (seconds, x) => x + 120 * seconds

it('copies what moves, as far as it will get, and nothing that stands still', () => {
  const game = gameOf(0, (x) => s.pictures([s.translate(-90, 0, post), s.translate(x, 0, hero)]), walk)
  const picture = trails(start(game, 1))
  expect(copies(picture, s.red).length).toBeGreaterThan(5)
  expect(copies(picture, s.red).at(-1)).toEqual([120, 0])
  expect(copies(picture, s.blue)).toEqual([])
})

it('follows the recorded inputs, and leaves the run as it was', () => {
  const game = gameOf(
    { x: -100, y: 0, isRising: false },
    ({ x, y }) => s.translate(x, y, hero),
    (seconds, { x, y, isRising }) => ({ x: walk(seconds, x), y: y + (isRising ? 120 * seconds : 0), isRising }),
    (event, world) => (event.kind === 'key' ? { ...world, isRising: true } : world),
  )
  const run = seek(0, send(press('a'), tick(30, start(game, 1))))
  const before = record(run)
  expect(copies(trails(run), s.red).at(-1)).toEqual([20, 60])
  expect(record(run)).toEqual(before)
})

describe('holds the camera still', () => {
  const posts = Array.from({ length: 20 }, (_, n) => 70 * n - 400)
  it.each([
    [
      'that moves the whole level',
      (x) =>
        s.translate(-x, 0, s.pictures([...posts.map((at) => s.translate(at, -90, post)), s.translate(x, 0, hero)])),
    ],
    [
      'that moves the level behind a fixed hero',
      (x) => s.pictures([s.translate(-x, 0, s.pictures(posts.map((at) => s.translate(at, -90, post)))), hero]),
    ],
    [
      'under a panel that shifts once',
      (x) =>
        s.pictures([
          s.translate(-x, 0, s.pictures([...posts.map((at) => s.translate(at, -90, post)), s.translate(x, 0, hero)])),
          s.translate(x > 60 ? -5 : 0, 130, post),
        ]),
    ],
    ['that is taken from each place', (x) => s.pictures([...posts.map((at) => s.translate(at - x, -90, post)), hero])],
  ])('%s', (_, render) => {
    const picture = trails(start(gameOf(0, render, walk), 1))
    expect(copies(picture, s.red).at(-1)).toEqual([120, 0])
    expect(copies(picture, s.blue)).toEqual([])
  })
})

it('is blank when nothing moves, though a bar shrinks and a label counts', () => {
  const render = (x) =>
    s.pictures([s.translate(-x / 2, 100, s.rectangleSolid(200 - x, 10)), s.label(20, `${Math.floor(x)}`)])
  expect(trails(start(gameOf(0, render, walk), 1))).toBe(s.blank)
})

it('ends where the game would throw', () => {
  const render = (x) => s.translate(x, 0, hero)
  const failing = gameOf(0, render, (seconds, x) => (x > 61 ? s.todo('more') : walk(seconds, x)))
  expect(copies(trails(start(failing, 1)), s.red).at(-1)).toEqual([60, 0])
})

it('grows in turns to the same trails on a slow machine', () => {
  const run = start(
    gameOf(0, (x) => s.translate(x, 0, hero), walk),
    1,
  )
  let now = 0
  const forecast = createForecaster(() => (now += 30))
  const turns = Array.from({ length: 8 }, () => forecast(run, 1, s.defaultPreferences))
  expect(turns[0].isComplete).toBe(false)
  expect(copies(turns[0].picture, s.red).at(-1)).toEqual([24, 0])
  expect(turns.at(-1)).toEqual({ picture: trails(run), isComplete: true })
})

it('keeps the present from a game that changes its world in place', () => {
  const update = (seconds, world) => Object.assign(world, { x: walk(seconds, world.x) })
  const run = start(
    gameOf({ x: 0 }, ({ x }) => s.translate(x, 0, hero), update),
    1,
  )
  expect(copies(trails(run), s.red).at(-1)).toEqual([120, 0])
  expect(run.world).toEqual({ x: 0 })
})
