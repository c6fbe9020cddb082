import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import { circleSolid, makeGrid, pictures, setCell, translate } from 'sheen'
import { start, tick } from 'sheen/timeline'
import { expect, it } from 'vitest'
import { placedShapes } from '../../src/render/inspect/placed.js'
import { changesBetween } from '../../src/timeline/inspect/changes.js'
import { lastChangeOf } from '../../src/timeline/inspect/last-change.js'
import { summaryOf } from '../../src/timeline/inspect/summary.js'
import { tally } from '../support/games.js'

it('summarises values readably and briefly', () => {
  expect(
    [O.some(1), O.none, E.left('no'), new Map([['a', 1n]]), new Set([1, 2]), makeGrid(3, 2, () => 0)].map((value) =>
      summaryOf(value),
    ),
  ).toEqual(['some(1)', 'none', 'left("no")', 'Map(1) { "a" => 1n }', 'Set(2) { 1, 2 }', 'Grid 3×2'])
  const loop = { items: Array(1e6).fill(0) }
  Object.assign(loop, { loop })
  expect(summaryOf(loop).length).toBeLessThan(200)
})

it('finds the one changed cell among a million, and what was added and removed', () => {
  const grid = makeGrid(1000, 1000, () => 0)
  expect(
    changesBetween({ grid, gone: 1, same: [1] }, { grid: setCell([999, 998], 5, grid), same: [1], added: 2 }),
  ).toEqual({
    isComplete: true,
    changes: [
      { path: '.grid[999, 998]', before: 0, after: 5 },
      { path: '.added', before: undefined, after: 2 },
      { path: '.gone', before: 1, after: undefined },
    ],
  })
  expect(
    changesBetween(
      grid,
      makeGrid(1000, 1000, () => 1),
      3,
    ),
  ).toMatchObject({ isComplete: false, changes: { length: 3 } })
})

it('finds the step that last changed a shape, even one that came back to an old look', () => {
  const render = ({ ticks }) =>
    pictures([circleSolid(1), translate(ticks >= 10 && ticks < 130 ? 5 : 0, 9, circleSolid(2))])
  const run = tick(300, start(tally({ render }), 1))
  const search = (shape) => {
    const steps = lastChangeOf(shape, run)
    for (;;) {
      const { done, value } = steps.next()
      if (done) return value
    }
  }
  expect(placedShapes(render(run.world)).map(search)).toEqual([0, 130])
})
