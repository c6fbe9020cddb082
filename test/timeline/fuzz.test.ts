import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import { circleSolid, isHeld, nothingHeld, pictures, pointInBox, rectangleSolid, trackHeld, translate } from 'sheen'
import { fuzz, replay } from 'sheen/timeline'
import { describe, expect, it } from 'vitest'
import { describeInput } from '../../src/timeline/describe-input.js'
import { scriptOf } from '../../src/timeline/recording.js'
import { tally } from '../support/games.js'

const isDown = (event, key) => event.kind === 'key' && event.state === 'down' && event.key === key

function found(changes) {
  const failure = O.toUndefined(
    fuzz(tally({ handle: (_event, world) => world, ...changes }), { seed: 1, runs: 20, steps: 200 }),
  )
  return (
    failure && {
      message: failure.message,
      inputs: [...scriptOf(failure.recording)].map(describeInput),
      recording: failure.recording,
    }
  )
}

describe('fuzz', () => {
  it('finds nothing in a sound game, and pairs every up with its down', () => {
    const handle = (event, world) => {
      const held = trackHeld(event, world.held)
      const isOdd = 'state' in event && held.length !== world.held.length + (event.state === 'down' ? 1 : -1)
      return { ...world, held, isOdd }
    }
    expect(
      found({ init: () => ({ held: nothingHeld, digest: 0, ticks: 0 }), handle, invariant: (world) => !world.isOdd }),
    ).toBeUndefined()
  })

  it('clicks on a tiny thing that is drawn, and shrinks to that one press', () => {
    const handle = (event, world) =>
      event.kind === 'button' && pointInBox(event.at, [70, 70], [72, 72]) ? world.no.such : world
    const failure = found({
      render: () => pictures([circleSolid(20), translate(71, 71, rectangleSolid(2, 2))]),
      handle,
    })
    expect(failure.message).toMatch(/^handle threw/)
    expect(failure.inputs).toHaveLength(1)
    expect(E.isLeft(replay(tally({ handle }), failure.recording))).toBe(true)
  })

  it('finds a broken invariant that takes three presses', () => {
    const failure = found({
      handle: (event, world) => (isDown(event, 'ArrowUp') ? { ...world, digest: world.digest + 1 } : world),
      invariant: (world) => world.digest < 3 || 'too high',
    })
    expect(failure.message).toBe('The invariant is broken: too high')
    expect(failure.inputs).toEqual(['down', 'up', 'down', 'up', 'down'].map((state) => `key ArrowUp ${state}`))
  })

  it('holds keys while time passes, and shrinks the wait', () => {
    const failure = found({
      init: () => ({ held: nothingHeld, digest: 0 }),
      handle: (event, world) => ({ ...world, held: trackHeld(event, world.held) }),
      update: (_seconds, world) => (isHeld('ArrowLeft', world.held) ? { ...world, digest: world.digest + 1 } : world),
      render: (world) => circleSolid(world.digest === 40 ? NaN : 5),
    })
    expect(failure.message).toContain('NaN')
    expect(failure.inputs).toEqual(['key ArrowLeft down', '40 ticks'])
  })

  it.each([
    ['an array', (world) => world.list.push(1)],
    ['a map', (world) => world.map.set('a', 2)],
    ['a typed array', (world) => (world.bytes[1] = 1)],
    ['a new field', (world) => (world.extra = true)],
  ])('finds the mutation of %s, and leaves the first world as it was', (_name, mutate) => {
    const fresh = () => ({ digest: 0, list: [], map: new Map([['a', 1]]), bytes: new Uint8Array(2) })
    const first = fresh()
    const handle = (event, world) => (isDown(event, ' ') && mutate(world), world)
    expect(found({ init: () => first, handle, update: (_seconds, world) => world })).toMatchObject({
      message: expect.stringMatching(/^handle mutated/),
      inputs: ['key Space down'],
    })
    expect(first).toEqual(fresh())
  })

  it('finds an impure step', () => {
    let outside = 0
    expect(found({ update: (_seconds, world) => ({ ...world, digest: outside++ }) })).toMatchObject({
      message: expect.stringMatching(/^update is impure/),
      inputs: ['tick'],
    })
  })

  it('gives the same failure for the same seed', () => {
    const changes = { handle: (event, world) => (event.kind === 'wheel' ? undefined : world) }
    expect(found(changes).message).toContain('handle returned nothing for a wheel event')
    expect(found(changes)).toEqual(found(changes))
  })
})
