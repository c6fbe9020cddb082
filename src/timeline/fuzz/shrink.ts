import type { Game } from '../../core/game.js'
import { stepsIn, type Script } from '../tape.js'
import { CheckedRun, type Bug } from './checked-run.js'

/** An event or a wait. A down and its up share a `gesture`, so that they stay or go together. */
export type Action = { readonly gesture: number; readonly input: Script[number] }

/** Actions that lead to a bug, and end at it. */
export type Repro = { readonly actions: readonly Action[]; readonly bug: Bug }

/** Shrinking stops after this many steps, however far it has got. */
const maxShrinkSteps = 400_000

/** The actions that make up the first `steps` steps. */
export function cutAt(steps: number, actions: readonly Action[]): readonly Action[] {
  const kept: Action[] = []
  let left = steps
  for (const action of actions) {
    if (left <= 0) break
    kept.push(typeof action.input === 'number' ? { ...action, input: Math.min(action.input, left) } : action)
    left -= stepsIn([action.input])
  }
  return kept
}

/** The actions with neighbouring waits made one. */
function joinWaits(actions: readonly Action[]): readonly Action[] {
  const joined: Action[] = []
  for (const action of actions) {
    const last = joined.at(-1)
    if (typeof action.input === 'number' && typeof last?.input === 'number')
      joined[joined.length - 1] = { ...last, input: last.input + action.input }
    else joined.push(action)
  }
  return joined
}

/** Drops gestures and shortens waits for as long as the same kind of bug still shows. */
export function shrink<W>(game: Game<W>, seed: number, found: Repro): Repro {
  let best = found
  let stepsLeft = maxShrinkSteps

  function improvesTo(actions: readonly Action[]): boolean {
    if (stepsLeft <= 0) return false
    const run = new CheckedRun(game, seed)
    for (const { input } of actions) run.play(input)
    stepsLeft -= run.steps + 1
    if (run.bug?.kind !== found.bug.kind) return false
    best = { actions: joinWaits(cutAt(run.steps, actions)), bug: run.bug }
    return true
  }

  const gestures = (): readonly number[] => [...new Set(best.actions.map((action) => action.gesture))]

  function dropGestures(): void {
    for (let size = gestures().length; size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
      for (let from = 0; from < gestures().length;) {
        const dropped = new Set(gestures().slice(from, from + size))
        if (!improvesTo(best.actions.filter((action) => !dropped.has(action.gesture)))) from += size
      }
    }
  }

  function shortenWaits(): void {
    for (let index = 0; index < best.actions.length; index++) {
      for (let tooShort = 0; ;) {
        const action = best.actions[index]
        if (typeof action?.input !== 'number' || action.input - tooShort <= 1) break
        const input = Math.floor((tooShort + action.input) / 2)
        if (!improvesTo(best.actions.with(index, { ...action, input }))) tooShort = input
      }
    }
  }

  // Most bugs need only one sort of input, which one try can show.
  improvesTo(best.actions.filter((action) => typeof action.input === 'number'))
  improvesTo(best.actions.filter((action) => typeof action.input !== 'number'))
  for (let before: Repro | undefined; before !== best;) {
    before = best
    dropGestures()
    shortenWaits()
  }
  return best
}
