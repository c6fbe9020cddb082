import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import { shelf, type Shelf } from '../../browser/effects/shelf.js'
import type { Player } from '../../runtime/player.js'
import { record } from '../../timeline/recording.js'
import { landmarksOf, type Run } from '../../timeline/run.js'
import { pack } from './packing.js'
import { openPacked, type MakeGame } from './open-recording.js'

const savedShelf = (slot: string): Shelf<{ recording: string; paused: boolean }> =>
  shelf(['saved', slot], 'Your game', t.type({ recording: t.string, paused: t.boolean }))

/** A game in progress, and whether the player had paused it. */
export type SavedGame<W> = { readonly run: Run<W>; readonly paused: boolean }

/** The game in a slot. One that cannot be opened is set aside, and the sentence says where. */
export function loadSaved<W>(slot: string, makeGame: MakeGame<W>): E.Either<string, O.Option<SavedGame<W>>> {
  const place = savedShelf(slot)
  const stored = place.read()
  if (E.isLeft(stored) || O.isNone(stored.right)) return E.map(() => O.none)(stored)
  const { recording, paused } = stored.right.value
  return pipe(
    openPacked('it', recording, makeGame),
    E.bimap(place.setAside, (run) => O.some({ run, paused })),
  )
}

const isOver = <W>({ game, world }: Run<W>): boolean => O.isSome(game.outcome?.(world) ?? O.none)
const hasBegun = <W>(run: Run<W>): boolean => firstPress(run) !== undefined

/** The position at which the player first did something, if they have. */
export const firstPress = <W>(run: Run<W>): number | undefined =>
  landmarksOf(run).find(({ event }) => event.kind === 'key' || event.kind === 'button')?.position

/** Saving a long run takes a while, so it waits this many times as long before the next. */
const restPerWork = 200
const shortestRestMilliseconds = 400

/** Keeps a player's game in a slot for as long as it is unfinished. Returns a function that saves once more and stops. */
export function keepSaved<W>(player: Player<W>, slot: () => string, notify: (sentence: string) => void): () => void {
  let saved = player.present
  let wasPaused = player.live.halts.has('paused')
  let timer: number | undefined
  let rest = shortestRestMilliseconds
  let hasWarned = false
  let place = { slot: slot(), shelf: savedShelf(slot()) }

  function save(): void {
    clearTimeout(timer)
    timer = undefined
    const run = player.present
    const paused = player.live.halts.has('paused')
    if (player.time.branch || (run.world === saved.world && paused === wasPaused)) return
    if (place.slot !== slot()) place = { slot: slot(), shelf: savedShelf(slot()) }
    const began = performance.now()
    const wasInProgress = hasBegun(saved) && !isOver(saved)
    saved = run
    wasPaused = paused
    // A tab that is merely open must not clear the game of another.
    if (isOver(run) || !hasBegun(run)) return wasInProgress ? place.shelf.clear() : undefined
    const written = place.shelf.write({ recording: pack(record(run)), paused })
    if (E.isLeft(written) && !hasWarned) notify(written.left)
    hasWarned = E.isLeft(written)
    rest = Math.max(shortestRestMilliseconds, restPerWork * (performance.now() - began))
  }

  const unwatch = player.live.watch(() => {
    if (player.live.halts.has('hidden')) save()
    else if (player.present.world !== saved.world) timer ??= window.setTimeout(save, rest)
  })
  addEventListener('pagehide', save)
  return () => {
    save()
    unwatch()
    removeEventListener('pagehide', save)
  }
}
