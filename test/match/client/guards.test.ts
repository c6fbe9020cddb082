import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import { blank, message, type Game, type GameEvent, type Json } from 'sheen'
import { dice } from 'sheen/dice'
import { matchGame, type MatchDesign } from 'sheen/match'
import { noughts } from 'sheen/noughts'
import { click, press, replay, send, start, tick, type Run } from 'sheen/timeline'
import { describe, expect, test } from 'vitest'
import { orThrow } from '../../../src/core/decode/decode.js'

/** A game whose one button changes with every move. */
const ladder: MatchDesign<number, string, number> = {
  rules: {
    name: 'ladder',
    version: 3,
    moveCodec: t.string,
    viewCodec: t.number,
    start: () => 0,
    turn: () => 0,
    apply: (_move, rung) => E.right(rung + 1),
    view: (_seat, rung) => rung,
    result: (rung) => (rung < 3 ? O.none : O.some({ winner: 0 })),
  },
  title: 'Ladder',
  tagline: '',
  board: () => blank,
  choices: (rung) => [{ move: `up${rung}`, at: [0, 0], size: [480, 320], label: `Climb from ${rung}` }],
  computer: (_view, rng) => ['up', rng],
  describe: ({ view }) => `Rung ${view}.`,
}

const text = ({ game, world }: Run<unknown>): string => game.describe(world)
const toolbar = ({ game, world }: Run<unknown>): string[] =>
  game.commands(world).map(({ label, disabled }) => (disabled ? `(${label})` : label))
const settled = <W>(run: Run<W>): Run<W> => tick(40, run)
const twice = <W>(events: readonly GameEvent[], run: Run<W>): Run<W> => send(events, tick(15, send(events, run)))
const news = (value: Json) => message('server', { kind: 'data', value })

const view = { points: [0, 0], first: 0, thrown: null, lastRound: null }
const seated = news({ kind: 'seated', match: 'm-1', token: 'secret', private: false })
const table = (change = {}) =>
  news({
    kind: 'table',
    table: {
      seat: 0,
      players: ['A', 'B'],
      presence: ['here', 'here'],
      wins: [0, 0],
      moves: 0,
      turn: 0,
      ending: null,
      view,
      ...change,
    },
  })
const over = { turn: null, ending: { winner: 0, by: 'play' } }
const waiting = settled(send([message('queue'), seated], start(dice(), 1)))
const online = settled(send(table(), waiting))
const mainButton = click(70, -250)
const leaveButton = click(-176, -250)

describe('a button never turns into another under the hand', () => {
  test('the toolbar keeps Throw and Rematch in their places, switched off', () => {
    expect(toolbar(send(table(), waiting))).toEqual(['(Throw)', '(Leave)'])
    expect(toolbar(online)).toEqual(['Throw', 'Leave'])
    expect(toolbar(send(message('throw'), online))).toEqual(['(Throw)', 'Leave'])
    const ended = settled(send(table(over), online))
    expect(toolbar(ended)).toEqual(['Rematch', 'Leave'])
    expect(toolbar(send(table({ ...over, presence: ['ready', 'here'] }), ended))).toEqual(['(Rematch)', 'Leave'])
  })

  test.each([
    ['a click', mainButton],
    ['Enter', press('Enter')],
  ])('%s meant for Rematch does not join the queue when the opponent goes', (_, events) => {
    const gone = send(table({ ...over, presence: ['here', 'gone'] }), settled(send(table(over), online)))
    expect(send(events, gone).world.stage).not.toBeNull()
    expect(send(events, settled(gone)).world.stage).toBeNull()
  })

  test('a press that began on Cancel does not end on Throw', () => {
    const [down, up] = click(0, -250)
    expect(send(up, settled(send([down, table()], waiting))).world.play).toMatchObject({ isSending: false })
  })

  test('the arrow keys choose a button that Enter presses at once', () => {
    expect(text(send([press('ArrowLeft'), press('Enter')].flat(), online))).toContain('Leave this match?')
  })

  const places = [
    [0, -52],
    [0, -118],
    [-103, -184],
    [103, -184],
    [0, -250],
    [70, -250],
    [-176, -250],
    [108, -46],
    [-108, -46],
  ]
  const presses = fc.constantFrom(...places.map(([x, y]) => click(x, y)), press('Enter'))

  test.each<Game<unknown>>([dice(), noughts(), matchGame(ladder)])(
    'in $name, a double press reaches no further screen',
    (game) => {
      const screenOf = ({ world }) => [
        world.play?.kind,
        world.guards.isAsking,
        world.server,
        world.stage?.shown.moves === 0,
      ]
      const holds = fc.property(fc.boolean(), fc.array(presses, { maxLength: 12 }), (hasServer, script) => {
        let run = settled(send(hasServer ? [] : message('server', { kind: 'closed' }), start(game, 1)))
        for (const events of script) {
          const once = tick(15, send(events, run))
          run = send(events, once)
          expect(screenOf(run)).toEqual(screenOf(once))
          run = tick(100, run)
        }
      })
      fc.assert(holds, { seed: 1, numRuns: 40 })
    },
  )

  test.each([
    ['a click on the button', mainButton],
    ['a click on the board', click(0, 0)],
    ['Enter', press('Enter')],
  ])("in a user's own design, %s done twice makes one move", (_, events) => {
    let run = settled(send(message('friend'), start(matchGame(ladder), 1)))
    for (const rung of [1, 2, 3]) {
      run = settled(twice(events, run))
      expect(text(run)).toContain(`Rung ${rung}.`)
    }
  })
})

describe('leaving', () => {
  const asked = settled(twice(leaveButton, online))

  test('a live match asks first', () => {
    expect(text(asked)).toContain(
      'Leave this match? Your opponent will win it.\nButtons: Keep playing, Leave the match.',
    )
    for (const events of [press('Enter'), press('Escape'), click(-108, -46)])
      expect(text(send(events, asked))).toBe(text(online))
    expect(send(click(108, -46), asked).world.outbox[0]).toMatchObject({ value: { kind: 'leave' } })
  })

  test('a finished match does not, and the question does not outlive its match', () => {
    expect(send(leaveButton, settled(send(table(over), online))).world.play).toBeNull()
    expect(text(send([table(over), table()], asked))).toBe(text(online))
  })
})

describe('a late answer to load', () => {
  const first = start(dice(), 1)
  const stored = message('nickname', 'Ann')
  const ticket = message('tab:seat', { match: 'm-1', token: 'secret', invitation: null })
  const typing = [...click(0, 22), ...press('B')]

  test('gives the nickname, without storing it over a newer one', () => {
    expect(send(stored, first).world).toMatchObject({ nick: 'Ann', outbox: [] })
  })

  test('spares a nickname that has been chosen, or is being typed', () => {
    expect(send([message('rename', 'B'), stored], first).world.nick).toBe('B')
    expect(send([...typing, ...press('Enter'), stored], first).world.nick).toBe('B')
    expect(send([...typing, stored, ...press('o'), ...press('Enter')], first).world.nick).toBe('Bo')
  })

  test('does not rename a player whom the server already knows', () => {
    const queued = send([message('queue'), stored], first)
    expect([queued.world.nick, send(message('leave'), queued).world.nick]).toEqual([first.world.nick, 'Ann'])
  })

  test('does not bring back a seat that the player has since replaced, and tells of one that they have not', () => {
    expect(send([message('queue'), message('leave'), ticket], first).world.play).toBeNull()
    expect(text(send([message('computer'), ticket], first))).toContain('New game takes you back')
  })
})

test.each([
  ['dice', dice],
  ['noughts', noughts],
])("a recording of %s from the client's first edition replays to the same world", (name, make) => {
  const sample = new URL(`../../fixtures/formats/matches/${name}-edition-1.json`, import.meta.url)
  const { recording, world } = JSON.parse(readFileSync(sample, 'utf8'))
  for (const game of [make(), make(recording.options)])
    expect(orThrow(replay<unknown>(game, recording)).world).toEqual(world)
})
