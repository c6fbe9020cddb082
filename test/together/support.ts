import { circleSolid, fitted, isHeld, makeRng, melody, nothingHeld, pictures, playSound, randomInt, range } from 'sheen'
import { trackHeld, translate, white, type GameEvent } from 'sheen'
import { togetherGame, type TogetherOptions, type TogetherRules } from 'sheen/together'
import { onTestFinished } from 'vitest'
import { WebSocket } from 'ws'
import { runEffects } from '../../src/runtime/effects.js'
import { forgetfulFold } from '../../src/runtime/fold.js'
import { createLive } from '../../src/runtime/live.js'
import { networkPerformers } from '../../src/runtime/network.js'
import { pace } from '../../src/runtime/pace.js'
import { controllerOf } from '../../src/together/controller.js'
import { act } from '../../src/together/rollback/session.js'
import { sharedGame } from '../../src/together/rules.js'
import { newSimulation, onMachine, simulateFrame } from '../../src/together/simulation.js'

export const beep = melody([{ pitch: 440, seconds: 0.1 }])

/** Dots that follow the right arrow. `story` depends on the order of every step, so equal worlds mean equal pasts. */
export const dots = (players: number, changes: Partial<TogetherRules<unknown>> = {}): TogetherRules<unknown> => ({
  name: 'dots',
  players,
  display: fitted('Dots', [400, 400]),
  background: white,
  fps: 60,
  init: (seed) => ({
    story: seed % 1000,
    ticks: 0,
    beeps: 0,
    news: [],
    dots: range(players).map(() => ({ x: 0, at: [0, 0], held: nothingHeld })),
  }),
  render: (_player, world) => pictures(world.dots.map(({ x }) => translate(x, 0, circleSolid(5)))),
  handle(player, event, world) {
    const dot = world.dots[player]
    const at = event.kind === 'motion' ? event.at : dot.at
    return {
      ...world,
      story: (world.story * 31 + player + JSON.stringify(event).length) % 1_000_003,
      beeps: world.beeps + (event.kind === 'key' && event.key === 'b' && event.state === 'down' ? 1 : 0),
      news: event.kind === 'message' ? [...world.news, `${player} ${event.name}`] : world.news,
      dots: world.dots.with(player, { ...dot, at, held: trackHeld(event, dot.held) }),
    }
  },
  update: (_seconds, world) => ({
    ...world,
    story: (world.story * 17 + 1) % 1_000_003,
    ticks: world.ticks + 1,
    dots: world.dots.map((dot) => (isHeld('ArrowRight', dot.held) ? { ...dot, x: dot.x + 1 } : dot)),
  }),
  effects: (before, after) => (after.beeps > before.beeps ? [playSound(beep)] : []),
  ...changes,
})

export const motion = (x: number, y: number, pointer = 0): GameEvent => ({ kind: 'motion', at: [x, y], pointer })

export function diceFrom(seed: number): (low: number, high: number) => number {
  let rng = makeRng(seed)
  return (low, high) => {
    const [value, next] = randomInt(low, high, rng)
    rng = next
    return value
  }
}

/** A simulated room whose game has begun, and ways to move it on. */
export function simulatedRoom(
  rules: TogetherRules<unknown>,
  { delay = 200, jitter = 0, seed = 1, spectators = 0 } = {},
) {
  const games = range(rules.players).map((player) => sharedGame(rules, player))
  const room = {
    games,
    now: newSimulation<unknown>(rules.players, rules.players + spectators, seed, { delay, jitter }),
    session: (index: number) => room.now.machines[index].session,
    timeline: (index: number) => room.session(index).play.timeline,
    seen: (index: number) => room.timeline(index).forecast.at(-1).after,
    act(index: number, events: GameEvent | readonly GameEvent[]) {
      for (const event of [events].flat()) room.now = onMachine(index, (one) => act(games, event, one), room.now)
    },
    wait(frames: number, isAwake?: (index: number) => boolean) {
      for (const _ of range(frames)) room.now = simulateFrame(games, room.now, isAwake)
    },
  }
  room.wait(240)
  return room
}

/** A whole client on a real socket and a real clock, with no page. */
export function headlessClient(rules: TogetherRules<unknown>, options: TogetherOptions, stored = new Map()) {
  const game = togetherGame(rules, options)
  const fold = forgetfulFold<unknown>()
  const live = createLive(fold.start(game, 1), fold)
  const sockets: WebSocket[] = []
  const openSocket = (url: string) => sockets[sockets.push(new WebSocket(url)) - 1]
  runEffects(live, {
    performers: (answer, signal) => ({
      ...networkPerformers({ openSocket }, answer, signal),
      store: ({ key, value }) => void stored.set(key, value),
      load: ({ key }) => answer(key, stored.get(key) ?? null),
      watchPreferences() {},
      playSound() {},
      stopAllSounds() {},
      startTyping() {},
      stopTyping() {},
    }),
  })
  const runDueTicks = pace(live)
  const clock = setInterval(() => runDueTicks(performance.now()), 8)
  onTestFinished(() => (clearInterval(clock), live.stop()))
  live.begin(live.moment())
  const says = () => game.announce(live.world())
  return {
    ...controllerOf(game, live),
    live,
    stored,
    sockets,
    says,
    isPlaying: () => !!live.world().screen.session?.play,
  }
}
