import * as O from 'fp-ts/lib/Option.js'
import { message, playSound, range, restart, store } from 'sheen'
import { click, press, replay } from 'sheen/timeline'
import { describe, expect, it } from 'vitest'
import { newSession } from '../../src/together/rollback/session.js'
import { recordingOf, worldInView } from '../../src/together/rollback/timeline.js'
import { connected, dropped, onMachine } from '../../src/together/simulation.js'
import { beep, diceFrom, dots, motion, simulatedRoom } from './support.js'

const [rightDown, rightUp] = press('ArrowRight')

/** Lets the network fall quiet, so that every machine has had the same last beat. */
function settle(room) {
  room.wait(60)
  room.now = { ...room.now, conditions: { delay: 0, jitter: 0 } }
  room.wait(90)
}

describe.each([
  [2, 60, 200, 60],
  [3, 0, 400, 150],
  [4, 7, 1400, 200],
  [5, 144, 100, 30],
  [8, 30, 250, 100],
])('%i players at %i fps, with %i ms of delay and %i of jitter', (players, fps, delay, jitter) => {
  it('agree through drops, reloads and stalls', () => {
    const seed = players
    const room = simulatedRoom(dots(players, { fps }), { delay, jitter, seed, spectators: 1 })
    const roll = diceFrom(seed)
    const stalledUntil = range(players + 1).map(() => 0)
    for (const frame of range(900)) {
      const who = roll(0, players)
      const gestures = [
        [rightDown],
        [rightUp],
        press('b'),
        click(roll(-99, 99), 5),
        [motion(roll(-99, 99), 1, roll(0, 2))],
      ]
      if (room.now.machines[who].id === null) room.now = roll(0, 9) === 0 ? connected(who, room.now) : room.now
      else if (roll(0, 119) === 0) {
        room.now = dropped(who, room.now)
        if (roll(0, 1) === 0) room.now = onMachine(who, ({ token }) => ({ ...newSession, token }), room.now)
      } else if (roll(0, 99) === 0) stalledUntil[who] = frame + roll(10, 200)
      else room.act(who, gestures[roll(0, 4)])
      room.wait(1, (index) => frame >= stalledUntil[index])
    }
    for (const who of range(players + 1)) if (room.now.machines[who].id === null) room.now = connected(who, room.now)
    room.wait(120)
    settle(room)

    const { confirmed } = room.timeline(0)
    expect(confirmed.beeps).toBeGreaterThan(40)
    expect(confirmed.news.join()).toContain('sheen:left')
    for (const who of range(players + 1)) {
      expect(room.timeline(who).confirmed).toEqual(confirmed)
      expect(room.session(who)).toMatchObject({
        player: who < players ? who : null,
        differsAt: null,
        guesses: { sent: [] },
      })
    }
    const recording = JSON.stringify(recordingOf(room.games[0], room.timeline(players)))
    expect(replay(room.games[0], recording).right.world).toEqual(confirmed)
  })
})

it('shows an input at once, and rolls the others back to the frame at which it happened', () => {
  const room = simulatedRoom(dots(2))
  room.act(0, rightDown)
  room.wait(10)
  expect(room.seen(0).dots[0].x).toBe(10)
  expect(room.seen(1).dots[0].x).toBe(0)
  room.wait(20)
  expect(room.seen(0).dots[0].x).toBe(30)
  expect(Math.abs(room.seen(1).dots[0].x - 30)).toBeLessThanOrEqual(2)
})

it('shows each motion at once, and sends few of them but always the last', () => {
  const room = simulatedRoom(dots(2))
  for (const x of range(60)) {
    room.act(1, motion(x, 2))
    expect(room.seen(1).dots[1].at).toEqual([x, 2])
    room.wait(1)
  }
  settle(room)
  expect(room.timeline(0).confirmed.dots[1].at).toEqual([59, 2])
  expect(room.timeline(0).past.length).toBeLessThanOrEqual(21)
})

it('keeps clocks in step, though one machine runs a tenth slow and another stalls', () => {
  const room = simulatedRoom(dots(3), { jitter: 40 })
  const errorOf = (index) => Math.abs(room.session(index).clock.frame - (room.now.now - room.now.room.begunAt))
  for (const frame of range(1200)) room.wait(1, (index) => [true, frame % 10 > 0, frame < 300 || frame > 900][index])
  expect(Math.max(errorOf(0), errorOf(2))).toBeLessThanOrEqual(3)
  expect(errorOf(1)).toBeLessThanOrEqual(7)
})

it('confirms without a stalled player, and lets go of the keys of one who drops', () => {
  const room = simulatedRoom(dots(2))
  room.act(1, rightDown)
  room.wait(2)
  const { ticks } = room.timeline(0).confirmed
  room.wait(120, (index) => index === 0)
  expect(room.timeline(0).confirmed.ticks - ticks).toBeGreaterThanOrEqual(114)
  room.now = dropped(1, room.now)
  settle(room)
  expect(room.timeline(0).confirmed.dots[1].held).toEqual([])
  expect(room.timeline(0).confirmed.news).toEqual(['0 sheen:joined', '1 sheen:joined', '1 sheen:left'])
})

it('lets nobody say that a player has joined or left, or speak for another', () => {
  const room = simulatedRoom(dots(2))
  room.act(0, [message('sheen:left'), message('sheen:player', { player: 1, event: rightDown })])
  settle(room)
  expect(room.timeline(1).confirmed.news.slice(2)).toEqual(['0 sheen:player'])
  expect(room.timeline(1).confirmed.dots[1].held).toEqual([])
})

describe('effects', () => {
  const effectsOn = (room, index) => room.now.machines[index].effects

  it('play each sound once on each machine, through many rollbacks', () => {
    const room = simulatedRoom(dots(2), { jitter: 80 })
    for (const frame of range(300)) {
      room.act(frame % 2, motion(frame, 0))
      if (frame % 25 === 0) room.act(frame % 2, press('b'))
      if (frame === 0) expect(effectsOn(room, 0)).toEqual([playSound(beep)])
      room.wait(1)
    }
    settle(room)
    expect([effectsOn(room, 0).length, effectsOn(room, 1).length]).toEqual([12, 12])
  })

  // Player 0 reaches 20, unless the release of their key arrives in time.
  const passes = (before, after) => before.dots[0].x < 20 && after.dots[0].x >= 20
  function nearMiss(changes, look = (_room) => {}) {
    const room = simulatedRoom(dots(2, changes))
    for (const [event, frames] of [
      [rightDown, 18],
      [rightUp, 90],
    ]) {
      room.act(0, event)
      for (const _ of range(frames)) {
        room.wait(1)
        look(room)
      }
    }
    return room
  }

  it('carry out anything else only once it is confirmed', () => {
    const room = nearMiss({
      effects: (before, after) => (passes(before, after) ? [playSound(beep), store('a', 1)] : []),
    })
    expect(effectsOn(room, 1)).toEqual([playSound(beep)])
    room.act(0, rightDown)
    settle(room)
    expect(effectsOn(room, 1).slice(1)).toEqual([playSound(beep), store('a', 1)])
  })

  it('never show an outcome that is taken back', () => {
    const outcome = (world) => (world.dots[0].x >= 20 ? O.some({ won: true }) : O.none)
    const [guessed, shown] = [[], []]
    const room = nearMiss({ outcome }, ({ seen, games, timeline }) => {
      guessed.push(seen(1).dots[0].x)
      shown.push(worldInView(games[1], timeline(1)).dots[0].x)
    })
    expect(Math.max(...guessed)).toBeGreaterThan(20)
    expect(Math.max(...shown)).toBe(19)
    room.act(0, rightDown)
    settle(room)
    expect(worldInView(room.games[1], room.timeline(1)).dots[0].x).toBeGreaterThan(100)
  })

  it('are not repeated for someone who reloads', () => {
    const room = simulatedRoom(
      dots(2, { effects: (before, after) => (after.beeps > before.beeps ? [playSound(beep), store('a', 1)] : []) }),
    )
    room.act(0, press('b'))
    room.wait(200)
    room.now = connected(
      1,
      onMachine(1, ({ token }) => ({ ...newSession, token }), dropped(1, room.now)),
    )
    settle(room)
    expect([room.timeline(1).confirmed.beeps, effectsOn(room, 1).length]).toEqual([1, 2])
  })

  it('cannot restart a room', () => {
    expect(() => simulatedRoom(dots(2, { effects: () => [restart()] }))).toThrow('cannot restart a room')
  })
})

describe('worlds that differ', () => {
  it('are told to everyone with the first step, even if they agree again at once', () => {
    const { update } = dots(2)
    let noise = 0
    const noisy = (seconds, world) => ({ ...update(seconds, world), noise: world.ticks === 300 ? ++noise : 0 })
    const room = simulatedRoom(dots(3, { update: noisy }), { spectators: 1 })
    room.act(1, press('x'))
    room.wait(40)
    expect(room.session(0).differsAt).toBe(null)
    room.wait(200)
    // That is the 301st tick, after two events.
    expect(range(4).map((index) => room.session(index).differsAt)).toEqual([303, 303, 303, 303])
  })

  it('are found in a game with no ticks, and in a first world', () => {
    let noise = 0
    const room = simulatedRoom(
      dots(2, { fps: 0, handle: (_player, event, world) => (event.key === 'r' ? ++noise : world), effects: undefined }),
    )
    room.act(0, [...press('a'), ...press('r')])
    room.wait(150)
    expect(room.session(1).differsAt).toBe(3)
    const { init } = dots(2)
    expect(simulatedRoom(dots(2, { init: () => init(++noise) })).session(0).differsAt).toBe(0)
  })
})
