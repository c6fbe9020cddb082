// A student's game as the page sees it: inputs go into the sandbox, and frames come out.

import * as E from 'fp-ts/lib/Either.js'
import { start } from '../../runtime/clocked-runs.js'
import { freshSeed } from '../../runtime/live.js'
import { message } from '../../core/event.js'
import { reasonOf } from '../../core/errors/reason.js'
import type { Source } from '../../course/lesson.js'
import { record, type Recording } from '../../timeline/recording.js'
import { inputsOf, seek } from '../../timeline/run.js'
import { Player } from '../player/player.js'
import { hasCrashed, noteRunning, noteStopped } from './crash-guard.js'
import { maxLogLines } from './sandbox/log.js'
import type { Answers, Shape } from './sandbox/protocol.js'
import { Sandbox } from './sandbox/sandbox.js'
import { readInputs, runOf, standIn } from './stand-in.js'

/** How many of the run's steps the sandbox has, or why it needs them all: the run is `new`, or is `another`. */
type Sent = number | 'new' | 'another'

export class RemoteGame {
  player: Player<null> | undefined
  /** What is wrong, in a sentence. */
  problem: string | undefined
  /** The world in view as text, while `wantsWorld` is set. */
  world = ''
  description = ''
  /** The latest lines that the program gave to `console.log`. */
  log: readonly string[] = []
  wantsWorld = false
  #forgets = false
  #source: Source | undefined
  #sandbox: Sandbox | undefined
  /** A sandbox that has been started ahead, so that the next edit need not wait for one. */
  #spare: Sandbox | undefined
  #shape: Shape | undefined
  #sent: Sent = 'new'
  /** Whether the sandbox holds a game that it is safe to send the inputs to. */
  #canShow = false
  #isShowing = false
  #isStale = false
  /** Whether time was stopped by a failure, and so should run again once that is mended. */
  #wasStopped = false
  readonly #room: HTMLElement
  readonly #canvas: HTMLCanvasElement
  readonly #onChange: () => void
  readonly #firstInputs: Recording | undefined
  /** A loop that starts in a timer holds up no question unless there is one to hold up. */
  readonly #heartbeat = setInterval(() => this.#ping(), 1000)

  /** The stand-in goes in `room`, and frames on `canvas`, which lies under it. */
  constructor(room: HTMLElement, canvas: HTMLCanvasElement, onChange: () => void, firstInputs?: Recording) {
    this.#room = room
    this.#canvas = canvas
    this.#onChange = onChange
    this.#firstInputs = firstInputs
  }

  /** Runs a program in a fresh sandbox, and replays the inputs over it. */
  async load(source: Source, { replays = true } = {}): Promise<void> {
    const isUnsafe = !this.#source && hasCrashed()
    this.#source = source
    if (isUnsafe) {
      this.problem = 'This tab crashed, so your program has not been run. Edit it, or press Restart to run it anyway.'
      return this.#onChange()
    }
    noteRunning()
    this.#sandbox?.close()
    const sandbox = (this.#sandbox = this.#spare ?? new Sandbox())
    this.#spare = undefined
    this.#canShow = false
    const {
      problem,
      shape,
      log = [],
    } = await sandbox.ask('load', source).catch((thrown): Answers['load'] => ({ problem: reasonOf(thrown) }))
    if (sandbox !== this.#sandbox || !replays) return
    this.#spare ??= new Sandbox()
    this.log = log
    this.problem = problem ?? (shape ? undefined : 'There is nothing to show yet; call display, animate or play.')
    if (shape) {
      if (JSON.stringify(shape) !== JSON.stringify(this.#shape)) this.#replacePlayer(shape)
      if (this.#wasStopped && !this.player?.wouldBranch) this.player?.returnToPresent()
      this.#wasStopped = false
      this.#sent = this.player?.run.length === 0 ? 'new' : 'another'
      this.#canShow = true
      void this.refresh()
    }
    this.#onChange()
  }

  /** Begins again, with the same seed, or with a new one and nothing stored. */
  restart(keepsSeed: boolean): void {
    this.#forgets = !keepsSeed
    this.player?.restart(keepsSeed ? this.player.run.seed : undefined)
    this.player?.stage.canvas.focus({ preventScroll: true })
    if (!this.#canShow && this.#source) void this.load(this.#source)
  }

  /** Asks the REPL something. If a line has to be stopped, the game goes on in a fresh sandbox. */
  async askRepl<Name extends 'submit' | 'complete' | 'isUnfinished'>(name: Name, text: string): Promise<Answers[Name]> {
    if (!this.#sandbox || this.#sandbox.isClosed) await this.load(this.#source!, { replays: false })
    const sandbox = this.#sandbox!
    const wasShowing = this.#canShow
    return sandbox.ask(name, text).finally(() => {
      if (sandbox.isClosed && sandbox === this.#sandbox && wasShowing) void this.load(this.#source!)
    })
  }

  /** Shows a run that the REPL has made. */
  showRecording(json: unknown): void {
    const recording = readInputs(json)
    if (E.isLeft(recording)) this.problem = recording.left
    else this.player?.show(runOf(this.player.run.game, recording.right))
    this.#onChange()
  }

  /** Brings the frame up to date. Inputs that come while the sandbox is busy go together next time. */
  async refresh(): Promise<void> {
    this.#isStale = true
    if (this.#isShowing) return
    this.#isShowing = true
    while (this.#isStale && this.#canShow) {
      this.#isStale = false
      const sandbox = this.#sandbox!
      await this.#showOnce(sandbox, this.player!).catch((thrown) => this.#stop(sandbox, thrown))
    }
    this.#isShowing = false
  }

  close(): void {
    clearInterval(this.#heartbeat)
    noteStopped()
    this.#canShow = false
    this.#sandbox?.close()
    this.#spare?.close()
    this.#sandbox = undefined
    this.player?.stop()
  }

  async #showOnce(sandbox: Sandbox, player: Player<null>): Promise<void> {
    const { run } = player
    const sent = this.#sent
    const forgets = this.#forgets
    this.#forgets = false
    this.#sent = run.length
    const answer = await sandbox.ask('show', {
      seed: typeof sent === 'number' ? undefined : run.seed,
      script: [...inputsOf(run, typeof sent === 'number' ? sent : 0)],
      isLive: sent !== 'another',
      forgets,
      position: run.position,
      pixelsPerUnit: ((player.stage.canvas.clientWidth || 300) * devicePixelRatio) / this.#shape!.size[0],
      wantsWorld: this.wantsWorld,
    })
    if (answer.frame) {
      Object.assign(this.#canvas, { width: answer.frame.width, height: answer.frame.height })
      this.#canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(answer.frame)
    }
    this.problem = answer.problem
    if (answer.log?.length) this.log = [...this.log, ...answer.log].slice(-maxLogLines)
    this.world = answer.world ?? ''
    this.description = answer.description ?? ''
    if (answer.hasStopped && this.#sent === run.length) this.#freeze()
    for (const { name, value } of answer.messages) player.live.send(message(name, value))
    if (answer.restarts) player.restart()
    this.#onChange()
  }

  #replacePlayer(shape: Shape): void {
    const inputs = this.player ? record(this.player.run) : this.#firstInputs
    this.player?.stop()
    this.#shape = shape
    const run = inputs ? runOf(standIn(shape), inputs) : start(standIn(shape), freshSeed())
    const player = (this.player = new Player(seek(run.length, run), { parent: this.#room }))
    if (run.position < run.length) player.seek(run.position)
    const tellSize = (): void => void (shape.isFullScreen && player.live.send({ kind: 'resize', size: shape.size }))
    if (run.length === 0) tellSize()
    player.live.watch(({ kind }) => {
      if (kind === 'begin' || kind === 'jump')
        this.#sent = kind === 'begin' && player.run.length === 0 ? 'new' : 'another'
      if (kind === 'begin' && this.#sent === 'new') tellSize()
      queueMicrotask(() => void this.refresh())
    })
  }

  #ping(): void {
    const sandbox = this.#sandbox
    if (sandbox && !sandbox.isClosed) sandbox.ask('ping', null).catch((thrown) => this.#stop(sandbox, thrown))
  }

  #stop(sandbox: Sandbox, thrown: unknown): void {
    if (sandbox !== this.#sandbox) return
    this.problem = reasonOf(thrown)
    this.#canShow = false
    this.#freeze()
    this.#onChange()
  }

  #freeze(): void {
    if (!this.player || this.player.isFrozen) return
    this.#wasStopped = true
    this.player.freeze()
  }
}
