import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import { blank, message, pictures, pipe } from 'sheen'
import { click, firstDifference, press, record, replay, seek, send, start, tick } from 'sheen/timeline'
import { describe, expect, it } from 'vitest'
import { tally } from '../support/games.js'

const game = tally({ options: { size: 3, version: 1 } })
const run = pipe(
  start(game, 9),
  tick(12_345),
  send([{ kind: 'motion', at: [1.5, -2], pointer: 0 }, ...click(3, 4), ...press(' '), message('x', { a: [null] })]),
  send([
    { kind: 'wheel', by: -1, at: [0, 0] },
    { kind: 'resize', size: [5, 6] },
  ]),
)
const text = JSON.stringify(record(run))
const refusal = (json, by = game) =>
  pipe(
    replay(by, json),
    E.swap,
    E.getOrElse(() => 'accepted'),
  )

describe('a recording', () => {
  it.each([
    ['JSON', JSON.parse(text)],
    ['text', text],
    ['text as Windows saves it', `\uFEFF${JSON.stringify(record(run), null, 2).replaceAll('\n', '\r\n')}\r\n\r\n`],
  ])('replays from %s', (_name, json) => {
    expect(replay(game, json)).toEqual(E.right(run))
  })

  it('keeps the position and the future', () => {
    expect(replay(game, record(seek(100, run)))).toMatchObject({
      right: { position: 100, length: run.length, world: { ticks: 100 } },
    })
  })

  it('takes almost no room for idle ticks', () => {
    expect(JSON.stringify(record(tick(216_000, start(game, 1)))).length).toBeLessThan(150)
  })

  it('says that it is cut, wherever the cut falls', () => {
    for (let length = 12; length < text.length; length++) expect(refusal(text.slice(0, length))).toContain('cut short')
    expect(refusal({ ...record(run), inputs: record(run).inputs.slice(0, -1) })).toContain('cut short')
  })

  it.each([
    ['another game', { ...record(run), game: 'snake' }, 'another game, "snake"'],
    ['other options', { ...record(run), options: { size: 4, version: 1 } }, 'options {"size":4'],
    ['a newer format', { format: 2 }, 'newer'],
    ['a list', [1, 2], 'not a Sheen recording'],
    ['null', null, 'not a Sheen recording'],
    ['prose', 'Dear diary', 'not a Sheen recording'],
    ['an empty file', ' \n', 'empty'],
    ['an enormous count', text.replace('12345', '1e15'), 'more than 21000000 steps'],
    ['many large counts', { ...record(run), inputs: Array(9).fill(20_000_000) }, 'more than 21000000 steps'],
    ['a negative count', { ...record(run), inputs: [-1] }, 'damaged'],
    ['NaN', { ...record(run), seed: NaN }, 'seed is NaN'],
    ['a bad event', text.replace('"left"', '"fourth"'), 'input 3: button is "fourth"'],
    ['deep nesting', text.replace('[null]', '['.repeat(5000) + ']'.repeat(5000)), 'nested at most 200 deep'],
  ])('refuses %s in a sentence', (_name, json, words) => {
    expect(refusal(json)).toContain(words)
  })

  it('says at which step the game threw', () => {
    const broken = { ...game, handle: (event, world) => (event.kind === 'key' ? world.no.such : world) }
    expect(refusal(record(run), broken)).toMatch(/^The game failed at step 12349 \(key Space down\)/)
  })
})

describe('firstDifference', () => {
  const recording = record(tick(20, start(game, 1)))

  it('goes by what is drawn, not by worlds or grouping', () => {
    const regrouped = {
      ...game,
      init: () => ({ digest: 0 }),
      update: (_s, world) => world,
      render: (world) => pictures([blank, game.render(world)]),
    }
    expect(firstDifference(game, regrouped, recording)).toEqual(O.none)
  })

  it('finds the first position that differs, or throws', () => {
    expect(
      firstDifference(game, { ...game, render: (world) => (world.ticks < 7 ? game.render(world) : blank) }, recording),
    ).toEqual(O.some({ position: 7 }))
    expect(
      firstDifference(
        game,
        { ...game, update: (s, world) => (world.ticks < 3 ? game.update(s, world) : world.no.such) },
        recording,
      ),
    ).toEqual(O.some({ position: 4 }))
  })
})
