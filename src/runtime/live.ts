// A game being played: the one mutable thing in Sheen. It knows nothing of pages or terminals, which watch it.

import type { Effect } from '../core/effect.js'
import { hostMessages, message, type GameEvent } from '../core/event.js'
import type { Game } from '../core/game.js'
import { cancelPress, nothingHeld, trackHeld, type Held } from '../core/world/held.js'
import type { Fold, Moment } from './fold.js'
import { oneTick, type Input } from '../core/step.js'
import { reasonOf } from '../core/errors/reason.js'
import { isTodo } from '../core/errors/todo.js'

/** A handle on a running game. */
export interface Controller<W> {
  readonly game: Game<W>
  /** The world now. */
  world(): W
  /** Gives the game an event, as if the player had caused it. */
  send(event: GameEvent): void
  /** Stops the clock and the player's input, and releases whatever is held. */
  pause(): void
  /** Goes on after a pause or an error. */
  resume(): void
  /** Ends the game for good and takes it off the page. `world` still answers. */
  stop(): void
}

/** Why a game is not running. The game is told of the first two; the others it never notices. */
export type Halt = 'paused' | 'hidden' | 'frozen' | 'failed' | 'stopped'

/** What a live game tells its watchers. */
export type News =
  | { readonly kind: 'begin' | 'step' | 'jump' | 'halt' }
  | { readonly kind: 'effect'; readonly effect: Effect }
  | { readonly kind: 'failure'; readonly sentence: string; readonly thrown: unknown }

/** A controller with the extra handles that hosts and tools need. */
export interface Live<W> extends Controller<W> {
  /** The game runs while this is empty. */
  readonly halts: ReadonlySet<Halt>
  moment(): Moment<W>
  held(): Held
  tick(): void
  /** Sends an up for everything that is held. */
  release(): void
  setHalt(halt: Halt, isOn: boolean): void
  /** Plays on from a moment as a run of its own: a new one, or a saved one with requests still to answer. */
  begin(moment: Moment<W>, unanswered?: readonly Effect[]): void
  /** Begins a new run, with a new seed unless one is given. */
  restart(seed?: number): void
  /** Shows another moment, with no effects. */
  jump(moment: Moment<W>): void
  /** Halts because one of the game's functions threw. */
  fail(culprit: string, thrown: unknown): void
  watch(watcher: (news: News) => void): void
}

/** A seed that nobody chose. */
export const freshSeed = (): number => Math.floor(Math.random() * 2 ** 32)

/** What to tell a person when one of a game's functions has thrown. */
export const failureSentence = (culprit: string, thrown: unknown): string =>
  isTodo(thrown) ? thrown.message : `The game is paused because ${culprit} failed: ${reasonOf(thrown)}`

/** Makes a live game. Add the watchers, then call `begin`. */
export function createLive<W>(first: Moment<W>, fold: Fold<W>): Live<W> {
  let now = first
  let held = nothingHeld
  // Answers that come while a game is frozen or failed wait here, since they must be neither lost nor applied.
  let waiting: GameEvent[] = []
  const halts = new Set<Halt>()
  const watchers: ((news: News) => void)[] = []
  const tell = (news: News): void => watchers.forEach((watcher) => watcher(news))
  const isAway = (): boolean => halts.has('paused') || halts.has('hidden')
  const isStuck = (): boolean => halts.has('frozen') || halts.has('failed') || halts.has('stopped')

  function attempt(culprit: string, action: () => void): void {
    try {
      action()
    } catch (thrown) {
      live.fail(culprit, thrown)
    }
  }

  function advance(input: Input): void {
    const before = now
    attempt(input.kind === 'tick' ? 'update' : 'handle', () => (now = fold.advance(input, before)))
    if (isStuck()) return
    if (input.kind !== 'tick') held = followPointer(input, trackHeld(input, held))
    tell({ kind: 'step' })
    attempt('effects', () => {
      for (const effect of now.game.effects?.(before.world, now.world) ?? []) {
        if (effect.kind === 'restart') return live.restart()
        tell({ kind: 'effect', effect })
      }
    })
  }

  const live: Live<W> = {
    get game() {
      return now.game
    },
    halts,
    world: () => now.world,
    moment: () => now,
    held: () => held,
    watch: (watcher) => void watchers.push(watcher),
    tick: () => void (halts.size === 0 && advance(oneTick)),
    send(event) {
      if (!isStuck()) advance(event)
      else if (!halts.has('stopped')) waiting.push(event)
    },
    release: () => void (isStuck() || held.map(cancelPress).forEach(live.send)),
    pause: () => live.setHalt('paused', true),
    resume() {
      live.setHalt('failed', false)
      live.setHalt('paused', false)
    },
    stop: () => live.setHalt('stopped', true),
    setHalt(halt, isOn) {
      if (halts.has(halt) === isOn) return
      const wasAway = isAway()
      if (halt !== 'stopped') live.release()
      if (isOn) halts.add(halt)
      else halts.delete(halt)
      live.release()
      if (wasAway !== isAway()) waiting.push(message(wasAway ? hostMessages.resume : hostMessages.pause))
      waiting.splice(0).forEach(live.send)
      tell({ kind: 'halt' })
    },
    begin(moment, unanswered = []) {
      now = moment
      held = nothingHeld
      waiting = []
      tell({ kind: 'begin' })
      if (isAway()) live.send(message(hostMessages.pause))
      attempt('startEffects', () => {
        for (const effect of [...(now.game.startEffects?.(now.world) ?? []), ...unanswered])
          tell({ kind: 'effect', effect })
      })
    },
    restart: (seed = freshSeed()) => attempt('init', () => live.begin(fold.start(now.game, seed))),
    jump(moment) {
      now = moment
      tell({ kind: 'jump' })
    },
    fail(culprit, thrown) {
      if (halts.has('failed')) return
      halts.add('failed')
      tell({ kind: 'failure', sentence: failureSentence(culprit, thrown), thrown })
      tell({ kind: 'halt' })
    },
  }
  return live
}

/** Moves held buttons along with their pointer, so that a cancelled drag ends where it had got to. */
const followPointer = (event: GameEvent, held: Held): Held =>
  event.kind === 'motion'
    ? held.map((press) =>
        press.kind === 'button' && press.pointer === event.pointer ? { ...press, at: event.at } : press,
      )
    : held
