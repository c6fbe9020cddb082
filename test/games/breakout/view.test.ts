import * as O from 'fp-ts/lib/Option.js'
import { hostMessages, message } from 'sheen'
import { breakout, type Options, type World } from 'sheen/breakout'
import { press, send, start, tick } from 'sheen/timeline'
import { expect, test } from 'vitest'
import { placedShapes } from '../../../src/render/inspect/placed.js'
import { shapeAt } from '../../support/shape-at.js'
import { writingIn } from '../support.js'

const game = breakout()

function brickColors(options: Options): number {
  const { init, render } = breakout(options)
  const world = init(1)
  const lips = world.bricks.map(({ at: [x, y] }) => O.toUndefined(shapeAt([x, y - 13], render(world)))!.color)
  return new Set(lips.map((paint) => JSON.stringify(paint))).size
}

test("the original's wall has a colour for each brick, and a written level has the colours that it asks for", () => {
  expect(brickColors({})).toBe(10)
  expect(brickColors({ levels: ['name: The first wall\nbbbbbbbbbbbb'] })).toBe(1)
})

test("a pause is told clear of the middle, where a host's button is 48 of a phone's 230 pixels tall", () => {
  const writing = writingIn(game.render(send(press('p'), start(game, 1)).world))
  const reach = (24 / 230) * 1040
  expect(writing.map(({ text }) => text)).toContain('Paused')
  expect(writing.filter(({ bounds }) => bounds.top > -reach && bounds.bottom < reach)).toEqual([])
})

test('with reduced motion there is no trail and no burst', () => {
  let run = send(press(' '), start(game, 1))
  while (run.world.score === 0 && run.position < 2000) run = tick(1, run)
  const shapes = (world: World): number => placedShapes(game.render(world)).length
  const still = shapes({ ...run.world, trail: [], debris: [] })
  const calm = send(message(hostMessages.preferences, { dark: false, reducedMotion: true }), run)
  expect(shapes(run.world)).toBeGreaterThan(still)
  expect(shapes(calm.world)).toBe(still)
})

test('a frame of a rally makes no new shapes but the trail', () => {
  const flying = tick(20, send(press(' '), start(game, 1)))
  const known = new Set(placedShapes(game.render(flying.world)).map(({ shape }) => shape))
  const fresh = placedShapes(game.render(tick(1, flying).world)).filter(({ shape }) => !known.has(shape))
  expect(fresh.map(({ shape }) => shape.kind)).toEqual(flying.world.trail.map(() => 'line'))
})
