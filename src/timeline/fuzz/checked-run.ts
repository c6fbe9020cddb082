import * as O from 'fp-ts/lib/Option.js'
import type { Game } from '../../core/game.js'
import { blank, type Picture } from '../../core/picture/picture.js'
import { oneTick, step, type Input } from '../../core/step.js'
import { reasonOf } from '../../core/errors/reason.js'
import { isTodo } from '../../core/errors/todo.js'
import { findFault, type SoundLists } from '../../render/inspect/find-fault.js'
import { sameValue } from '../contents.js'
import type { Script } from '../tape.js'
import { createMutationGuard } from './mutation-guard.js'
import { noRequests, noteRequests } from './requests.js'

/** Something wrong with a game. Shrinking keeps to one `kind`, so that it never wanders off to another bug. */
export class Bug extends Error {
  readonly kind: string

  constructor(kind: string, message: string) {
    super(message)
    this.kind = kind
  }
}

/** One run of a game, with every check made after every step. It stops at the first bug. */
export class CheckedRun<W> {
  /** The steps played so far, the failing one included. */
  steps = 0
  bug: Bug | undefined
  world!: W
  picture: Picture = blank
  readonly requests = noRequests()
  readonly #game: Game<W>
  readonly #wasMutated = createMutationGuard()
  readonly #soundLists: SoundLists = new WeakMap()

  constructor(game: Game<W>, seed: number) {
    this.#game = game
    this.#catching(() => {
      this.#arrive(twice('init', () => game.init(seed)))
      const effects = calling('startEffects', () => game.startEffects?.(this.world))
      noteRequests(effects, this.requests)
    })
  }

  /** Plays an event or some ticks. */
  play(entry: Script[number]): void {
    const input = typeof entry === 'number' ? oneTick : entry
    const times = typeof entry === 'number' ? entry : 1
    for (let done = 0; done < times && !this.bug; done++) this.#catching(() => this.#step(input))
  }

  #catching(action: () => void): void {
    try {
      action()
    } catch (thrown) {
      if (!(thrown instanceof Bug)) throw thrown
      this.bug = thrown
      this.#wasMutated(this.world)
    }
  }

  #step(input: Input): void {
    const game = this.#game
    const before = this.world
    const culprit = input.kind === 'tick' ? 'update' : 'handle'
    this.steps++
    const after = twice(
      culprit,
      () => step(game, input, before),
      () => this.#refuseMutation(culprit),
    )
    const effects = calling('effects', () => game.effects?.(before, after))
    noteRequests(effects, this.requests)
    if (after !== before) this.#arrive(after)
  }

  #arrive(world: W): void {
    const game = this.#game
    this.world = world
    this.#wasMutated(world)
    const verdict = calling('invariant', () => game.invariant?.(world) ?? true)
    if (verdict !== true)
      throw new Bug('invariant', verdict === false ? 'The invariant is broken.' : `The invariant is broken: ${verdict}`)
    this.picture = calling('render', () => game.render(world))
    const fault = findFault(this.picture, this.#soundLists)
    if (O.isSome(fault)) throw new Bug('picture', `render gave a faulty picture: ${fault.value}`)
    for (const name of ['describe', 'announce', 'outcome', 'commands'] as const)
      calling(name, () => game[name]?.(world))
    this.#refuseMutation('render, or another function that should only read it,')
  }

  #refuseMutation(culprit: string): void {
    if (this.#wasMutated(this.world))
      throw new Bug('mutation', `${culprit} mutated the world it was given; return a changed copy instead.`)
  }
}

function calling<A>(name: string, action: () => A): A {
  try {
    return action()
  } catch (thrown) {
    throw new Bug(`throw in ${name}`, isTodo(thrown) ? thrown.message : `${name} threw: ${reasonOf(thrown)}`)
  }
}

/** Calls a function twice, to see that it gives the same world both times. */
function twice<W>(name: string, action: () => W, between?: () => void): W {
  const first = calling(name, action)
  between?.()
  if (sameValue(first, calling(name, action))) return first
  throw new Bug(
    'impurity',
    `${name} is impure: the same step gave two different worlds; keep Math.random, the clock and outside variables out of it.`,
  )
}
