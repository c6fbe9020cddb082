// What all the runs of one search share: the game, the host's instruments, and the count of the work done.

import { reasonOf } from '../../core/errors/reason.js'
import { isTodo } from '../../core/errors/todo.js'
import type { Game } from '../../core/game.js'
import { Album } from './album.js'
import { createMutationGuard } from './mutation-guard.js'

/** Counters in a game's own code, where a tool has compiled it with them. */
export type CodeProbes = {
  /** How many functions and branches have been entered, repeats included. */
  readonly entered: number
  /** The functions and branches that were entered since the last call, each once. */
  takeEntered(): readonly number[]
  /** All of the game's source, to read keys and words from. */
  readonly source: string
}

/** The timeline is pure, so whatever watches a game from outside is handed to it. */
export type FuzzHost = {
  /** Milliseconds. */
  clock(): number
  /** Does some work, and says whether it ended in time. A host that cannot interrupt code waits for it. */
  within(milliseconds: number, work: () => void): boolean
  /** A call of the clock or of `Math.random` since the last time of asking. Its message is the function's name. */
  takeImpureCall(): Error | undefined
  readonly code?: CodeProbes
}

type FindKind = 'goal' | 'invariant' | 'picture' | 'NaN' | 'mutation' | 'impurity' | 'loop' | `in ${string}`

/** What ends a run: a bug, or the goal. Shrinking keeps to one `kind`, so that it never wanders off to another. */
export class Find extends Error {
  readonly kind: FindKind

  constructor(kind: FindKind, message: string, cause?: unknown) {
    super(message, { cause })
    this.kind = kind
  }
}

export class Lab<W> {
  readonly game: Game<W>
  readonly host: FuzzHost
  readonly wasMutated = createMutationGuard()
  /** Parts of worlds and pictures that need no second look. */
  readonly withoutNaN = new WeakSet<object>()
  readonly soundPictures = new WeakSet<object>()
  readonly album = new Album<W>()
  goal: ((world: W) => boolean) | undefined
  /** The call that is under way, which is the one to blame if the host has to interrupt. */
  busyWith: { readonly name: string; readonly call: () => unknown } | undefined
  /** About how many values a step makes, how many a world holds, and how many shapes a picture has. */
  stepSize = 0
  worldSize = 0
  pictureSize = 0
  steps = 0
  ticks = 0
  #effort = 0

  constructor(game: Game<W>, host: FuzzHost) {
    this.game = game
    this.host = host
  }

  /** The work so far, in units of about a microsecond. It is counted, not timed, so every machine agrees on it. */
  get effort(): number {
    return this.#effort + (this.host.code?.entered ?? 0) / 100
  }

  spend(effort: number): void {
    this.#effort += effort
  }

  /** Calls one of the game's functions. Whatever goes wrong is thrown as a `Find`. */
  call<A>(name: string, call: () => A): A {
    this.busyWith = { name, call }
    this.host.takeImpureCall()
    let result: A
    try {
      result = call()
    } catch (thrown) {
      const reason = reasonOf(thrown)
      if (reason.startsWith('A loop went round')) throw new Find('loop', `${name} never ends. ${reason}`, thrown)
      throw new Find(`in ${name}`, isTodo(thrown) ? reason : `${name} threw: ${reason}`, thrown)
    } finally {
      this.busyWith = undefined
    }
    const impure = this.host.takeImpureCall()
    if (!impure) return result
    const advice = impure.message.includes('random')
      ? 'keep an Rng in the world, and draw from that'
      : "keep the time in the world, and add update's seconds to it"
    throw new Find(`in ${impure.message}`, `${name} is impure: it calls ${impure.message}; ${advice}.`, impure)
  }

  /** After the host has interrupted some work: the bug, if the call that was under way cannot end in this time either. */
  endlessCall(milliseconds: number): Find | undefined {
    const busy = this.busyWith
    this.busyWith = undefined
    if (!busy || this.host.within(milliseconds, () => void succeeds(busy.call))) return undefined
    return new Find('loop', `${busy.name} never ends, and was stopped; check that each of its loops can end.`)
  }
}

/** Makes a call whose failure is of no interest. */
export function succeeds(call: () => unknown): boolean {
  try {
    call()
    return true
  } catch {
    return false
  }
}
