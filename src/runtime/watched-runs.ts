// Runs whose games are watched for mistakes, and who hears of those.

import * as E from 'fp-ts/lib/Either.js'
import type { Game } from '../core/game.js'
import { wrongArgument } from '../timeline/mistakes/in-arguments.js'
import type { Mistake } from '../timeline/mistakes/mistake.js'
import { Watcher } from '../timeline/mistakes/watcher.js'
import { setWatcher, watcherOf } from '../timeline/mistakes/watchers.js'
import { hooksOf, sharedPlay } from '../timeline/recording-hooks.js'
import type { Run } from '../timeline/run.js'
import * as unwatched from './clocked-runs.js'

type Listener = (mistake: Mistake) => void

const placesIn = ({ stack }: Error): readonly string[] => String(stack).match(/[^\s(@]*[/\\][^\n()]*:\d+:\d+/g) ?? []

/** With no host to ask, the program's line is the first on the stack that is not the library's. */
function warn(mistake: Mistake): void {
  const library = placesIn(new Error())[0]?.replace(/runtime[/\\][^/\\]*$/, '')
  const isOwn = (place: string): boolean =>
    !/node_modules|^node:/.test(place) && !(library && place.startsWith(library))
  const place = placesIn(mistake).find(isOwn)
  console.warn(place ? `${mistake.message} (${place})` : mistake.message)
}

let listener: Listener = warn

/** Passes a mistake to whoever is listening: by default, the console. */
export const tellMistake: Listener = (mistake) => listener(mistake)

/** Takes over the hearing of mistakes, until the function that this returns is called. */
export function hearMistakes(next: Listener): () => void {
  const outer = listener
  listener = next
  return () => void (listener = outer)
}

function newWatcher<W>(game: Game<W>): Watcher<W> {
  const watcher = new Watcher(game, () => performance.now(), tellMistake)
  setWatcher(game, watcher)
  const room = hooksOf(game)[sharedPlay]
  const ofRoom = room && newWatcher(room.game)
  for (const seat of room?.seats ?? []) setWatcher(seat, ofRoom!)
  return watcher
}

/** From now on, every new step of a run's game is watched. */
export function watch<W>({ game, world }: Pick<Run<W>, 'game' | 'world'>): Watcher<W> {
  const known = watcherOf(game)
  if (known) return known
  const watcher = newWatcher(game)
  watcher.checkArguments(world)
  const room = hooksOf(game)[sharedPlay]
  if (room) watcherOf(room.game)?.checkArguments(Object(world).world)
  return watcher
}

/**
 * A run of a game with no steps yet. A mistake in the game, such as a world changed in place, is named on the console.
 * @example const firstWorld = <W>(game: Game<W>): W => start(game, 7).world
 */
export function start<W>(game: Game<W>, seed: number): Run<W> {
  // A run cannot begin with these, and its own refusal would not name the cause.
  const wrong = Number.isFinite(game.fps) ? undefined : wrongArgument(game)
  if (wrong) throw wrong
  const run = unwatched.start(game, seed)
  if (!watcherOf(game)) watch(run).drawNowAndThen(run.world)
  return run
}

/**
 * The run that a recording describes, or a sentence saying why there is none. The recording may be JSON or its text.
 * No effect is run.
 * @example const roundTrip = <W>(run: Run<W>) => replay(run.game, record(run))
 */
export function replay<W>(game: Game<W>, json: unknown): E.Either<string, Run<W>> {
  if (!watcherOf(game)) newWatcher(game)
  return unwatched.replay(game, json)
}
