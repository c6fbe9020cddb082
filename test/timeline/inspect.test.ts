import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import { circleSolid, makeGrid, message, pictures, setCell, translate, watchPreferences } from 'sheen'
import { record, seek, send, start, tick } from 'sheen/timeline'
import { expect, it } from 'vitest'
import { placedShapes } from '../../src/render/inspect/placed.js'
import { pictureFor } from '../../src/timeline/inspect/appearance.js'
import { compareBranches } from '../../src/timeline/inspect/branches.js'
import { changesBetween } from '../../src/timeline/inspect/changes.js'
import { lastChangeOf } from '../../src/timeline/inspect/last-change.js'
import { summaryOf } from '../../src/timeline/inspect/summary.js'
import { goTo, playing, playOn, show } from '../../src/timeline/time-travel.js'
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

it('compares the branch being played with another run, whichever is in view', () => {
  const branched = playOn(goTo(2)(playing(tick(10, start(tally(), 1)))))
  const time = playing(tick(3, branched.run), branched.branch)
  function steps(shown) {
    const { inView, own, rival } = compareBranches(shown)
    return [inView, `${own.position} of ${own.length}`, `${rival.position} of ${rival.length}`]
  }
  const onOther = show(time.branch.other)(time)
  expect(steps(time)).toEqual(['own', '5 of 5', '10 of 10'])
  expect(steps(onOther)).toEqual(['other', '5 of 5', '10 of 10'])
  expect(steps(goTo(3)(onOther))).toEqual(['other', '3 of 5', '3 of 10'])
  expect(steps(playOn(onOther))).toEqual(['own', '10 of 10', '5 of 5'])
  expect(steps(show(tick(7, start(tally(), 2)))(time))).toEqual(['neither', '5 of 5', '7 of 7'])
})

it("draws any step in the viewer's preferences, if the game follows them", () => {
  const light = { dark: false, reducedMotion: false }
  const dark = { dark: true, reducedMotion: false }
  const parts = { init: () => 0, render: circleSolid, handle: ({ value }) => (value.dark ? 2 : 1) }
  const follower = start(tally({ ...parts, startEffects: () => [watchPreferences()] }), 1)
  const run = send(message('sheen:preferences', light), follower)
  const before = record(run)
  expect([pictureFor(dark, run), pictureFor(dark, seek(0, run)), pictureFor(light, run)]).toEqual(
    [2, 2, 1].map((radius) => circleSolid(radius)),
  )
  expect([run.world, record(run)]).toEqual([1, before])
  expect(pictureFor(dark, follower)).toEqual(circleSolid(2))
  expect(pictureFor(dark, start(tally(parts), 1))).toEqual(circleSolid(0))
})
