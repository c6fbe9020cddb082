// Checks by behaviour. Each step of a run is a trial, so the first trial that fails is the first step that differs.

import { orThrow } from '../../core/decode/decode.js'
import { assumedScreenSize } from '../../core/display.js'
import type { GameEvent } from '../../core/event.js'
import type { Game } from '../../core/game.js'
import { range } from '../../core/geometry/numbers.js'
import { oneTick, step, type Input } from '../../core/step.js'
import { describeInput } from '../../timeline/describe-input.js'
import { readRecording, scriptOf } from '../../timeline/recording.js'
import { eachInput } from '../../timeline/tape.js'
import { chooserFor, drawWith, stretchesOf, type Draw } from './generated.js'
import { sightOf } from './picture.js'
import { show } from './show.js'
import { value, type FullSight, type Shrinkable, type Trial } from './trial.js'

/** A world, what it showed, and how it was reached. */
type Moment<W> = {
  readonly seed: number
  readonly world: W
  readonly sight: FullSight
  readonly position: number
  readonly last?: { readonly input: Input; readonly from: Moment<W> }
}

/** A game, and what to look at in its worlds. Without `see`, that is the picture. */
type Watched<W> = { readonly game: Game<W>; readonly see: ((world: W) => unknown) | undefined }

const maxSteps = 20_000
const inputsTold = 30

/**
 * Plays a recording, or some events and counts of ticks, and compares the picture at every step. With `see`, it
 * compares what that gives instead.
 * @example const turning = <W>(game: Game<W>) => played(game, [...press('ArrowUp'), 3])
 */
export function played<W>(
  game: Game<W>,
  recording: object | readonly (GameEvent | number)[],
  see?: (world: W) => unknown,
): readonly Trial[] {
  const { seed = 1, inputs } = opened(recording)
  const watched = { game, see }
  function* moments(): Generator<Moment<W>> {
    let now = first(watched, seed)
    yield now
    for (const input of inputs) yield (now = next(watched, input, now))
  }
  return [...speedOf(game, inputs), ...trialsOf(watched, inputs.length + 1, moments())]
}

/**
 * Plays random moves, and compares the picture at every step, or what `see` gives. A move is some events and counts of
 * ticks. When moves stop showing anything new, as at the end of a game, the run goes back a little and tries others.
 * With `from`, each run goes on from the end of what `played` would play.
 * @example const steering = <W>(game: Game<W>) => fuzzed(game, (draw) => [...press(draw.pick(['a', 'd'])), draw.int(1, 3)])
 */
export function fuzzed<W>(
  game: Game<W>,
  move: (draw: Draw) => readonly (GameEvent | number)[],
  options: {
    readonly see?: (world: W) => unknown
    readonly steps?: number
    readonly runs?: number
    readonly seed?: number
    readonly from?: object
  } = {},
): readonly Trial[] {
  const { see, steps = 100, runs = 3, seed = 1, from = [] } = options
  const opening = opened(from)
  const watched = { game, see }
  const draw = drawWith(chooserFor(seed))

  // What is tried next depends only on what has been seen, so two programs get the same inputs until they differ.
  function* oneRun(runSeed: number): Generator<Moment<W>> {
    const trail = [replayed(watched, opening.seed ?? runSeed, opening.inputs)]
    const seen = new Set([trail[0]!.sight.text])
    yield trail[0]!
    for (let staleMoves = 0; ;) {
      let now = trail.at(-1)!
      const known = seen.size
      const inputs = singly(move(draw))
      if (inputs.length === 0) throw new Error('A move of fuzzed is empty; give at least one event or tick.')
      for (const input of inputs) {
        yield (now = next(watched, input, now))
        seen.add(now.sight.text)
      }
      trail.push(now)
      staleMoves = seen.size > known ? 0 : staleMoves + 1
      if (staleMoves >= 2) trail.length = Math.max(1, trail.length - staleMoves - 2)
    }
  }
  function* moments(): Generator<Moment<W>> {
    for (let run = 0; ; run++) {
      const one = oneRun(seed + run)
      for (let done = 0; done < steps; done++) yield one.next().value
    }
  }
  const trying = drawWith(chooserFor(seed))
  const someMoves = singly(range(10).flatMap(() => move(trying)))
  return [...speedOf(game, someMoves), ...trialsOf(watched, withinLimit(steps * runs), moments())]
}

function opened(recording: object): { readonly seed?: number; readonly inputs: readonly Input[] } {
  if (Array.isArray(recording)) return { inputs: singly(recording) }
  const checked = orThrow(readRecording(recording))
  return { seed: checked.seed, inputs: singly(scriptOf(checked)) }
}

/** A run counts ticks, so it cannot itself see how fast they come. */
const speedOf = <W>(game: Game<W>, inputs: readonly Input[]): readonly Trial[] =>
  inputs.includes(oneTick) ? [value('the updates in a second, which play is given', () => game.fps)] : []

function withinLimit(steps: number): number {
  if (steps > maxSteps) throw new Error(`A check plays at most ${maxSteps} steps; make it shorter.`)
  return steps
}

function singly(script: Iterable<GameEvent | number>): readonly Input[] {
  const inputs: Input[] = []
  for (const input of eachInput(script)) withinLimit(inputs.push(input))
  return inputs
}

function lookAt<W>({ game, see }: Watched<W>, world: W, isShown = false): FullSight {
  if (see) return { text: show(see(world)) }
  const size = game.display.kind === 'fullScreen' ? assumedScreenSize : game.display.size
  return sightOf(game.render(world), Math.max(...size), isShown, game.background)
}

/** A step that throws ends its run. It still has a story. */
function reach<W>(watched: Watched<W>, place: Omit<Moment<W>, 'world' | 'sight'>, make: () => W): Moment<W> {
  try {
    const world = make()
    const from = place.last?.from
    return { ...place, world, sight: from && from.world === world ? from.sight : lookAt(watched, world) }
  } catch (thrown) {
    throw thrown instanceof Error ? Object.assign(thrown, { story: storyOf(place) }) : thrown
  }
}

const first = <W>(watched: Watched<W>, seed: number): Moment<W> =>
  reach(watched, { seed, position: 0 }, () => watched.game.init(seed))

const next = <W>(watched: Watched<W>, input: Input, from: Moment<W>): Moment<W> =>
  reach(watched, { seed: from.seed, position: from.position + 1, last: { input, from } }, () =>
    step(watched.game, input, from.world),
  )

/** A trial for each of some moments, which are reached only as they are looked at. */
function trialsOf<W>(watched: Watched<W>, count: number, moments: Iterator<Moment<W>>): readonly Trial[] {
  const reached: Moment<W>[] = []
  let failure: { readonly thrown: unknown } | undefined
  function momentAt(index: number): Moment<W> {
    try {
      while (reached.length <= index && !failure) reached.push(moments.next().value)
    } catch (thrown) {
      failure = { thrown }
    }
    if (index >= reached.length) throw failure!.thrown
    return reached[index]!
  }
  return Array.from({ length: count }, (_, index) =>
    trialAt(
      watched,
      () => momentAt(index),
      () => momentAt(0),
    ),
  )
}

function trialAt<W>(watched: Watched<W>, moment: () => Moment<W>, earliest = moment): Shrinkable {
  let stretches: readonly (readonly number[])[] | undefined
  return {
    input: 'a run of the game',
    look(isShown) {
      const now = moment()
      if (!isShown) return now.sight
      const from = now.last?.from
      if (hasChangedOldWorlds(watched, now, earliest()))
        throw Object.assign(new Error('An old world was changed; return a new one instead.'), { story: storyOf(now) })
      return { ...lookAt(watched, now.world, true), story: storyOf(now), previous: watched.see && from?.sight.text }
    },
    smaller(index) {
      const inputs = inputsOf(moment())
      const lost = (stretches ??= stretchesOf([...inputs.keys()]))[index]
      let end: Moment<W> | undefined
      return (
        lost &&
        trialAt(watched, () => (end ??= replayed(watched, moment().seed, inputs.toSpliced(lost[0]!, lost.length))))
      )
    },
  }
}

/** Runs go back to old worlds, so a game that changes those shows things that its inputs alone would not. */
const hasChangedOldWorlds = <W>(watched: Watched<W>, now: Moment<W>, earliest: Moment<W>): boolean =>
  [earliest, now.last?.from ?? now, now].some(({ world, sight }) => lookAt(watched, world).text !== sight.text) ||
  lookAt(watched, replayed(watched, now.seed, inputsOf(now)).world).text !== now.sight.text

/** The end of a run. Only its last two worlds are looked at. */
function replayed<W>(watched: Watched<W>, seed: number, inputs: readonly Input[]): Moment<W> {
  const blind: Watched<W> = { ...watched, see: () => 0 }
  if (inputs.length === 0) return first(watched, seed)
  const before = inputs.slice(0, -1).reduce((now, input) => next(blind, input, now), first(blind, seed))
  return next(watched, inputs.at(-1)!, { ...before, sight: lookAt(watched, before.world) })
}

function inputsOf<W>({ last }: Pick<Moment<W>, 'last'>): readonly Input[] {
  const inputs: Input[] = []
  for (let earlier = last; earlier; earlier = earlier.from.last) inputs.push(earlier.input)
  return inputs.reverse()
}

/** A run so far, as in `step 4 with seed 1, after: press a, 2 ticks`. */
function storyOf<W>(place: Omit<Moment<W>, 'world' | 'sight'>): string {
  const inputs = inputsOf(place)
  if (inputs.length === 0) return `the first world, with seed ${place.seed}`
  const phrases: string[] = []
  let ticks = 0
  for (const input of inputs) {
    ticks = input.kind === 'tick' ? ticks + 1 : 0
    const isPress =
      input.kind === 'key' && input.state === 'up' && phrases.at(-1) === describeInput({ ...input, state: 'down' })
    if (ticks > 1 || isPress) phrases.pop()
    phrases.push(isPress ? describeInput(input).replace(/^key (.*) up$/, 'press $1') : describeInput(ticks || input))
  }
  const told = [...(phrases.length > inputsTold ? ['…'] : []), ...phrases.slice(-inputsTold)]
  return `step ${place.position} with seed ${place.seed}, after: ${told.join(', ')}`
}
