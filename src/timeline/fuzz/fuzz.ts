import * as O from 'fp-ts/lib/Option.js'
import { orThrow } from '../../core/decode/decode.js'
import { hostMessages, message } from '../../core/event.js'
import type { Game } from '../../core/game.js'
import { describeInput } from '../describe-input.js'
import { hooksOf, seating, wholeGame } from '../recording-hooks.js'
import { readRecording, recordScript, scriptOf, type Recording } from '../recording.js'
import { gameFor } from '../replay.js'
import { stepsOf, type Script } from '../tape.js'
import { withAllViews } from './all-seats.js'
import { Dice } from './dice.js'
import { Lab, type Find, type FuzzHost } from './lab.js'
import type { Moment } from './moment.js'
import type { Scout } from './scout.js'
import { Search } from './search.js'
import { shrink, type Story } from './shrink.js'

/** How much to fuzz. Every field may be left out. */
export type FuzzOptions = {
  /** The same seed plays the same runs; 1 by default. */
  readonly seed?: number
  /** How many runs to play. By default, as many as fit in a fixed amount of work, which takes some seconds. */
  readonly runs?: number
  /** How many inputs each run gets, counting a whole wait as one; 300 by default. */
  readonly steps?: number
  /** Called after each run that finds nothing, with how many are done. */
  readonly onProgress?: (runsDone: number) => void
  /** A recording to go on from, at its position. What is found begins with it. */
  readonly from?: Recording
}

/** A bug, and the few inputs that cause it. The recording's last step is the one at fault, unless that never ends. */
export type FuzzFailure = { readonly message: string; readonly recording: Recording }

/** What a search found, and how much of the game it saw. */
export type Exploration = {
  readonly failure: O.Option<FuzzFailure>
  /** A short way to the goal. */
  readonly reached: O.Option<Recording>
  readonly runs: number
  /** Seconds of game time: in all, and from the start to the latest world seen. */
  readonly seconds: number
  readonly longest: number
  /** How many different worlds were looked at. */
  readonly worlds: number
  /** The keys that changed a world, such as `Space`, `Q` and `Control+z`. */
  readonly keys: readonly string[]
  /** Whether the clock ended the search, so that a faster machine would have got further. */
  readonly timedOut: boolean
}

/** What only the command and the benchmark choose. */
export type SearchOptions<W> = FuzzOptions & {
  readonly goal?: (world: W) => boolean
  /** Keeps no worlds and learns no keys, for comparison. */
  readonly isBlind?: boolean
}

export const usualSteps = 300
/** The work of a search with no number of runs, and the time after which it ends all the same. */
const usualEffort = 12_000_000
const usualMilliseconds = 15_000
/** How often the search pauses, and how long it may go without doing so before an endless loop is suspected. */
const sliceMilliseconds = 50
const patienceMilliseconds = 3000
const shrinkMilliseconds = 2500

/** Searches a game for a bug or a goal. */
export function searchWith<W>(
  host: FuzzHost,
  given: Game<W>,
  options: SearchOptions<W>,
): Exploration & { readonly find?: Find } {
  const from = options.from === undefined ? undefined : orThrow(readRecording(options.from))
  const lab = new Lab(withAllViews(from ? orThrow(gameFor(given, from)) : wholeGame(given)), host)
  const { game } = lab
  lab.goal = options.goal
  const dice = new Dice(options.seed ?? 1)
  const source = host.code?.source ?? hooksOf(game)[seating]?.source ?? [game.handle, game.update].join('\n')
  const search = new Search(lab, dice, source)
  const { scout } = search
  const progress: Progress<W> = { runs: 0, first: undefined }
  const deadline = options.runs === undefined ? host.clock() + usualMilliseconds : Infinity
  const beginWork = (): Generator<void> => playRuns(search, dice, { ...options, from }, progress)
  const timedOut = supervise(beginWork, scout, progress, deadline, options.onProgress)

  const perSecond = game.fps || Infinity
  const covered = {
    runs: progress.runs,
    seconds: lab.ticks / perSecond,
    longest: scout.longest / perSecond,
    worlds: scout.worlds.size,
    keys: search.keys.names,
    timedOut,
  }
  const { find, script } = scout.run
  if (!find) return { ...covered, failure: O.none, reached: O.none }
  if (find.kind === 'impurity') scout.run.letGo()
  const shrinkBy = Math.max(deadline, host.clock()) + shrinkMilliseconds
  const story = shrink(scout, progress.first, { script, find }, shrinkBy)
  return find.kind === 'goal'
    ? { ...covered, failure: O.none, reached: O.some(recordScript(game, scout.seed, story.script)) }
    : { ...covered, failure: O.some(failureOf(game, scout.seed, story)), reached: O.none, find: story.find }
}

/** How many runs are done, and the end of the recording that they go on from. */
type Progress<W> = { runs: number; first: Moment<W> | undefined }

/** Does the work a slice at a time, under the host's watchdog, until it ends or has a find. Says whether time ran out. */
function supervise<W>(
  beginWork: () => Generator<void>,
  scout: Scout<W>,
  progress: Progress<W>,
  deadline: number,
  onProgress: FuzzOptions['onProgress'],
): boolean {
  const { lab } = scout
  let work = beginWork()
  let isDone = false
  for (;;) {
    const { runs } = progress
    const pause = lab.host.clock() + sliceMilliseconds
    const hasPaused = lab.host.within(patienceMilliseconds, () => {
      do isDone = work.next().done ?? false
      while (!isDone && !scout.run.find && lab.host.clock() < pause)
    })
    if (!hasPaused) {
      scout.run.find = lab.endlessCall(patienceMilliseconds / 2)
      // If the game was only slow, the interrupted run is given up, and the next begins afresh.
      if (!scout.run.find) progress.runs++
      work = beginWork()
    }
    for (let done = runs + 1; done <= progress.runs; done++) onProgress?.(done)
    if (isDone || scout.run.find) return false
    if (lab.host.clock() > deadline) return true
  }
}

function* playRuns<W>(
  search: Search<W>,
  dice: Dice,
  { runs, steps = usualSteps, from, isBlind }: SearchOptions<W>,
  progress: Progress<W>,
): Generator<void> {
  const { scout } = search
  const { lab } = scout
  if (from && !progress.first) {
    yield scout.start(from.seed, 'quick')
    for (const input of inputsUpToPosition(from)) yield scout.run.play(input)
    yield scout.run.look()
    progress.first = scout.run.moment
  }
  const end = lab.effort + usualEffort
  const firstRun = progress.runs
  // The runs in which the search last began afresh, and last reached something new.
  let settledAt = 0
  let grewAt = 0
  let reached = 0
  let wanderingEffort = 0
  for (let run = firstRun; runs === undefined ? lab.effort < end : run < runs; progress.runs = ++run) {
    // When nothing new has come for as long as it took to get here, another seed may have more to show.
    const isStale = run === firstRun || run - grewAt > 30 + (grewAt - settledAt)
    if (isBlind || isStale || (run % 2 === 0 && wanderingEffort < 100_000 + lab.effort * 0.08)) {
      const effort = lab.effort
      // A fault in a first world may show for few seeds, and first worlds are cheap.
      if (progress.first) scout.resume(progress.first, 'thorough')
      else for (let seeds = run === 0 ? 1 : 8; seeds > 0; seeds--) yield scout.start(dice.below(2 ** 32), 'thorough')
      if (isStale && !isBlind) search.settle()
      if (isStale) settledAt = grewAt = run
      yield* search.wander(steps)
      wanderingEffort += lab.effort - effort
    } else yield* search.explore(steps)
    if (search.reached !== reached) grewAt = run
    reached = search.reached
  }
}

/** A recording's inputs as far as its position, with long waits in pieces, and with its pause ended. */
function* inputsUpToPosition(recording: Recording): Generator<Script[number]> {
  let left = recording.position
  let isPaused = false
  for (const input of scriptOf(recording)) {
    if (left <= 0) break
    if (typeof input !== 'number') yield input
    else for (let ticks = Math.min(input, left); ticks > 0; ticks -= 60) yield Math.min(ticks, 60)
    if (typeof input !== 'number' && input.kind === 'message')
      isPaused = input.name === hostMessages.pause || (isPaused && input.name !== hostMessages.resume)
    left -= stepsOf(input)
  }
  if (isPaused) yield message(hostMessages.resume)
}

function failureOf<W>(game: Game<W>, seed: number, { script, find }: Story): FuzzFailure {
  const last = script.at(-1)
  if (find.kind !== 'loop' || last === undefined)
    return { message: find.message, recording: recordScript(game, seed, script) }
  // A recording that held the endless step would hang whatever opened it.
  const before = [...script.slice(0, -1), ...(typeof last === 'number' && last > 1 ? [last - 1] : [])]
  const next = describeInput(typeof last === 'number' ? 1 : last)
  return {
    message: `${find.message} The recording stops just before the step at fault: ${next}.`,
    recording: recordScript(game, seed, before),
  }
}
