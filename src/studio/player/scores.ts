// A score is its recording. No number is stored, so a score is whatever its replay earns.
// Each has a storage key of its own, which is why two tabs cannot erase each other's.

import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import { wholeNumber, type Game, type Outcome } from 'sheen'
import { record, type Run } from 'sheen/timeline'
import { namesUnder, shelf, type Shelf } from '../../browser/effects/shelf.js'
import type { Player } from '../../runtime/player.js'
import { pack } from './packing.js'
import { openPacked } from './open-recording.js'

/** A score that has been checked by replay. `date` is in milliseconds since 1970. */
export type Score = {
  readonly id: string
  readonly date: number
  readonly outcome: Outcome
  readonly recording: string
}

const tableLength = 10
const latestDate = 8.64e15

const tablePath = <W>(game: Game<W>): readonly string[] => ['scores', game.name, JSON.stringify(game.options ?? null)]

const scoreShelf = <W>(game: Game<W>, id: string): Shelf<{ date: number; recording: string }> =>
  shelf([...tablePath(game), id], 'A score', t.type({ date: wholeNumber(0, latestDate), recording: t.string }))

/** A run's outcome, if it belongs in a table. Where lower is better, only a win counts. */
const rankedOutcome = <W>({ game, world }: Run<W>): O.Option<Outcome> =>
  pipe(
    game.outcome?.(world) ?? O.none,
    O.filter(({ ranked, won, better }) => ranked && (won || better === 'higher')),
  )

function bestFirst(a: Score, b: Score): number {
  const order = a.outcome.score < b.outcome.score ? -1 : a.outcome.score > b.outcome.score ? 1 : 0
  return (a.outcome.better === 'lower' ? order : -order) || a.date - b.date
}

/** Outcomes by packed recording, so that each is replayed once a visit. */
const checked = new Map<string, Outcome>()

function check<W>(game: Game<W>, id: string): E.Either<string, O.Option<Score>> {
  const place = scoreShelf(game, id)
  const stored = place.read()
  if (E.isLeft(stored) || O.isNone(stored.right)) return E.map(() => O.none)(stored)
  const { date, recording } = stored.right.value
  const known = checked.get(recording)
  const outcome = known
    ? E.right(known)
    : pipe(
        openPacked('it', recording, { game }),
        E.flatMapOption(rankedOutcome, () => 'its replay earns no ranked score'),
      )
  if (E.isLeft(outcome)) return E.left(place.setAside(outcome.left))
  checked.set(recording, outcome.right)
  return E.right(O.some({ id, date, recording, outcome: outcome.right }))
}

/** The best scores for a game and its options. Those that have fallen off the end of the table are removed. */
export async function bestScores<W>(game: Game<W>, notify: (sentence: string) => void): Promise<readonly Score[]> {
  const scores: Score[] = []
  for (const id of namesUnder(tablePath(game))) {
    // Frames get a turn between replays.
    await new Promise((resolve) => setTimeout(resolve))
    const score = check(game, id)
    if (E.isLeft(score)) notify(score.left)
    else if (O.isSome(score.right)) scores.push(score.right.value)
  }
  for (const { id } of scores.sort(bestFirst).splice(tableLength)) scoreShelf(game, id).clear()
  return scores
}

/** Stores a score each time that live play reaches a ranked outcome. `onScore` gets its id, or why it was not stored. */
export function keepScores<W>(player: Player<W>, onScore: (stored: E.Either<string, string>) => void): () => void {
  let previous = player.present
  return player.live.watch(() => {
    const before = previous
    const run = player.present
    previous = run
    if (
      player.time.branch ||
      run.world === before.world ||
      O.isNone(rankedOutcome(run)) ||
      O.isSome(rankedOutcome(before))
    )
      return
    const date = Date.now()
    const id = `${date.toString(36)}-${Math.random().toString(36).slice(2, 8)}`
    onScore(
      pipe(
        scoreShelf(run.game, id).write({ date, recording: pack(record(run)) }),
        E.map(() => id),
      ),
    )
  })
}
