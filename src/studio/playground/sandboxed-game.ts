// A student's game as the page sees it. The page's player gathers the inputs on a stand-in, so they are safe whatever
// becomes of the sandbox. The sandbox plays them on the real game, and sends back frames.

import * as E from 'fp-ts/lib/Either.js'
import { message } from 'sheen'
import { currentPreferences } from '../../browser/effects/preferences.js'
import { reasonOf } from '../../core/errors/reason.js'
import type { Source, SourceLine } from '../../course/lesson.js'
import { createQueue } from '../../runtime/queue.js'
import { sameParts } from '../../timeline/contents.js'
import { positionAhead } from '../../timeline/future/ahead.js'
import { readRecording, record, type Recording } from '../../timeline/recording.js'
import { show } from '../../timeline/time-travel.js'
import type { PagePlayer } from '../player/page-player.js'
import { ClockStop } from './clock-stop.js'
import { FrameCanvas } from './frame-canvas.js'
import { Runner, type Ready } from './runner.js'
import type { Inspection } from './sandbox/inspection-protocol.js'
import { maxLogLines } from './sandbox/log.js'
import { localAddressOf } from './sandbox/parcel.js'
import type { Answers, GameTraits, Progress } from './sandbox/protocol.js'
import { openStandIn, readInputs, runOf, type Inputs, type StandIn } from './stand-in.js'

/** What the page says of the program. */
export type Status = {
  readonly problem?: string
  /** The latest lines that it gave to `console.log`. */
  readonly log: readonly string[]
  /** The line that drew the shape being pointed at. */
  readonly line?: SourceLine
  /** The width of its display over the height. */
  readonly shape?: number
}

/** A program's frames, status and player. Call `load` to run it, and `close` when it leaves the page. */
export class SandboxedGame {
  readonly #canvas = new FrameCanvas()
  /** Where the sandbox's frames are shown, and the room for the stand-in, which is to lie over them. */
  readonly frames: HTMLCanvasElement = this.#canvas.element
  readonly room = Object.assign(document.createElement('div'), { className: 'room' })
  status: Status = { log: [] }
  readonly runner = new Runner({
    onLoad: (answer) => this.#onLoad(answer),
    onStop: (problem) => {
      this.#clockStop.onFailure(this.player)
      this.#report({ problem })
    },
  })
  #standIn: StandIn | undefined
  #firstInputs: Inputs | undefined
  /** What is wrong with a sound file, which only the page can find out. */
  #soundFault: string | undefined
  #futureSeconds = 0
  #previewed: readonly unknown[] = []
  #isRefreshDue = false
  /** What share of the wait for the next tick had passed at the page's latest frame. */
  #progress = 0
  readonly #clockStop = new ClockStop()
  readonly #inTurn = createQueue()
  readonly #watchers = new Set<() => void>()

  get player(): PagePlayer<null> | undefined {
    return this.#standIn?.player
  }

  get isTogether(): boolean {
    return this.#standIn?.traits.isTogether === true
  }

  /** The seed and inputs so far, with the step in view. A room's are no use elsewhere, and hold the key to a seat. */
  get recording(): Inputs | undefined {
    const { player } = this
    if (!player) return this.#firstInputs
    if (this.isTogether) return undefined
    const isStopped = player.time.kind !== 'playing' && !this.#clockStop.isOn
    return isStopped ? { ...record(player.run), isStopped } : record(player.run)
  }

  /** The frame on show, small, as a `data:` address. There is none until the program has drawn. */
  thumbnail(): string | undefined {
    return this.#canvas.thumbnail()
  }

  /** Calls a function whenever the status or the player changes. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher)
    return () => this.#watchers.delete(watcher)
  }

  /** Runs a program in a fresh sandbox, and replays the inputs over it: those so far, or else `firstInputs`. */
  load(source: Source, firstInputs?: Inputs): Promise<void> {
    this.#firstInputs ??= firstInputs
    return this.runner.load(source)
  }

  /** Like `load`, but at once, for each step of a dragged number. It uses the sandbox that is running. */
  tune(source: Source): void {
    this.runner.tune(source)
    this.refresh()
  }

  /** Begins again, with the same seed, or with a new one and nothing stored. */
  restart(keepsSeed: boolean): void {
    const { program } = this.runner
    if (!keepsSeed) program?.sandbox?.ask('forget', null).catch(() => undefined)
    if (this.isTogether) this.#playAs(this.#standIn!.traits)
    else this.player?.restart(keepsSeed ? this.player.run.seed : undefined)
    this.player?.focus()
    if (program?.kind === 'heldBack' || program?.kind === 'broken') void this.load(program.source)
  }

  /** Asks about the run in view, once the sandbox has caught up with it. The question is made only then. */
  async inspect(question: () => Inspection): Promise<unknown> {
    const { runner } = this
    const { loading } = runner
    await loading
    const { value, problem } = await this.#inTurn(
      () => runner.ready?.sandbox.ask('inspect', question()) ?? { problem: 'the program is not running.' },
    ).catch((thrown): Answers['inspect'] => ({ problem: reasonOf(thrown) }))
    if (loading !== runner.loading) return this.inspect(question)
    if (problem !== undefined) throw new Error(problem)
    return value
  }

  /** Everybody's inputs, for a game that is played together. If there are none to be had, the status says why. */
  async roomRecording(): Promise<Recording | undefined> {
    const recording = await this.inspect(() => ({ kind: 'recording' })).then(readRecording, (thrown) =>
      E.left(reasonOf(thrown)),
    )
    if (E.isRight(recording)) return recording.right
    this.#report({ problem: recording.left })
    return undefined
  }

  /** Has so many of the coming seconds drawn as trails, whenever time is stopped. */
  showFuture(seconds: number): void {
    this.#futureSeconds = seconds
    this.refresh()
  }

  /** Reports the line that drew the shape being pointed at. */
  markLine(line: SourceLine | undefined): void {
    if (line?.path !== this.status.line?.path || line?.line !== this.status.line?.line) this.#report({ line })
  }

  /** Shows a run that the REPL has made. */
  showRecording(json: unknown): void {
    const recording = readInputs(json)
    if (E.isLeft(recording)) this.#report({ problem: recording.left })
    else this.player?.travel(show(runOf(this.player.run.game, recording.right)))
  }

  /** Brings the frame up to date. Inputs that come while the sandbox is busy go together next time. */
  refresh(): void {
    if (this.#isRefreshDue) return
    this.#isRefreshDue = true
    void this.#inTurn(async () => {
      this.#isRefreshDue = false
      const { runner } = this
      await runner.catchUp()
      if (runner.program?.kind === 'broken') this.#clockStop.onFailure(this.player)
      const { ready } = runner
      if (!ready || !this.#standIn) return
      await this.#show(ready, this.#standIn).catch((thrown) => runner.lose(ready.sandbox, thrown))
    })
  }

  close(): void {
    this.runner.close()
    this.player?.live.stop()
  }

  #onLoad({ problem, traits, log = [] }: Answers['load']): void {
    this.#soundFault = undefined
    if (traits) this.#playAs(traits)
    else this.#clockStop.onFailure(this.player)
    if (this.runner.program?.kind === 'running') this.refresh()
    const nothingToShow = traits ? undefined : 'There is nothing to show yet; call display, animate or play.'
    const shape = traits ? traits.size[0] / traits.size[1] : this.status.shape
    this.#report({ problem: problem ?? nothingToShow, log, shape })
  }

  /** Carries the inputs over to a newly loaded game. One that is played together begins again, as new code needs a new room. */
  #playAs(traits: GameTraits): void {
    this.#clockStop.onNewCode()
    if (!traits.isTogether && JSON.stringify(traits) === JSON.stringify(this.#standIn?.traits))
      return this.#standIn!.backlog.reopen()
    const inputs = traits.isTogether ? undefined : this.recording
    this.player?.live.stop()
    this.#standIn = openStandIn(traits, inputs, {
      parent: this.room,
      onProgress: (progress) => {
        this.#progress = progress
        if (traits.smooth) this.refresh()
      },
      addressOf: (address) => this.runner.program && localAddressOf(this.runner.program.source, address),
      onFault: (problem) => this.#report({ problem: (this.#soundFault = problem) }),
    })
    this.#standIn.player.live.watch(() => this.refresh())
    if (traits.isTogether) this.refresh()
  }

  /** While a number is dragged, each program is given only as much of the run as the trails need, and only once. */
  #progressFor(program: Ready, { player, backlog }: StandIn): Progress {
    if (program.kind !== 'tuned' || player.time.kind !== 'stopped') return backlog.take()
    const preview = [program, player.run, this.#futureSeconds]
    if (sameParts(preview, this.#previewed)) return { script: [], position: player.run.position }
    this.#previewed = preview
    return backlog.preview(positionAhead(player.run, this.#futureSeconds))
  }

  async #show(program: Ready, standIn: StandIn): Promise<void> {
    const { player, backlog, traits, perform } = standIn
    const isStopped = player.time.kind === 'stopped'
    const {
      frame,
      problem,
      isUnshown,
      hasMore,
      description,
      log = [],
      reaction,
    } = await program.sandbox.ask('show', {
      ...this.#progressFor(program, standIn),
      pixelsPerUnit: ((player.canvas.element.clientWidth || 300) * devicePixelRatio) / traits.size[0],
      preferences: currentPreferences(),
      futureSeconds: isStopped ? this.#futureSeconds : 0,
      tickProgress: player.live.halts.size === 0 ? this.#progress : undefined,
    })
    this.#canvas.show(frame, description)
    const allLines = [...this.status.log, ...log].slice(-maxLogLines)
    this.#report({ problem: reaction?.failure ?? problem ?? this.#soundFault, log: allLines })
    if (hasMore) this.refresh()
    // The answer is about a run that the page may have left meanwhile.
    if (backlog.isOnAnotherRun) return
    if (isUnshown || reaction?.failure) this.#clockStop.onFailure(player)
    else this.#clockStop.onFrame(player)
    standIn.startClock()
    reaction?.effects?.forEach(perform)
    for (const { name, value } of reaction?.answers ?? []) player.live.send(message(name, value))
    if (reaction?.restartSeed !== undefined) player.restart(reaction.restartSeed)
  }

  #report(news: Partial<Status>): void {
    this.status = { ...this.status, ...news }
    for (const watcher of this.#watchers) watcher()
  }
}
