import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import { circleSolid, label } from 'sheen'
import { explore, fuzz, press, record, replay, send, start, tick } from 'sheen/timeline'
import { describe, expect, it } from 'vitest'
import { orThrow } from '../../src/core/decode/decode.js'
import dungeon from '../bench/fuzzing/dungeon.js'
import { keyDown } from '../bench/fuzzing/planted.js'
import runner from '../bench/fuzzing/runner.js'
import snake from '../bench/fuzzing/snake.js'
import vault from '../bench/fuzzing/vault.js'
import { tally } from '../support/games.js'

const still = (changes) => tally({ handle: (_event, world) => world, ...changes })
const messageOf = (changes, runs = 4) => O.toUndefined(fuzz(still(changes), { runs }))?.message

describe('explore', { timeout: 120_000 }, () => {
  it('runs and jumps to the far end of a level, and gives a recording of the win', () => {
    const game = runner.make('none')
    const { reached, failure } = explore(game, { runs: 200, goal: (world) => Object(world).hero.pos.x > 3150 })
    expect(failure).toEqual(O.none)
    const { world } = orThrow(replay(game, O.toUndefined(reached)))
    expect(game.outcome(world)).toMatchObject({ value: { won: true } })
  })

  it('fetches a key from one wing to open a door in another, the same way each time', () => {
    const search = () => explore(dungeon.make('first door'), { runs: 300 })
    const first = search()
    expect(first.failure).toMatchObject({ value: { message: 'handle threw: no such room' } })
    expect(search()).toEqual(first)
  })

  it("fetches a card for a gate in a game on the kit, whose controls are full of fields that don't matter", () => {
    // A goal that is met would be shrunk, which takes far longer than reaching it.
    let isInside = false
    const watch = ({ thief: { at } }) => ((isInside ||= at[0] > 140 && at[0] < 320 && Math.abs(at[1] - 20) < 60), false)
    explore(vault.make('none'), { runs: 200, goal: watch })
    expect(isInside).toBe(true)
  })

  it('builds on its own progress, where a game is easily lost', () => {
    expect(fuzz(snake.make('ten long'), { runs: 300 })).toMatchObject({
      value: { message: 'The invariant is broken.' },
    })
  })

  it('learns keys, with capitals and modifiers, even where the world notes every key', () => {
    const handle = (event, world) => {
      const key = keyDown(event)
      const counts = key === 'Q' || key === 'F2' || (key === 'z' && event.modifiers.ctrl)
      return key ? { ...world, last: key, digest: world.digest + Number(counts) } : world
    }
    const { keys } = explore(still({ handle, fps: 0 }), { runs: 150 })
    expect(keys.toSorted()).toEqual(['Control+z', 'F2', 'Q'])
  })

  it('lets minutes pass, and says so', () => {
    const { longest, seconds, worlds } = explore(still({}), { runs: 60 })
    expect(longest).toBeGreaterThan(180)
    expect(seconds).toBeGreaterThan(longest)
    expect(worlds).toBeGreaterThan(100)
  })

  it('goes on from a recording, and keeps it as the start of what it finds', () => {
    const game = still({
      handle: (event, world) => (event.kind === 'message' && event.name === 'cheat' ? { ...world, digest: 1 } : world),
      invariant: ({ digest, ticks }) => digest === 0 || ticks < 50,
    })
    const cheat = { kind: 'message', name: 'cheat', value: null } as const
    const from = record(send([...press('a'), cheat], tick(5, start(game, 77))))
    expect(fuzz(game, { from, runs: 2 })).toMatchObject({
      value: { recording: { seed: 77, inputs: [...from.inputs, 45] } },
    })
    expect(() => fuzz({ ...game, name: 'other' }, { from })).toThrow('another game')
  })
})

describe('fuzz reports', { timeout: 60_000 }, () => {
  it('an endless loop, with a recording that can be opened', () => {
    const game = still({
      init: () => ({ ticks: 0, digest: 0 }),
      update(_seconds, world) {
        for (let turns = 0; world.ticks === 1;) turns = (turns + 1) % 2
        return { ...world, ticks: world.ticks + 1 }
      },
    })
    const { message, recording } = O.toUndefined(fuzz(game, { runs: 1 }))
    expect(message).toMatch(/^update never ends/)
    expect(E.isRight(replay(game, recording))).toBe(true)
  })

  it('held keys that are kept outside the world', () => {
    const held = new Set()
    const handle = (event, world) => (event.kind === 'key' && held[keyDown(event) ? 'add' : 'delete'](event.key), world)
    const update = (_seconds, world) => ({ ...world, digest: world.digest + Number(held.has('ArrowLeft')) })
    expect(messageOf({ handle, update })).toMatch(/^handle is impure: it keeps state outside the world/)
  })

  it('a picture that depends on a variable outside the world', () => {
    let clicks = 0
    const handle = (event, world) => (event.kind === 'button' && clicks++, world)
    expect(messageOf({ handle, render: () => circleSolid(clicks) })).toContain('so render gave two answers')
  })

  it('a best score that is kept outside the world', () => {
    let best = 0
    const update = (_seconds, world) => {
      if (world.ticks === 6000) best = 1
      return { ...world, ticks: world.ticks + 1 }
    }
    expect(messageOf({ update, render: () => label(9, `${best}`) }, 150)).toContain('so render gave two answers')
  })

  it.each([
    ['render is impure: it calls Date.now()', { render: () => circleSolid(Date.now() > 0 ? 1 : 2) }],
    ['describe is impure: it calls new Date()', { describe: () => `${new Date().getFullYear()}` }],
    ['effects is impure: it calls Math.random()', { effects: () => (Math.random() > 1 ? [] : []) }],
    ["world.bag.get('gold')[1] is NaN", { update: (_, world) => ({ ...world, bag: new Map([['gold', [1, NaN]]]) }) }],
    ['NaN in its text: "Mean NaN"', { render: ({ ticks }) => label(9, `Mean ${ticks > 9 ? NaN : 1}`) }],
  ])('%s', (sentence, changes) => {
    const before = [Math.random, Date, Date.now]
    expect(messageOf(changes)).toContain(sentence)
    expect([Math.random, Date, Date.now]).toEqual(before)
  })

  it('nothing for Infinity, a fixed date, a cache or a world that holds itself', () => {
    const cache = new Map()
    const ring = { next: undefined, best: Infinity }
    ring.next = ring
    const render = ({ ticks }) =>
      cache.get(ticks % 3) ?? cache.set(ticks % 3, label(9, `${new Date(0).getTime()}`)).get(ticks % 3)
    expect(messageOf({ init: () => ({ ticks: 0, ring }), render })).toBeUndefined()
  })
})
