// Rollback. Worlds never change, so going back is only a matter of folding `step` again from an earlier one.

import type { Effect } from '../../core/effect.js'
import type { GameEvent } from '../../core/event.js'
import type { Game } from '../../core/game.js'
import { functionFor, oneTick, step, type Input, type MarkedThrow } from '../../core/step.js'
import { sameValue } from '../../timeline/contents.js'
import { watcherOf } from '../../timeline/mistakes/watchers.js'
import { recordScript, type Recording } from '../../timeline/recording.js'
import { inputFrom } from '../../timeline/seats.js'
import type { Script } from '../../timeline/tape.js'
import { extended, itemsOf, noHistory, type History } from '../history.js'
import { isOver } from '../rules.js'
import { framesPerSecond } from '../wire/messages.js'

/** A player's event, and the frame at which it counts. */
export type Entry = { readonly frame: number; readonly player: number; readonly event: GameEvent }

/** One frame, played: first its ticks, then its entries. `worlds` has the world after each of those steps. */
export type Played<W> = {
  readonly frame: number
  readonly entries: readonly Entry[]
  readonly before: W
  readonly worlds: readonly W[]
  readonly after: W
  readonly effects: readonly Effect[]
}

export type Timeline<W> = {
  readonly seed: number
  /** How many frames are confirmed: no input can still come for them. */
  readonly frames: number
  /** The world after those frames, which is the same on every machine. */
  readonly confirmed: W
  readonly past: History<Entry>
  /** The entries for later frames, in order. */
  readonly open: readonly Entry[]
  /** The frames from there to the present, as they will be unless another input comes. */
  readonly forecast: readonly Played<W>[]
}

/** How far to play. `guesses` are this player's own entries, which the relay has yet to put in order. */
type Horizon = { readonly confirmedFrames: number; readonly present: number; readonly guesses: readonly Entry[] }

/** Someone who comes late plays the past in pieces of this many frames, so that their page stays alive. */
const mostFramesAtOnce = 600

export function newTimeline<W>(game: Game<W>, seed: number): Timeline<W> {
  return { seed, frames: 0, confirmed: game.init(seed), past: noHistory, open: [], forecast: [] }
}

/** The sort is stable, so the entries of one frame stay in the order they came. */
const inOrder = (entries: readonly Entry[]): readonly Entry[] => entries.toSorted((a, b) => a.frame - b.frame)

export const withEntries = <W>(entries: readonly Entry[], timeline: Timeline<W>): Timeline<W> =>
  entries.length === 0 ? timeline : { ...timeline, open: inOrder(timeline.open.concat(entries)) }

/** How many ticks there have been by the end of a frame. */
const ticksBy = (frame: number, fps: number): number => Math.floor((Math.max(0, frame) * fps) / framesPerSecond)

/** Any news from the relay may set off a step, so a throw says which of the program's functions it came from. */
function takeStep<W>(game: Game<W>, input: Input, world: W): W {
  const watcher = watcherOf(game)
  try {
    return watcher ? watcher.step(input, world) : step(game, input, world)
  } catch (thrown) {
    Reflect.defineProperty(Object(thrown), 'thrownBy' satisfies keyof MarkedThrow, { value: functionFor(input) })
    throw thrown
  }
}

function playFrame<W>(game: Game<W>, frame: number, entries: readonly Entry[], before: W): Played<W> {
  const ticks: Input[] = Array(ticksBy(frame, game.fps) - ticksBy(frame - 1, game.fps)).fill(oneTick)
  const worlds: W[] = []
  const effects: Effect[] = []
  let after = before
  for (const input of ticks.concat(entries.map(inputFrom))) {
    const world = after
    after = takeStep(game, input, world)
    worlds.push(after)
    effects.push(...(game.effects?.(world, after) ?? []))
  }
  return { frame, entries, before, worlds, after, effects }
}

const isSameEntry = (a: Entry, b: Entry | undefined): boolean =>
  a === b || (a.player === b?.player && sameValue(a.event, b.event))

/** Plays from one frame up to another. The old forecast stands as far as its entries do, and the rest is played again. */
function playFrames<W>(game: Game<W>, entries: readonly Entry[], end: number, timeline: Timeline<W>): Played<W>[] {
  const played: Played<W>[] = []
  let world = timeline.confirmed
  let reached = 0
  for (let frame = timeline.frames; frame < end; frame++) {
    const first = reached
    while (reached < entries.length && entries[reached]!.frame <= frame) reached++
    const own = entries.slice(first, reached)
    const old = timeline.forecast[frame - timeline.frames]
    const stands =
      old !== undefined &&
      Object.is(old.before, world) &&
      old.entries.length === own.length &&
      own.every((entry, index) => isSameEntry(entry, old.entries[index]))
    played.push(stands ? old : playFrame(game, frame, own, world))
    world = played.at(-1)!.after
  }
  return played
}

/** The timeline brought up to date, and the frames that this has confirmed. */
export function advance<W>(
  game: Game<W>,
  { confirmedFrames, present, guesses }: Horizon,
  timeline: Timeline<W>,
): readonly [timeline: Timeline<W>, confirmed: readonly Played<W>[]] {
  const frames = Math.min(confirmedFrames, timeline.frames + mostFramesAtOnce)
  const done = playFrames(game, timeline.open, frames, timeline)
  const settled = done.flatMap(({ entries }) => entries)
  const next: Timeline<W> = {
    seed: timeline.seed,
    frames: timeline.frames + done.length,
    confirmed: done.length > 0 ? done.at(-1)!.after : timeline.confirmed,
    past: extended(
      done.flatMap(({ frame, entries }) => entries.map((entry) => ({ ...entry, frame }))),
      timeline.past,
    ),
    open: timeline.open.slice(settled.length),
    forecast: timeline.forecast.slice(done.length),
  }
  if (frames < confirmedFrames) return [{ ...next, forecast: [] }, done]
  // A guess from a frame that is confirmed by now will be moved on by the relay, so it is moved on here.
  const guessed = guesses.map((entry) => (entry.frame < next.frames ? { ...entry, frame: next.frames } : entry))
  return [{ ...next, forecast: playFrames(game, inOrder(next.open.concat(guessed)), present + 1, next) }, done]
}

/** The world to show: the latest, short of an ending that a late input could still take back. */
export function worldInView<W>(game: Game<W>, { confirmed, forecast }: Timeline<W>): W {
  const isSure = isOver(game, confirmed)
  const latest = forecast.findLast(({ after }) => isSure || !isOver(game, after))
  return latest ? latest.after : confirmed
}

/** All that is confirmed, as an ordinary recording of the shared game. */
export function recordingOf<W>(game: Game<W>, { seed, frames, past }: Timeline<W>): Recording {
  const script: Script[number][] = []
  let ticks = 0
  function waitFor(frame: number): void {
    const due = ticksBy(frame, game.fps)
    if (due > ticks) script.push(due - ticks)
    ticks = due
  }
  for (const entry of itemsOf(past)) {
    waitFor(entry.frame)
    script.push(inputFrom(entry))
  }
  waitFor(frames - 1)
  return recordScript(game, seed, script)
}
