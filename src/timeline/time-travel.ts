// Time travel as a value. Each transition is a pure function; `Player`, in the runtime, keeps a live game in step.

import { hasSameInputs, inputsOf, seek, tick, withoutFuture, type Run } from './run.js'

/**
 * Play that has gone on from the past, or from a run made elsewhere. `other` is the future that it left behind, and
 * `original` is the game that was being played before the first branch.
 */
type Branch<W> = { readonly other?: Run<W>; readonly original?: Run<W> }

/** Whether time runs, and the run in view. While it does not, `present` is where live play stopped. */
export type TimeTravel<W> = { readonly run: Run<W>; readonly branch?: Branch<W> } & (
  | { readonly kind: 'playing' }
  | { readonly kind: 'stopped'; readonly present: Run<W>; readonly hasPlayedOut?: true }
  | { readonly kind: 'playingBack'; readonly present: Run<W>; readonly owedSeconds: number }
)

/** One move in time. It throws if the game does. */
export type Transition<W> = (time: TimeTravel<W>) => TimeTravel<W>

/** Live play of a run. */
export const playing = <W>(run: Run<W>, branch?: Branch<W>): TimeTravel<W> => ({ kind: 'playing', run, branch })

/** The run that is really being played, even while another is in view. */
export const presentOf = <W>(time: TimeTravel<W>): Run<W> => (time.kind === 'playing' ? time.run : time.present)

/** Whether playing on from the step in view would start a branch. */
export function wouldBranch<W>(time: TimeTravel<W>): boolean {
  const present = presentOf(time)
  return time.run.position !== present.position || !hasSameInputs(time.run, present)
}

/** Stops time and shows a run, such as an opened recording. The present is kept. */
export const show =
  <W>(run: Run<W>): Transition<W> =>
  (time) => ({ kind: 'stopped', run, present: presentOf(time), branch: time.branch })

/** Stops time where it is. */
export const stopTime = <W>(time: TimeTravel<W>): TimeTravel<W> => show(time.run)(time)

/** Shows another step of the run in view. */
export const goTo =
  <W>(position: number): Transition<W> =>
  (time) =>
    show(seek(position, time.run))(time)

/** Shows the next step. At the end of the run in view, that is a new tick. */
export function stepForward<W>(time: TimeTravel<W>): TimeTravel<W> {
  const { run } = time
  return show(run.position < run.length ? seek(run.position + 1, run) : tick(1, run))(time)
}

/** Goes back to where live play stopped, and lets time run. */
export const returnToPresent = <W>(time: TimeTravel<W>): TimeTravel<W> => playing(presentOf(time), time.branch)

/** Lets time run from the step in view. Anywhere but the present, that starts a branch. */
export function playOn<W>(time: TimeTravel<W>): TimeTravel<W> {
  if (!wouldBranch(time)) return returnToPresent(time)
  const { run } = time
  const other = run.position < run.length ? seek(run.length, run) : presentOf(time)
  return playing(withoutFuture(run), { other, original: time.branch ? time.branch.original : presentOf(time) })
}

/** Gives up a branch, and goes back to the game that was being played before it. */
export const leaveBranch = <W>(time: TimeTravel<W>): TimeTravel<W> =>
  time.branch?.original ? playing(time.branch.original) : returnToPresent(time)

/** Begins to play the run in view like a film, from its position. */
export function playBack<W>(time: TimeTravel<W>): TimeTravel<W> {
  return { kind: 'playingBack', run: time.run, present: presentOf(time), branch: time.branch, owedSeconds: 0 }
}

/** A game with no clock has no record of time, so its inputs are played back this far apart. */
const secondsWithoutClock = { motion: 0.015, other: 0.15 }

/** Moves a playback on by some seconds. At the run's end, time stops. */
export const passTime =
  <W>(seconds: number): Transition<W> =>
  (time) => {
    if (time.kind !== 'playingBack') return time
    const { run, present, branch } = time
    if (run.position === run.length) return { kind: 'stopped', run, present, branch, hasPlayedOut: true }
    const { fps } = run.game
    let owedSeconds = time.owedSeconds + seconds
    let position = run.position
    for (const input of inputsOf(run, position)) {
      if (owedSeconds <= 0) break
      if (typeof input !== 'number') {
        position += 1
        if (fps === 0) owedSeconds -= secondsWithoutClock[input.kind === 'motion' ? 'motion' : 'other']
      } else if (fps > 0) {
        const ticks = Math.min(input, Math.ceil(owedSeconds * fps))
        position += ticks
        owedSeconds -= ticks / fps
      } else {
        position += input
      }
    }
    return { ...time, run: seek(position, run), owedSeconds }
  }
