// A score is its recording. No number is stored, so a score is whatever its replay earns.

import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import type { Game, Outcome } from 'sheen'
import { record, type Recording, type Run } from 'sheen/timeline'
import { askToPersist, pageStore } from '../../browser/store/page-store.js'
import { namesUnder, Slot } from '../../browser/store/slot.js'
import { dateCodec } from '../../browser/store/versions.js'
import type { Player } from '../../runtime/player.js'
import { deliberateIn, includesPlay } from '../../timeline/deliberate.js'
import { openPacked } from './open-recording.js'
import { packForStorage } from './packing.js'

/** What a replay of a score showed. */
type Checked = { readonly outcome: Outcome; readonly recording: Recording; includes(other: Recording): boolean }

/** A score that has been checked by replay. `date` is in milliseconds since 1970. */
export type Score = Checked & { readonly id: string; readonly date: number; remove(): Promise<void> }

const tableLength = 10
const kind = { subject: 'A score', codec: t.type({ date: dateCodec, recording: t.string }) }

/** Where in the store the scores of a game and its options are. */
export const tablePath = <W>(game: Game<W>): readonly string[] => [
  'scores',
  game.name,
  JSON.stringify(game.options ?? null),
]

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

/** Each score is replayed once a visit. */
const replayed = new Map<string, E.Either<string, Checked>>()

function check<W>(game: Game<W>, packed: string): E.Either<string, Checked> {
  return E.flatMap(openPacked('it', packed, { game }), (run) => {
    const outcome = rankedOutcome(run)
    if (O.isNone(outcome)) return E.left('its replay earns no ranked score')
    const recording = record(run)
    const isDeliberate = deliberateIn(run)
    return E.right({
      outcome: outcome.value,
      recording,
      includes: (other) => includesPlay(recording, other, isDeliberate),
    })
  })
}

async function openScore<W>(game: Game<W>, id: string, notify: (sentence: string) => void): Promise<Score | undefined> {
  const slot = await new Slot(pageStore(), [...tablePath(game), id], kind).open()
  const { kept } = slot
  if (kept) {
    const name = `${kept.version.key} ${kept.value.recording}`
    const checked = replayed.get(name) ?? check(game, kept.value.recording)
    replayed.set(name, checked)
    if (E.isRight(checked)) return { ...checked.right, id, date: kept.value.date, remove: () => slot.remove(kept) }
    await slot.setAside(kept, checked.left)
  }
  if (slot.problem) notify(slot.problem)
  return undefined
}

/** A game that was undone and finished again has the first finish in its past. */
const isSameGame = (a: Score, b: Score): boolean => a.includes(b.recording) || b.includes(a.recording)

/** The best scores for a game and its options: one row for each game played. Those with no row are removed. */
export async function bestScores<W>(game: Game<W>, notify: (sentence: string) => void): Promise<readonly Score[]> {
  const scores: Score[] = []
  for (const id of (await namesUnder(pageStore(), tablePath(game))).names) {
    const score = await openScore(game, id, notify)
    if (score) scores.push(score)
  }
  const rows: Score[] = []
  for (const score of scores.sort(bestFirst)) {
    if (rows.length < tableLength && !rows.some((row) => isSameGame(row, score))) rows.push(score)
    else void score.remove()
  }
  return rows
}

/** Stores a score each time that live play reaches a ranked outcome, if it `mayRank`. */
export function keepScores<W>(player: Player<W>, mayRank: () => boolean, notify: (sentence: string) => void): void {
  let previous = player.present
  player.live.watch(async ({ kind: news }) => {
    const before = previous
    const run = player.present
    previous = run
    if (news !== 'step' || player.time.branch || run.world === before.world) return
    if (O.isNone(rankedOutcome(run)) || O.isSome(rankedOutcome(before)) || !mayRank()) return
    const date = Date.now()
    const id = `${date.toString(36)}-${Math.random().toString(36).slice(2, 8)}`
    const slot = new Slot(pageStore(), [...tablePath(run.game), id], kind)
    askToPersist()
    if (!(await slot.write({ date, recording: packForStorage(record(run)) }))) notify(slot.problem!)
  })
}
