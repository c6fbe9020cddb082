import fc from 'fast-check'
import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import { message, range, toSvg, white, type Effect, type Game, type GameEvent, type Json } from 'sheen'
import { dice, type World } from 'sheen/dice'
import type { MatchOptions } from 'sheen/match'
import { noughts } from 'sheen/noughts'
import { click, fuzz, press, record, replay, seek, send, start, tick, type Run } from 'sheen/timeline'
import { describe, expect, onTestFinished, test } from 'vitest'
import { WebSocket } from 'ws'
import { orThrow } from '../../../src/core/decode/decode.js'
import { recordToShare } from '../../../src/timeline/recording.js'
import { networkPerformers } from '../../../src/runtime/network.js'
import { expectSoon, expectEmpty, startServer, type TestServer } from '../support.js'

/** A dice client with the real network host, and a tab's storage, but no page. */
class Tab {
  run: Run<World>
  readonly game: Game<World>
  socket?: WebSocket
  readonly closing = new AbortController()
  readonly network = networkPerformers(
    { openSocket: (url) => (this.socket = new WebSocket(url)) },
    (name, value) => this.send(message(name, value)),
    this.closing.signal,
  )

  constructor(
    { port }: Pick<TestServer, 'port'>,
    options: MatchOptions = {},
    readonly storage = new Map<string, Json>(),
  ) {
    this.game = dice({ server: `http://127.0.0.1:${port}/match`, link: 'link:', ...options })
    this.run = start(this.game, 1)
    onTestFinished(() => this.closing.abort())
    for (const effect of this.game.startEffects!(this.run.world)) this.perform(effect)
  }

  readonly text = (): string => this.game.describe!(this.run.world)

  send(events: GameEvent | readonly GameEvent[]): this {
    for (const event of [events].flat()) this.advance(send(event, this.run))
    return this
  }

  wait(seconds: number): this {
    for (const _ of range(seconds * 60)) this.advance(tick(1, this.run))
    return this
  }

  private advance(next: Run<World>): void {
    const effects = this.game.effects!(this.run.world, next.world)
    this.run = next
    for (const effect of effects) this.perform(effect)
  }

  private perform(effect: Effect): void {
    if (effect.kind === 'store') this.storage.set(effect.key, effect.value)
    if (effect.kind === 'load') this.send(message(effect.key, this.storage.get(effect.key) ?? null))
    this.network[effect.kind]?.(effect)
  }
}

async function meet(server: TestServer): Promise<[Tab, Tab]> {
  const ann = new Tab(server).send([message('nickname', 'Ann'), message('host')])
  await expectSoon(ann.text).toContain('link:')
  const invitation = /link:(\S+)/.exec(ann.text())![1]
  const bob = new Tab(server, { invitation }).send([message('nickname', 'Bob'), ...press('Enter')])
  for (const tab of [ann, bob]) await expectSoon(tab.text).toContain('Ann 0, Bob 0.')
  return [ann, bob]
}

const playOut = (tabs: readonly Tab[]): Promise<void> =>
  expectSoon(() => tabs.map((tab) => /win/.test(tab.send(message('throw')).text()))).toEqual([true, true])

describe('online', () => {
  test('two friends play and agree on a rematch, and the run replays with no network', async () => {
    const [ann, bob] = await meet(await startServer())
    await playOut([ann, bob])
    expect([ann, bob].filter((tab) => tab.text().includes('You win!'))).toHaveLength(1)
    expect(ann.run.world.recording).toMatchObject({ game: 'dice', players: ['Ann', 'Bob'] })
    const watching = tick(6000, send(message('watch', ann.run.world.recording as Json), start(ann.game, 1)))
    expect(watching.world.stage?.shown.view).toEqual(ann.wait(6).run.world.stage?.shown.view)
    ann.send(press('Enter'))
    await expectSoon(bob.text).toContain('Ann would like a rematch.')
    bob.wait(6).send(press('Enter'))
    await expectSoon(ann.text).toContain('Ann 0, Bob 0.')
    const replayed = replay(ann.game, JSON.parse(JSON.stringify(record(ann.run))))
    expect(E.isRight(replayed) && replayed.right.world).toEqual(ann.run.world)
  })

  test('a dropped connection and a reload both get the same seat back', async () => {
    const server = await startServer()
    const [ann, bob] = await meet(server)
    ann.socket!.terminate()
    await expectSoon(() => server.log.join()).toContain('resumed')
    bob.closing.abort()
    await expectSoon(ann.text).toContain('Bob has dropped out')
    const reloaded = new Tab(server, bob.game.options as MatchOptions, bob.storage)
    await playOut([ann, reloaded])
    expect(reloaded.run.world.stage?.shown.seat).toBe(1)
  })

  test('leaving gives the opponent the win, and forgets the seat', async () => {
    const server = await startServer()
    const [ann, bob] = await meet(server)
    ann.send(message('leave'))
    await expectSoon(bob.text).toContain('Ann left. You win!\nButtons: Find another opponent')
    expect(ann.storage.get('tab:seat')).toBeNull()
    bob.send(message('leave'))
    await expectEmpty(server)
  })

  test('a shared recording seats nobody, and draws the same pictures', async () => {
    const server = await startServer()
    const [ann, bob] = await meet(server)
    const reloaded = new Tab(server, bob.game.options as MatchOptions, bob.storage)
    await expectSoon(reloaded.text).toContain('Ann 0, Bob 0.')
    for (const { run, game, storage } of [ann, reloaded]) {
      const { token } = storage.get('tab:seat') as { token: string }
      expect(JSON.stringify(record(run))).toContain(token)
      const shared = JSON.stringify(recordToShare(run))
      expect(shared).not.toContain(token)
      const replayed = orThrow(replay(game, shared))
      for (const position of range(run.length + 1))
        expect(game.render(seek(position, replayed).world)).toEqual(game.render(seek(position, run).world))
    }
  })

  test('a shared recording does not pass on an invitation that is still open', async () => {
    const server = await startServer()
    const ann = new Tab(server).send(message('host'))
    await expectSoon(ann.text).toContain('link:')
    const invitation = /link:(\S+)/.exec(ann.text())![1]
    for (const { run } of [ann, new Tab(server, { invitation })]) {
      const shared = recordToShare(run)
      expect(JSON.stringify(shared)).not.toContain(invitation)
      const { game, world } = orThrow(replay(dice(shared.options as MatchOptions), shared))
      expect(game.describe(world)).toBe(game.describe(run.world).replace(invitation, 'hidden-1'))
    }
  })

  test('players are told of a shutdown, a missing server and a dead invitation', async () => {
    const server = await startServer()
    const [ann] = await meet(server)
    await expectSoon(new Tab(server, { invitation: 'm-0' }).send(press('Enter')).text).toContain('That match is over')
    await server.close()
    await expectSoon(ann.text).toContain('The server is shutting down')
    await expectSoon(new Tab(server).text).toMatch(/no match server[^]*Buttons: Play the computer, Two on one screen/)
  })
})

describe('with no server', () => {
  test('the computer plays dice to the end, and then the world stands still', () => {
    const game = dice()
    let run = send(message('computer'), start(game, 5))
    for (let turn = 0; turn < 200 && !/win/.test(game.describe!(run.world)); turn++)
      run = tick(100, send(click(0, 0), run))
    expect(game.describe!(run.world)).toMatch(/ 5[,.][^]*(You win!|Computer wins\.)/)
    run = tick(200, run)
    expect(tick(1, run).world).toBe(run.world)
  })

  test('noughts is played by digits, clicks and arrows alike', () => {
    const game = noughts()
    const events = [
      message('friend'),
      press('5'),
      press('5'),
      click(-108, 120),
      ...['ArrowDown', 'ArrowRight', 'Enter'].map((key) => press(key)),
    ]
    const run = send(events.flat(), start(game, 1))
    expect(game.describe!(run.world)).toMatch(/\n(X 2 O\n4 O 6|O 2 X\n4 X 6)\n7 8 9\n/)
    expect(game.announce!(run.world)).toMatch(/^Player \d marked square 3\. Player \d’s turn\.$/)
  })

  test('a nickname is typed, and stays text', () => {
    const game = dice()
    const keys = ['ArrowUp', 'Enter', '<', 'Shift', 'b', 'x', 'Backspace', '>', 'Enter']
    const { world } = send(
      keys.flatMap((key) => press(key)),
      start(game, 1),
    )
    expect(world.nick).toBe('<b>')
    expect(toSvg(game.render(world), { size: [520, 600], background: white })).not.toContain('<b>')
  })
})

test.each<Game<unknown>>([dice(), noughts()])('$name survives the fuzzer', (game) => {
  expect(fuzz(game, { seed: 7, runs: 6, steps: 200 })).toEqual(O.none)
})

test('nothing that a server sends can break a client', () => {
  const game = dice()
  const view = { points: [0, 0], first: 0, thrown: null, lastRound: null }
  const table = {
    seat: 0,
    players: ['a', 'b'],
    presence: ['here', 'here'],
    wins: [0, 0],
    moves: 0,
    turn: 0,
    ending: null,
    view,
  }
  const odd = fc.oneof(fc.jsonValue(), fc.nat(7), fc.constant(null))
  const value = fc.oneof(
    fc.jsonValue(),
    fc
      .tuple(fc.constantFrom(...Object.keys(table)), odd)
      .map(([key, data]) => ({ kind: 'table', table: { ...table, [key]: data } })),
    fc
      .tuple(fc.constantFrom(...Object.keys(view)), odd)
      .map(([key, data]) => ({ kind: 'table', table: { ...table, moves: 1, view: { ...view, [key]: data } } })),
  )
  const property = fc.property(fc.array(value, { maxLength: 5 }), (values) => {
    let run = start(game, 1)
    for (const one of values) {
      run = tick(50, send([message('queue'), message('server', { kind: 'data', value: one as Json })], run))
      game.render(run.world)
      expect(game.announce!(run.world)).not.toMatch(/undefined|\p{Cc}/u)
      expect(game.invariant!(run.world)).toBe(true)
    }
  })
  fc.assert(property, { seed: 7, numRuns: 200 })
})

test('a host that refuses the network sends the player back to the menu with its reason', () => {
  const failure = message('sheen:failed', { effect: 'connect', name: 'server', reason: 'Not from a branch.' })
  expect(send([message('queue'), failure], start(dice(), 1)).world).toMatchObject({
    play: null,
    notice: 'Not from a branch.',
  })
})

test('options are checked and filled in', () => {
  expect(dice().options).toEqual({ version: 1, edition: 2, server: 'match/', link: '?match=', invitation: null })
  expect(() => dice({ edition: 3 } as MatchOptions)).toThrow('update Sheen')
  expect(() => dice({ version: 2 })).toThrow('version 2')
  expect(() => dice({ invitation: '../x' })).toThrow('The invitation is damaged')
})
