// A student's game as the page sees it. The page's player gathers the inputs on a stand-in, so they are safe whatever
// becomes of the sandbox. The sandbox plays them on the real game, and sends back frames.

import * as E from 'fp-ts/lib/Either.js'
import { message } from 'sheen'
import { currentPreferences } from '../../browser/effects/preferences.js'
import { reasonOf } from '../../core/errors/reason.js'
import type { Source, SourceLine } from '../../course/lesson.js'
import { createQueue } from '../../runtime/queue.js'
import { record } from '../../timeline/recording.js'
import { show } from '../../timeline/time-travel.js'
import type { PagePlayer } from '../player/page-player.js'
import { ClockStop } from './clock-stop.js'
import { hasCrashed, noteRunning, noteStopped } from './crash-guard.js'
import { FrameCanvas } from './frame-canvas.js'
import { maxLogLines } from './sandbox/log.js'
import { localAddressOf, parcelOf } from './sandbox/parcel.js'
import type { Answers, GameTraits } from './sandbox/protocol.js'
import type { Sandbox } from './sandbox/sandbox.js'
import { Sandboxes } from './sandboxes.js'
import { openStandIn, readInputs, runOf, type Inputs, type StandIn } from './stand-in.js'

/** What the page says of the program. */
export type Status = {
  readonly problem?: string
  readonly world?: string
  /** The latest lines that it gave to `console.log`. */
  readonly log: readonly string[]
  /** The line that drew the shape being pointed at. */
  readonly line?: SourceLine
}

/** Some code, and its sandbox. Only a `running` or a `tuned` one holds a game that it is safe to send the inputs to. */
type Program =
  | { readonly kind: 'heldBack'; readonly source: Source; readonly sandbox?: undefined }
  | { readonly kind: 'loading' | 'broken' | 'running' | 'tuned'; readonly source: Source; readonly sandbox: Sandbox }

/** How long a dragged number must rest before its program is run afresh, and watched for mistakes again. */
const restMilliseconds = 1000

export class SandboxedGame {
  readonly #canvas = new FrameCanvas()
  /** Where the sandbox's frames are shown, and the room for the stand-in, which is to lie over them. */
  readonly frames: HTMLCanvasElement = this.#canvas.element
  readonly room = Object.assign(document.createElement('div'), { className: 'room' })
  status: Status = { log: [] }
  #program: Program | undefined
  #standIn: StandIn | undefined
  #firstInputs: Inputs | undefined
  /** The latest step of a dragged number, until the sandbox is free for it. Those before it are never run. */
  #tuned: Source | undefined
  #resting: number | undefined
  /** What is wrong with a sound file, which only the page can find out. */
  #soundFault: string | undefined
  #isRefreshDue = false
  #isClosed = false
  /** What share of the wait for the next tick had passed at the page's latest frame. */
  #progress = 0
  readonly #sandboxes = new Sandboxes()
  readonly #clockStop = new ClockStop()
  readonly #inTurn = createQueue()
  readonly #watchers = new Set<() => void>()
  /** A loop that starts in a timer holds up no question unless there is one to hold up. */
  readonly #heartbeat = setInterval(() => this.#ping(), 1000)

  constructor(_wantsWorld?: () => boolean) {}

  get player(): PagePlayer<null> | undefined {
    return this.#standIn?.player
  }

  /** The seed and inputs so far, with the step in view. */
  get recording(): Inputs | undefined {
    const { player } = this
    if (!player) return this.#firstInputs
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
  async load(source: Source, firstInputs?: Inputs): Promise<void> {
    clearTimeout(this.#resting)
    this.#tuned = undefined
    this.#firstInputs ??= firstInputs
    if (!this.#program && (await hasCrashed())) {
      this.#program = { kind: 'heldBack', source }
      const problem = 'This tab crashed, so your program has not been run. Edit it, or press Restart to run it anyway.'
      return this.#report({ problem })
    }
    if (!this.#isClosed) await this.#run(source, this.#replaceSandbox(source), 'running')
  }

  /** Like `load`, but at once, for each step of a dragged number. It uses the sandbox that is running. */
  tune(source: Source): void {
    const sandbox = this.#program?.sandbox
    if (!sandbox || sandbox.isClosed) return void this.load(source)
    this.#tuned = source
    clearTimeout(this.#resting)
    this.#resting = window.setTimeout(() => this.load(source), restMilliseconds)
    this.refresh()
  }

  /** Begins again, with the same seed, or with a new one and nothing stored. */
  restart(keepsSeed: boolean): void {
    const program = this.#program
    if (!keepsSeed) program?.sandbox?.ask('forget', null).catch(() => undefined)
    this.player?.restart(keepsSeed ? this.player.run.seed : undefined)
    this.player?.focus()
    if (program?.kind === 'heldBack' || program?.kind === 'broken') void this.load(program.source)
  }

  /** Asks the REPL something. If a line has to be stopped, the game goes on in a fresh sandbox. */
  async askRepl<Name extends 'submit' | 'complete' | 'isUnfinished' | 'typed'>(
    name: Name,
    text: string,
  ): Promise<Answers[Name]> {
    const { kind, source, sandbox: current } = this.#program!
    const sandbox = current && !current.isClosed ? current : this.#replaceSandbox(source)
    if (sandbox !== current) void this.#run(source, sandbox, 'running')
    try {
      return await sandbox.ask(name, text)
    } finally {
      if (sandbox.isClosed && sandbox === this.#program?.sandbox && kind === 'running') void this.load(source)
    }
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
      const [tuned, sandbox] = [this.#tuned, this.#program?.sandbox]
      this.#tuned = undefined
      if (tuned && sandbox) await this.#run(tuned, sandbox, 'tuned')
      const program = this.#program
      if (program?.kind === 'broken') this.#clockStop.onFailure(this.player)
      if ((program?.kind !== 'running' && program?.kind !== 'tuned') || !this.#standIn) return
      await this.#show(program, this.#standIn).catch((thrown) => this.#lose(program.sandbox, thrown))
    })
  }

  close(): void {
    this.#isClosed = true
    clearInterval(this.#heartbeat)
    clearTimeout(this.#resting)
    noteStopped(this)
    this.#program?.sandbox?.close()
    this.#sandboxes.close()
    this.#program = undefined
    this.player?.live.stop()
  }

  #replaceSandbox(source: Source): Sandbox {
    noteRunning(this)
    this.#program?.sandbox?.close()
    const sandbox = this.#sandboxes.take(source)
    this.#program = { kind: 'loading', source, sandbox }
    return sandbox
  }

  async #run(source: Source, sandbox: Sandbox, kind: 'running' | 'tuned'): Promise<void> {
    const {
      problem,
      traits,
      log = [],
    } = await sandbox
      .ask('load', { parcel: parcelOf(source), isTuned: kind === 'tuned' })
      .catch((thrown): Answers['load'] => ({ problem: reasonOf(thrown) }))
    if (sandbox !== this.#program?.sandbox) return
    this.#sandboxes.startAhead(source)
    this.#program = { kind: traits ? kind : 'broken', source, sandbox }
    this.#soundFault = undefined
    if (traits) this.#playAs(traits)
    else this.#clockStop.onFailure(this.player)
    if (traits && kind === 'running') this.refresh()
    const nothingToShow = traits ? undefined : 'There is nothing to show yet; call display, animate or play.'
    this.#report({ problem: problem ?? nothingToShow, log, line: undefined })
  }

  /** Carries the inputs over to a newly loaded game. */
  #playAs(traits: GameTraits): void {
    this.#clockStop.onNewCode()
    if (JSON.stringify(traits) === JSON.stringify(this.#standIn?.traits)) return this.#standIn!.backlog.reopen()
    const inputs = this.recording
    this.player?.live.stop()
    this.#standIn = openStandIn(traits, inputs, {
      parent: this.room,
      onProgress: (progress) => {
        this.#progress = progress
        if (traits.smooth) this.refresh()
      },
      addressOf: (address) => this.#program && localAddressOf(this.#program.source, address),
      onFault: (problem) => this.#report({ problem: (this.#soundFault = problem) }),
    })
    this.#standIn.player.live.watch(() => this.refresh())
  }

  async #show({ kind, sandbox }: Program & { sandbox: Sandbox }, standIn: StandIn): Promise<void> {
    const { player, backlog, traits, perform } = standIn
    const {
      frame,
      problem,
      isUnshown,
      world,
      description,
      log = [],
      reaction,
    } = await sandbox.ask('show', {
      ...(kind === 'tuned' && player.time.kind === 'stopped' ? backlog.preview(player.run.position) : backlog.take()),
      pixelsPerUnit: ((player.canvas.element.clientWidth || 300) * devicePixelRatio) / traits.size[0],
      preferences: currentPreferences(),
      wantsWorld: player.time.kind === 'stopped',
      tickProgress: player.live.halts.size === 0 ? this.#progress : undefined,
    })
    this.#canvas.show(frame, description)
    const allLines = [...this.status.log, ...log].slice(-maxLogLines)
    this.#report({ problem: reaction?.failure ?? problem ?? this.#soundFault, world, log: allLines })
    // The answer is about a run that the page may have left meanwhile.
    if (backlog.isOnAnotherRun) return
    if (isUnshown || reaction?.failure) this.#clockStop.onFailure(player)
    else this.#clockStop.onFrame(player)
    standIn.startClock()
    reaction?.effects?.forEach(perform)
    for (const { name, value } of reaction?.answers ?? []) player.live.send(message(name, value))
    if (reaction?.restartSeed !== undefined) player.restart(reaction.restartSeed)
  }

  #ping(): void {
    const sandbox = this.#program?.sandbox
    if (sandbox && !sandbox.isClosed) sandbox.ask('ping', null).catch((thrown) => this.#lose(sandbox, thrown))
  }

  #lose(sandbox: Sandbox, thrown: unknown): void {
    if (sandbox !== this.#program?.sandbox) return
    this.#program = { ...this.#program, kind: 'broken' }
    this.#clockStop.onFailure(this.player)
    this.#report({ problem: reasonOf(thrown) })
  }

  #report(news: Partial<Status>): void {
    this.status = { ...this.status, ...news }
    for (const watcher of this.#watchers) watcher()
  }
}
