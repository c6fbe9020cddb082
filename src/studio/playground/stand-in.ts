// The page never runs a student's game. It plays a stand-in of the same size and pace, which gathers the inputs.

import * as E from 'fp-ts/lib/Either.js'
import { blank, fitted, type Game } from 'sheen'
import { start } from '../../runtime/clocked-runs.js'
import { freshSeed } from '../../runtime/live.js'
import { readRecording, scriptOf, type Recording } from '../../timeline/recording.js'
import { playScript, seek, type Run } from '../../timeline/run.js'
import { goTo, playing } from '../../timeline/time-travel.js'
import { PagePlayer } from '../player/page-player.js'
import { performerFor, type SoundFiles } from './page-performer.js'
import { Backlog } from './sandbox/backlog.js'
import type { PageEffect } from './sandbox/page-effects.js'
import type { GameTraits } from './sandbox/protocol.js'

/** The most steps that a link or the REPL may bring: over four hours at 60 updates a second. */
const maxSteps = 1_000_000

/** A game with nothing in it, which draws nothing. */
const emptyGame = ({ name, size, fps, longPress }: GameTraits): Game<null> => ({
  name,
  display: fitted(name, size),
  background: { r: 0, g: 0, b: 0, a: 0 },
  fps,
  longPress,
  init: () => null,
  render: () => blank,
  handle: () => null,
  update: () => null,
})

/** A seed and inputs, with the step in view. Time is stopped there if that is in the past, or if this says so. */
export type Inputs = Recording & { readonly isStopped?: true }

/** A stand-in being played, and what the sandbox has yet to hear of it. */
export type StandIn = {
  readonly traits: GameTraits
  readonly player: PagePlayer<null>
  readonly backlog: Backlog
  perform(effect: PageEffect): void
  /** It takes no time and no click until this is called, as nobody knows yet whether the program can be shown. */
  startClock(): void
}

/** Puts a stand-in on the page, with some inputs to begin with or with none. */
export function openStandIn(
  traits: GameTraits,
  inputs: Inputs | undefined,
  { parent, onProgress, ...files }: SoundFiles & { readonly parent: Element; onProgress(progress: number): void },
): StandIn {
  const game = emptyGame(traits)
  const run = inputs ? runOf(game, inputs) : start(game, freshSeed())
  const player = new PagePlayer(playing(seek(run.length, run)), { parent, onProgress })
  const backlog = new Backlog(player)
  player.live.watch(({ kind }) => {
    const needsSize = kind === 'ready' && traits.isFullScreen && player.run.length === 0
    if (needsSize) player.live.send({ kind: 'resize', size: traits.size })
  })
  player.begin()
  // A run that has inputs already holds the answers to its start effects.
  backlog.reopen()
  if (run.position < run.length || inputs?.isStopped) player.travel(goTo(run.position))
  function hold(isHeld: boolean): void {
    player.live.setHalt('failed', isHeld)
    player.canvas.element.style.visibility = isHeld ? 'hidden' : ''
  }
  hold(true)
  const startClock = (): void => hold(false)
  return { traits, player, backlog, perform: performerFor(player, files), startClock }
}

/** Checks a recording from a link or the sandbox. */
export const readInputs = (json: unknown): E.Either<string, Inputs> =>
  E.flatMap(readRecording(json), (recording) =>
    recording.length > maxSteps
      ? E.left(`A run here has at most ${maxSteps} steps; use a shorter one.`)
      : E.right(Object(json).isStopped === true ? { ...recording, isStopped: true } : recording),
  )

/** A recording's inputs, as a run of a stand-in. */
export const runOf = (game: Game<null>, recording: Recording): Run<null> =>
  seek(recording.position, playScript(scriptOf(recording), start(game, recording.seed)).run)
