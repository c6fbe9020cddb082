import type { Game } from '../../core/game.js'
import { stepsIn, type Script } from '../tape.js'
import { Trial, type Bug } from './trial.js'

/** An event or a wait. A down and its up share a `gesture`, so that they stay or go together. */
export type Move = { readonly gesture: number; readonly input: Script[number] }

/** Moves that lead to a bug, and end at it. */
export type Repro = { readonly moves: readonly Move[]; readonly bug: Bug }

/** Shrinking stops after this many steps, however far it has got. */
const maxShrinkSteps = 400_000

/** The moves that make up the first `steps` steps. */
export function cutAt(steps: number, moves: readonly Move[]): readonly Move[] {
  const kept: Move[] = []
  let left = steps
  for (const move of moves) {
    if (left <= 0) break
    kept.push(typeof move.input === 'number' ? { ...move, input: Math.min(move.input, left) } : move)
    left -= stepsIn([move.input])
  }
  return kept
}

/** The moves with neighbouring waits made one. */
function joinWaits(moves: readonly Move[]): readonly Move[] {
  const joined: Move[] = []
  for (const move of moves) {
    const last = joined.at(-1)
    if (typeof move.input === 'number' && typeof last?.input === 'number')
      joined[joined.length - 1] = { ...last, input: last.input + move.input }
    else joined.push(move)
  }
  return joined
}

/** Drops gestures and shortens waits for as long as the same kind of bug still shows. */
export function shrink<W>(game: Game<W>, seed: number, found: Repro): Repro {
  let best = found
  let stepsLeft = maxShrinkSteps

  function improvesTo(moves: readonly Move[]): boolean {
    if (stepsLeft <= 0) return false
    const trial = new Trial(game, seed)
    for (const { input } of moves) trial.play(input)
    stepsLeft -= trial.steps + 1
    if (trial.bug?.kind !== found.bug.kind) return false
    best = { moves: joinWaits(cutAt(trial.steps, moves)), bug: trial.bug }
    return true
  }

  const gestures = (): readonly number[] => [...new Set(best.moves.map((move) => move.gesture))]

  function dropGestures(): void {
    for (let size = gestures().length; size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
      for (let from = 0; from < gestures().length;) {
        const dropped = new Set(gestures().slice(from, from + size))
        if (!improvesTo(best.moves.filter((move) => !dropped.has(move.gesture)))) from += size
      }
    }
  }

  function shortenWaits(): void {
    for (let index = 0; index < best.moves.length; index++) {
      for (let tooShort = 0; ;) {
        const move = best.moves[index]
        if (typeof move?.input !== 'number' || move.input - tooShort <= 1) break
        const input = Math.floor((tooShort + move.input) / 2)
        if (!improvesTo(best.moves.with(index, { ...move, input }))) tooShort = input
      }
    }
  }

  // Most bugs need only one sort of input, which one try can show.
  improvesTo(best.moves.filter((move) => typeof move.input === 'number'))
  improvesTo(best.moves.filter((move) => typeof move.input !== 'number'))
  for (let before: Repro | undefined; before !== best;) {
    before = best
    dropGestures()
    shortenWaits()
  }
  return best
}
