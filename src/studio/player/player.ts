import type { LaunchOptions } from '../../browser/launch.js'
import { start } from '../../runtime/clocked-runs.js'
import { createLive, type Live } from '../../runtime/live.js'
import { showOnPage } from '../../browser/page/page.js'
import type { GameCanvas } from '../../browser/page/game-canvas.js'
import type { Effect } from '../../core/effect.js'
import type { Fold } from '../../runtime/fold.js'
import { looseEnds } from '../../timeline/loose-ends.js'
import { seek, send, tick, unansweredRequests, type Run } from '../../timeline/run.js'
import { playBack } from './playback.js'
import { fitRecordedSize } from './recorded-size.js'
import { isMuted } from './settings.js'

const recordingFold = <W>(): Fold<W> => ({
  start,
  advance: (input, moment) => (input.kind === 'tick' ? tick(1, moment as Run<W>) : send(input, moment as Run<W>)),
})

const reachesOutside = ({ kind }: Effect): boolean =>
  ['store', 'load', 'connect', 'transmit', 'disconnect'].includes(kind)

/** A game on the page that remembers its past. It can be frozen, shown at any step, and played on from there. */
export class Player<W> {
  readonly live: Live<W>
  readonly stage: GameCanvas
  /** Whether play has gone on from the past, or from a run made elsewhere. A branch is not saved, ranked or online. */
  isBranch = false
  /** The run that the latest branch left behind. */
  otherBranch: Run<W> | undefined
  /** What last went wrong in the game's own code, until it runs again. */
  failure: { readonly sentence: string; readonly thrown: unknown } | undefined
  /** Where live play stopped, while frozen. */
  #present: Run<W> | undefined
  /** Whether the run in view has other inputs than the present's. */
  #isElsewhere = false
  #isUnbegun = false
  #stopPlayback: (() => void) | undefined
  readonly #watchers = new Set<() => void>()

  /** Puts a run on the page and plays on from its position. `start(game, seed)` makes a new one. */
  constructor(run: Run<W>, options: Omit<LaunchOptions, 'seed'> = {}, { isBranch = false, isFrozen = false } = {}) {
    this.live = createLive(run, recordingFold())
    const refusal = (effect: Effect): string | undefined =>
      this.isBranch && reachesOutside(effect)
        ? 'A branch from the past is cut off from storage and the network; start a new game.'
        : undefined
    this.stage = showOnPage(this.live, { ...options, isMuted, refusal })
    this.live.watch((news) => {
      if (news.kind === 'failure') console.error((this.failure = news).thrown)
      if (!this.live.halts.has('failed')) this.failure = undefined
      if (news.kind === 'begin' && !this.isFrozen) [this.isBranch, this.otherBranch] = [false, undefined]
      if (this.live.halts.has('stopped')) this.#stopPlayback?.()
      if (news.kind !== 'effect') this.#tell()
    })
    // A frozen run is shown exactly as it is, and taken up only once time runs.
    this.#isUnbegun = isFrozen
    if (isFrozen) this.freeze()
    else this.#takeUp(run)
    this.isBranch = isBranch
  }

  /** The run in view. */
  get run(): Run<W> {
    return this.live.moment() as Run<W>
  }

  /** The run that is really being played, even while another is in view. */
  get present(): Run<W> {
    return this.#present ?? this.run
  }

  get isFrozen(): boolean {
    return this.#present !== undefined
  }

  get isPlayingBack(): boolean {
    return this.#stopPlayback !== undefined
  }

  /** Whether playing on from the step in view would start a branch. */
  get wouldBranch(): boolean {
    return this.#isElsewhere || this.run.position !== this.present.position
  }

  /** Calls a function after every change, until the function that this returns is called. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher)
    return () => this.#watchers.delete(watcher)
  }

  /** Stops time, without the game noticing. */
  freeze(): void {
    this.#stopPlayback?.()
    if (!this.isFrozen) this.live.setHalt('frozen', true)
    this.#present ??= this.run
    this.#tell()
  }

  /** Shows another step of the run in view. */
  seek(position: number): void {
    this.freeze()
    this.#look(() => seek(position, this.run))
  }

  /** Shows the next step. At the end of the run in view, that is a new tick. */
  stepForward(): void {
    this.freeze()
    if (this.run.position < this.run.length) return this.seek(this.run.position + 1)
    this.#isElsewhere = true
    this.#look(() => tick(1, this.run))
  }

  /** Shows another run, such as an opened recording. The present is kept. */
  show(run: Run<W>): void {
    this.freeze()
    this.#isElsewhere = true
    this.#look(() => run)
  }

  /** Plays the run in view like a film, from its position to its end. */
  playBack(): void {
    this.freeze()
    const stop = playBack(
      () => this.run,
      (position) => (position === undefined ? this.freeze() : this.#look(() => seek(position, this.run))),
    )
    this.#stopPlayback = () => {
      stop()
      this.#stopPlayback = undefined
    }
    this.#tell()
  }

  /** Lets time run from the step in view. Anywhere but the present, that starts a branch. */
  playOn(): void {
    this.freeze()
    if (this.wouldBranch) {
      this.isBranch = true
      this.otherBranch = this.run.position < this.run.length ? seek(this.run.length, this.run) : this.present
      this.#takeUp(this.run)
    }
    this.#thaw()
  }

  /** Goes back to where live play stopped, and lets time run. */
  returnToPresent(): void {
    this.freeze()
    this.live.jump(this.present)
    this.#thaw()
  }

  /** Begins a new run, with a new seed unless one is given. */
  restart(seed?: number): void {
    this.returnToPresent()
    this.live.restart(seed)
  }

  /** Ends the game and takes it off the page. */
  stop(): void {
    this.live.stop()
    this.#watchers.clear()
  }

  #look(find: () => Run<W>): void {
    this.live.setHalt('failed', false)
    try {
      this.live.jump(find())
      fitRecordedSize(this.stage.canvas, this.run)
    } catch (thrown) {
      this.live.fail('replaying it', thrown)
    }
  }

  #takeUp(run: Run<W>): void {
    this.#isUnbegun = false
    const ready = send(looseEnds(run), run)
    this.live.begin(ready, unansweredRequests(ready))
  }

  #thaw(): void {
    if (this.#isUnbegun) this.#takeUp(this.run)
    this.#present = undefined
    this.#isElsewhere = false
    fitRecordedSize(this.stage.canvas)
    this.live.resume()
    this.live.setHalt('frozen', false)
  }

  #tell(): void {
    for (const watcher of this.#watchers) watcher()
  }
}
