import * as O from 'fp-ts/lib/Option.js'
import { blank, fullScreen, inWindow, isHeld, label, message, range, seeded, watchGamepads, white } from 'sheen'
import { click, explore, fuzz, press, replay, send, start, tick } from 'sheen/timeline'
import { playTogether, togetherGame } from 'sheen/together'
import { describe, expect, it, onTestFinished } from 'vitest'
import { forgetfulFold } from '../../src/runtime/fold.js'
import { createLive } from '../../src/runtime/live.js'
import { hearMistakes } from '../../src/runtime/watched-runs.js'
import { allowedRelay } from '../../src/studio/playground/room-line.js'
import { pageEffect } from '../../src/studio/playground/sandbox/page-effects.js'
import { recordToShare } from '../../src/timeline/recording.js'
import { recordingIn } from '../../src/together/controller.js'
import { ticketKey } from '../../src/together/names.js'
import { dots, motion } from './support.js'

const begun = (rules, mode) => send(message(ticketKey), start(togetherGame(rules, { mode }), 5))
const down = (key) => press(key)[0]

describe('side by side', () => {
  it('gives each player a corner of the keyboard, as the keys that their game knows', () => {
    const run = tick(10, send([down('d'), down('l')], begun(dots(3), 'sideBySide')))
    expect(run.world.world.dots.map(({ x }) => x)).toEqual([10, 0, 10])

    const update = (_seconds, world) => ({ ...world, beeps: world.beeps + Number(isHeld('KeyW', world.dots[1].held)) })
    const handle = (...parts) => ({ ...dots(2).handle(...parts), story: 0 })
    expect(tick(10, send(down('ArrowUp'), begun(dots(2, { update, handle }), 'sideBySide'))).world.world.beeps).toBe(10)
  })

  it("gives a pointer to the view that it is in, in that view's coordinates, until it is lifted", () => {
    const finger = { ...click(200, 17)[0], pointer: 1, touch: true }
    const {
      dots: [left, right],
    } = send([finger, motion(-200, 17, 1), motion(-200, 17)], begun(dots(2), 'sideBySide')).world.world
    expect(right.held).toHaveLength(1)
    expect(Math.hypot(...right.held[0].at)).toBeLessThan(10)
    expect(right.at[0]).toBeLessThan(-400)
    expect(Math.hypot(...left.at)).toBeLessThan(10)
  })

  it('tells a full-screen game the size of each view', () => {
    const handle = (player, event, sizes) => (event.kind === 'resize' ? [...sizes, [player, ...event.size]] : sizes)
    const rules = dots(2, {
      display: fullScreen,
      init: () => [],
      handle,
      fps: 0,
      render: () => blank,
      effects: undefined,
    })
    expect(begun(rules, 'sideBySide').world.world).toEqual([
      [0, 800, 600],
      [1, 800, 600],
    ])
  })
})

it('lets a pad choose the computer, and passes on what the host said before the game began', () => {
  const game = togetherGame(dots(2, { startEffects: () => [watchGamepads()] }), { hasComputer: true })
  const push = (button) => message('sheen:gamepad', { index: 0, held: [button], pressed: [button] })
  const run = send(
    [message('sheen:touchScreen'), message(ticketKey), ...['down', 'down', 'a'].map(push)],
    start(game, 1),
  )
  expect(game.startEffects(run.world)).toContainEqual(watchGamepads())
  expect(run.world.world.news.slice(2)).toEqual(['1 sheen:left', '0 sheen:touchScreen'])
})

it('develops alone, over a network whose delay a slider sets', () => {
  function framesToArrive(run) {
    const pressed = send(down('b'), tick(200, run))
    const beepsOf = (later) =>
      later.world.screen.simulation.machines[1].session.play.timeline.forecast.at(-1).after.beeps
    return range(60).find((frames) => beepsOf(tick(frames, pressed)) === 1)
  }
  const run = begun(dots(2), 'develop')
  expect(framesToArrive(run)).toBeGreaterThanOrEqual(12)
  const slid = send([click(-200, -265)[0], motion(-999, 0), click(-999, 0)[1]], run)
  expect(slid.world.screen.simulation.conditions).toEqual({ delay: 0, jitter: 20 })
  expect(framesToArrive(slid)).toBeLessThanOrEqual(5)
})

it("keeps the room's recording, which the client's own game opens", () => {
  const run = tick(30, send(down('ArrowRight'), tick(5, begun(dots(2), 'sideBySide'))))
  const recording = recordingIn(run.game, run.world)
  expect(recording.inputs).toEqual([5, message('sheen:player', { player: 1, event: expect.anything() }), 29])
  expect(replay(run.game, recording).right.world).toEqual(run.world.screen.timeline.confirmed)
})

it("shares a client's own run with no token, and it replays without the address that named its room", () => {
  const told = (value) => message('sheen:together', { kind: 'data', value })
  const run = send(
    [
      message(ticketKey, { room: 'attic', token: 'old-secret' }),
      told({ kind: 'seats', taken: [true, true], player: 1, token: 'new-secret' }),
      told({ kind: 'welcome', room: 'attic', seed: 9, now: 90, skipped: 0, past: [], isCodeShared: false }),
      message('hi'),
    ],
    start(togetherGame(dots(2), { room: 'attic' }), 1),
  )
  const text = JSON.stringify(recordToShare(run))
  expect(text).not.toContain('secret')
  expect(replay(togetherGame(dots(2)), text).right.world.world).toMatchObject({ ticks: 90, news: run.world.world.news })
})

describe('the fuzzer', () => {
  it('holds keys in several seats at once', () => {
    const goal = (world) => world.dots.filter(({ held }) => isHeld('ArrowRight', held)).length >= 3
    const handle = (...parts) => ({ ...dots(4).handle(...parts), story: 0 })
    const game = togetherGame(dots(4, { handle }))
    const { reached } = explore(game, { seed: 1, runs: 20, goal })
    expect(goal(replay(game, reached.value).right.world)).toBe(true)
  })

  it("draws the last player's view, and has players leave", () => {
    const render = (player, world) =>
      player === 2 && world.news.includes('2 sheen:left') ? world.missing.picture : blank
    expect(O.toUndefined(fuzz(togetherGame(dots(3, { render })), { seed: 1, runs: 30 })).message).toContain('render')
  })
})

describe('playTogether', () => {
  const counter = (extras, fps = 0) =>
    playTogether(
      inWindow('Count', [99, 99]),
      white,
      fps,
      seeded((seed) => seed),
      () => blank,
      (_player, event, n) => (event.kind === 'key' ? n + 1 : n),
      (_seconds, n) => n,
      extras,
    )

  it("gives the game's own world with no page", () => {
    const controller = counter({ players: 3, seed: 40 })
    controller.send(down('a'))
    expect(controller.world()).toBe(41)
    expect(replay(controller.game, controller.recording()).right.world).toBe(41)
  })

  it.each([
    [{ players: 9 }, 'players is 9, but it should be a whole number from 2 to 8'],
    [{ room: ' ' }, 'room is " ", but it should be text of 1 to 64 characters'],
    [{ server: 'localhost:8080' }, 'the address that sheen serve prints'],
    [{ mode: 'solo' }, 'mode is "solo"'],
  ])('says what is wrong with %j', (extras, sentence) => expect(() => counter(extras)).toThrow(sentence))
})

it("lets a sandbox reach its own site's relay and nothing else", () => {
  const site = 'https://games.example/sheen/#/playground'
  expect(allowedRelay('together?id=a%20b', site)).toBe('https://games.example/sheen/together?id=a%20b')
  expect(allowedRelay('ws://localhost:81/together?want=host', 'http://127.0.0.1:80/')).toBe(
    'http://localhost:81/together?want=host',
  )
  for (const url of [
    'https://other.example/together?id=a',
    'http://localhost/together?id=a',
    'match/dice?id=a',
    '/admin/together?id=a',
    'together?id=a&b',
  ])
    expect(() => allowedRelay(url, site)).toThrow('only on the server that this page came from')
  const asked = [
    { kind: 'connect', name: 'mine', url: 'together' },
    { kind: 'load', key: 'secret' },
    { kind: 'load', key: ticketKey },
  ]
  expect(asked.map(pageEffect.is)).toEqual([false, false, true])
})

describe("a beginner's mistakes", () => {
  const { render, handle, update } = dots(2)

  it.each([
    [{ handle: (event, world) => (event.kind === 'key' ? { ...world } : world) }, '(player, event, world)'],
    [{ handle: (_event, world) => world }, '(player, event, world)'],
    [
      { handle: (event, world, player) => (event.kind === 'key' ? handle(player, event, world) : world) },
      '(player, event, world)',
    ],
    [{ handle: (world, _event, _player) => ({ beeps: world.beeps }) }, '(player, event, world)'],
    [{ render: (world) => render(0, world) }, '(player, world)'],
    [{ render: (world, player) => render(player, world) }, '(player, world)'],
    [{ handle: update, update: handle }, 'the wrong way round'],
  ])('are named before any room is entered: %#', (changes, sentence) => {
    expect(() => togetherGame(dots(2, changes))).toThrow(sentence)
  })

  it('do not include leaving out what a function has no use for', () => {
    const changes = { render: (player) => label(9, JSON.stringify({ player })), handle: (player) => ({ last: player }) }
    expect(togetherGame(dots(2, changes)).name).toBe('dots')
  })

  it.each(['sideBySide', 'develop'])("are told in the game's own terms, in %s", (mode) => {
    const told = []
    onTestFinished(hearMistakes(({ message }) => told.push(message)))
    tick(60, begun(dots(2, { update: (_seconds, world) => (world.ticks++, world) }), mode))
    expect(told).toEqual([expect.stringMatching(/^update changed world\.ticks in place.*\{ \.\.\.world, ticks: … \}/)])
  })

  it("are put down to the game's own function, whatever the client was doing", () => {
    const fold = forgetfulFold()
    const rules = dots(2, { update: (_seconds, world) => world.nothing.here })
    const live = createLive(fold.start(togetherGame(rules, { mode: 'develop' }), 1), fold)
    const news = []
    live.watch(({ sentence }) => sentence && news.push(sentence))
    live.send(message(ticketKey))
    expect(news).toEqual([expect.stringContaining('because update failed')])
  })
})
