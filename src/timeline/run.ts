import type { Effect } from '../core/effect.js'
import { hostMessages, type GameEvent } from '../core/event.js'
import type { Game } from '../core/game.js'
import { clamp } from '../core/geometry/numbers.js'
import { oneTick, step, type Input } from '../core/step.js'
import { Checkpoints, type Clock } from './checkpoints.js'
import { watcherOf } from './mistakes/watchers.js'
import type { Watcher } from './mistakes/watcher.js'
import { ownCopy, recordable } from './recordable.js'
import { Tape, type Landmark, type Script } from './tape.js'

/** A game, a seed and a list of inputs, seen at one position. It never changes: every function gives a new run. */
export interface Run<W> {
  readonly world: W
  /** How many steps lie behind `world`. A step is one event or one tick. */
  readonly position: number
  /** How many steps there are in all. It is more than `position` after seeking into the past. */
  readonly length: number
  readonly game: Game<W>
  readonly seed: number
}

/** A function that is still waiting for its run. */
export type RunTransform = <W>(run: Run<W>) => Run<W>

/** The most steps in a run: two days at 60 updates a second with the pointer always moving. */
export const maxSteps = 21_000_000

/** A world, and the requests that were waiting for their answers then. */
type State<W> = { readonly position: number; readonly world: W; readonly unanswered: readonly Effect[] }
type History<W> = { readonly tape: Tape; readonly checkpoints: Checkpoints<State<W>> }

/** Keeps the workings out of sight, so that a run prints and compares by what it shows. */
class RunWithHistory<W> implements Run<W> {
  readonly world: W
  readonly position: number
  readonly length: number
  readonly game: Game<W>
  readonly seed: number
  readonly #state: State<W>
  readonly #history: History<W>

  constructor({ game, seed }: Pick<Run<W>, 'game' | 'seed'>, state: State<W>, length: number, history: History<W>) {
    this.world = state.world
    this.position = state.position
    this.length = length
    this.game = game
    this.seed = seed
    this.#state = state
    this.#history = history
  }

  static open<W>(run: Run<W>): { readonly state: State<W>; readonly history: History<W> } {
    if (run instanceof RunWithHistory) return { state: run.#state, history: run.#history }
    throw new Error('This is not a run; make one with start(game, seed).')
  }
}

/** A run with no steps yet, whose checkpoints are placed by a clock. */
export function startWithClock<W>(clock: Clock, game: Game<W>, seed: number): Run<W> {
  if (!Number.isFinite(seed)) throw new Error(`The seed is ${seed}; give a number, such as start(game, 7).`)
  const first: State<W> = { position: 0, world: game.init(seed), unanswered: [] }
  return new RunWithHistory({ game, seed }, first, 0, { tape: new Tape(), checkpoints: new Checkpoints(clock, first) })
}

function next<W>(
  game: Game<W>,
  input: Input,
  { position, world, unanswered }: State<W>,
  watcher?: Watcher<W>,
): State<W> {
  const after = watcher ? watcher.step(ownCopy(input), world) : step(game, ownCopy(input), world)
  if (!game.jobs) return { position: position + 1, world: after, unanswered }
  const asked = game.effects?.(world, after).filter((effect) => effect.kind === 'request') ?? []
  const waiting = input.kind === 'message' ? withoutAnswered(input, unanswered) : unanswered
  return { position: position + 1, world: after, unanswered: asked.length > 0 ? [...waiting, ...asked] : waiting }
}

function withoutAnswered(
  { name, value }: GameEvent & { kind: 'message' },
  requests: readonly Effect[],
): readonly Effect[] {
  const answered: unknown = name === hostMessages.failed ? Object(value).name : name
  const index = requests.findIndex((request) => request.kind === 'request' && request.name === answered)
  return index < 0 ? requests : requests.toSpliced(index, 1)
}

/** A run that was played as far as it would go. If the game threw, `run` ends just before the input at fault. */
export type Played<W> = { readonly run: Run<W>; readonly failure?: { readonly input: Input; readonly thrown: unknown } }

/** Adds inputs to a run at its position, dropping any that lay ahead. */
export function playScript<W>(script: Iterable<Script[number]>, run: Run<W>): Played<W> {
  let { state, history } = RunWithHistory.open(run)
  if (history.tape.length !== run.position) {
    history = { tape: history.tape.fork(run.position), checkpoints: history.checkpoints.fork(state) }
  }
  const { tape, checkpoints } = history
  const watcher = watcherOf(run.game)
  const reached = (): Run<W> => new RunWithHistory(run, state, state.position, history)
  for (const entry of script) {
    const [input, times] = typeof entry === 'number' ? [oneTick, entry] : [entry, 1]
    try {
      if (state.position + times > maxSteps) throw new Error(`A run has at most ${maxSteps} steps; start a new one.`)
      for (let done = 0; done < times; done++) {
        const began = checkpoints.clock()
        state = next(run.game, input, state, watcher)
        if (input.kind === 'tick') tape.addTick()
        else tape.addEvent(input)
        checkpoints.offer(state, checkpoints.clock() - began)
      }
    } catch (thrown) {
      return { run: reached(), failure: { input, thrown } }
    }
  }
  return { run: reached() }
}

/** The run up to its position, with the inputs that lay ahead dropped. */
export const withoutFuture = <W>(run: Run<W>): Run<W> => playScript([], run).run

/** Like `playScript`, but it throws what the game threw. */
export function playOrThrow<W>(script: Script, run: Run<W>): Run<W> {
  const played = playScript(script, run)
  if (played.failure) throw played.failure.thrown
  return played.run
}

/**
 * The run after one event or several. Sending in the past starts a branch; the old run keeps its own future.
 * An event that a recording could not hold, such as a message with NaN in it, is refused with a sentence.
 * @example const clickMiddle = <W>(run: Run<W>): Run<W> => send(click(0, 0), run)
 */
export function send<W>(events: GameEvent | readonly GameEvent[], run: Run<W>): Run<W>
export function send(events: GameEvent | readonly GameEvent[]): RunTransform
export function send<W>(events: GameEvent | readonly GameEvent[], run?: Run<W>): Run<W> | RunTransform {
  if (!run) return (later) => send(events, later)
  const script = [events].flat()
  if (!script.every((event) => typeof event?.kind === 'string'))
    throw new Error("send takes events, such as click(0, 0) or press('a').")
  return script.length === 0 ? run : playOrThrow(script.map(entryFor), run)
}

const entryFor = (input: Input): Script[number] => (input.kind === 'tick' ? 1 : recordable(input))

/**
 * The run after some ticks of the game's clock. Like `send`, it starts a branch in the past.
 * @example const oneSecondLater = <W>(run: Run<W>): Run<W> => tick(run.game.fps, run)
 */
export function tick<W>(count: number, run: Run<W>): Run<W>
export function tick(count: number): RunTransform
export function tick<W>(count: number, run?: Run<W>): Run<W> | RunTransform {
  if (!run) return (later) => tick(count, later)
  if (!Number.isInteger(count) || count < 0)
    throw new Error(`There cannot be ${count} ticks; give a whole number from 0 up.`)
  return count === 0 ? run : playOrThrow([count], run)
}

/**
 * The same run, seen at another position. Positions beyond its ends go to the nearer end.
 * @example const stepBack = <W>(run: Run<W>): Run<W> => seek(run.position - 1, run)
 */
export function seek<W>(position: number, run: Run<W>): Run<W>
export function seek(position: number): RunTransform
export function seek<W>(position: number, run?: Run<W>): Run<W> | RunTransform {
  if (!run) return (later) => seek(position, later)
  const target = Math.floor(clamp(0, run.length, position))
  if (Number.isNaN(target)) throw new Error(`There is no position ${position}; give a number from 0 to ${run.length}.`)
  if (target === run.position) return run
  const { state: here, history } = RunWithHistory.open(run)
  const checkpoint = history.checkpoints.nearest(target)
  let state = here.position < target && here.position > checkpoint.position ? here : checkpoint
  for (const entry of history.tape.read(state.position, target)) {
    if (typeof entry !== 'number') state = next(run.game, entry, state)
    else for (let done = 0; done < entry; done++) state = next(run.game, oneTick, state)
  }
  return new RunWithHistory(run, state, run.length, history)
}

/** A run's inputs between two positions: all of them by default. */
export const inputsOf = <W>(run: Run<W>, from = 0, to = run.length): Iterable<Script[number]> =>
  RunWithHistory.open(run).history.tape.read(Math.max(0, from), Math.min(to, run.length))

/** A run's events before a position, leaving out the motions. */
export const landmarksOf = <W>(run: Run<W>, to = run.length): readonly Landmark[] => [
  ...RunWithHistory.open(run).history.tape.landmarks(to),
]

/** Whether two runs are one and the same, perhaps seen at different positions. */
export const hasSameInputs = <W>(a: Run<W>, b: Run<W>): boolean =>
  a.length === b.length && RunWithHistory.open(a).history.tape === RunWithHistory.open(b).history.tape

/** The requests that were still waiting for their answers at a run's position. */
export const unansweredRequests = <W>(run: Run<W>): readonly Effect[] => RunWithHistory.open(run).state.unanswered

/** Plays a run's seed and inputs over other code, and returns to the same position. */
export function rerun<W, V>(game: Game<V>, run: Run<W>): Played<V> {
  const { clock } = RunWithHistory.open(run).history.checkpoints
  const played = playScript(inputsOf(run), startWithClock(clock, game, run.seed))
  return played.failure ? played : { run: seek(run.position, played.run) }
}
