// A game being played. It knows nothing of pages or terminals: a host feeds it inputs, and watches for news.

import type { Effect } from '../core/effect.js'
import { reasonOf } from '../core/errors/reason.js'
import { isTodo } from '../core/errors/todo.js'
import { hostMessages, message, type GameEvent } from '../core/event.js'
import type { Game } from '../core/game.js'
import { functionFor, oneTick, type Input, type MarkedThrow } from '../core/step.js'
import { cancelPress, followPointer, nothingHeld, trackHeld, type Held } from '../core/world/held.js'
import type { Fold, Moment } from './fold.js'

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

/** Why a game's clock is not running. The game is told of the first two; the others it never notices. */
export type Halt = 'paused' | 'hidden' | 'timeTravel' | 'failed' | 'ended'

/** What a live game tells its watchers. All of them hear `begin` before any hears `ready` and may send an event. */
export type News =
  | { readonly kind: 'ready' | 'jump' | 'halt' }
  | { readonly kind: 'step'; readonly input: Input }
  | { readonly kind: 'begin'; readonly isRestart: boolean }
  | { readonly kind: 'effect'; readonly effect: Effect }
  | { readonly kind: 'failure'; readonly sentence: string; readonly thrown: unknown; readonly input?: Input }

/** A controller with the extra handles that hosts and tools need. */
export interface Live<W, M extends Moment<W> = Moment<W>> extends Controller<W> {
  /** The game runs while this is empty. */
  readonly halts: ReadonlySet<Halt>
  moment(): M
  held(): Held
  tick(): void
  /** An event as `send` would take it. Like `send`, it throws a sentence if the game is recorded and it cannot be. */
  admit<Sent extends GameEvent>(event: Sent): Sent
  /** Sends an up for everything that is held. */
  release(): void
  setHalt(halt: Halt, isOn: boolean): void
  /** Plays on from a moment as a run of its own: a new one, or a saved one with requests still to answer. */
  begin(moment: M, unanswered?: readonly Effect[]): void
  /** Begins a new run, with a new seed unless one is given. */
  restart(seed?: number): void
  /** Shows another moment, with no effects. */
  jump(moment: M): void
  /** Halts because one of the game's functions threw. */
  fail(culprit: string, thrown: unknown): void
  /** Tells a watcher all news, until the function that this returns is called. */
  watch(watcher: (news: News) => void): () => void
}

/** A seed that nobody chose. */
export const freshSeed = (): number => Math.floor(Math.random() * 2 ** 32)

/** What to tell a person when one of a game's functions has thrown. */
export const failureSentence = (culprit: string, thrown: unknown): string =>
  isTodo(thrown) ? thrown.message : `The game is paused because ${culprit} failed: ${reasonOf(thrown)}`

/** Showing the page again is no request to play on, and a game that needs quick hands must be able to tell. */
const resumeAfter = (halt: Halt): GameEvent => message(hostMessages.resume, halt === 'hidden' ? 'shown' : null)

/** Makes a live game. Add the watchers, then call `begin`. */
export function createLive<W, M extends Moment<W>>(first: M, fold: Fold<W, M>): Live<W, M> {
  let now = first
  let held = nothingHeld
  /** Events that came while the game could take none. They must be neither lost nor applied. */
  let waiting: GameEvent[] = []
  const halts = new Set<Halt>()
  const watchers = new Set<(news: News) => void>()

  const isPlayerAway = (): boolean => halts.has('paused') || halts.has('hidden')
  const takesEvents = (): boolean => !halts.has('timeTravel') && !halts.has('failed') && !halts.has('ended')

  function tick(): void {
    if (halts.size === 0) advance(oneTick)
  }

  const admit = <Sent extends GameEvent>(event: Sent): Sent => (fold.admit?.(event) ?? event) as Sent

  function send(sent: GameEvent): void {
    const event = admit(sent)
    if (takesEvents()) advance(event)
    else if (!halts.has('ended')) waiting.push(event)
  }

  /** The heart of the runtime: take one step, say so, and then ask what the step should cause. */
  function advance(input: Input): void {
    const before = now
    try {
      now = fold.advance(input, before)
    } catch (thrown) {
      const { thrownBy }: MarkedThrow = Object(thrown)
      return fail(thrownBy ?? functionFor(input), thrown, input)
    }
    if (input.kind !== 'tick') held = followPointer(input, trackHeld(input, held))
    tell({ kind: 'step', input })
    try {
      for (const effect of now.game.effects?.(before.world, now.world) ?? []) {
        if (effect.kind === 'restart') return restart()
        tell({ kind: 'effect', effect })
      }
    } catch (thrown) {
      fail('effects', thrown)
    }
  }

  function begin(moment: M, unanswered: readonly Effect[] = [], isRestart = false): void {
    now = moment
    held = nothingHeld
    waiting = []
    tell({ kind: 'begin', isRestart })
    tell({ kind: 'ready' })
    if (isPlayerAway()) send(message(hostMessages.pause))
    try {
      const effects = now.game.startEffects?.(now.world) ?? []
      for (const effect of [...effects, ...unanswered]) tell({ kind: 'effect', effect })
    } catch (thrown) {
      fail('startEffects', thrown)
    }
  }

  function restart(seed = freshSeed()): void {
    try {
      begin(fold.start(now.game, seed), [], true)
    } catch (thrown) {
      fail('init', thrown)
    }
  }

  function setHalt(halt: Halt, isOn: boolean): void {
    if (halts.has(halt) === isOn) return
    const wasAway = isPlayerAway()
    // Nobody listens for ups during a halt, so presses end before it, or after it if a failure gave no warning.
    if (halt !== 'ended') release()
    if (isOn) halts.add(halt)
    else halts.delete(halt)
    release()
    if (wasAway !== isPlayerAway()) waiting.push(wasAway ? resumeAfter(halt) : message(hostMessages.pause))
    for (const event of waiting.splice(0)) send(event)
    tell({ kind: 'halt' })
  }

  function release(): void {
    if (!takesEvents()) return
    for (const press of held) send(cancelPress(press))
  }

  function fail(culprit: string, thrown: unknown, input?: Input): void {
    if (halts.has('failed')) return
    halts.add('failed')
    tell({ kind: 'failure', sentence: failureSentence(culprit, thrown), thrown, input })
    tell({ kind: 'halt' })
  }

  function tell(news: News): void {
    for (const watcher of watchers) watcher(news)
  }

  return {
    get game() {
      return now.game
    },
    halts,
    world: () => now.world,
    moment: () => now,
    held: () => held,
    tick,
    admit,
    send,
    begin,
    restart,
    setHalt,
    release,
    fail,
    pause: () => setHalt('paused', true),
    stop: () => setHalt('ended', true),
    resume() {
      setHalt('failed', false)
      setHalt('paused', false)
    },
    jump(moment) {
      now = moment
      tell({ kind: 'jump' })
    },
    watch(watcher) {
      watchers.add(watcher)
      return () => watchers.delete(watcher)
    },
  }
}
