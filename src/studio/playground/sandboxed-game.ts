// A student's game as the page sees it. The page's player gathers the inputs on a stand-in, so they are safe whatever
// becomes of the sandbox. The sandbox plays them on the real game, and sends back frames.

import * as E from 'fp-ts/lib/Either.js'
import { message } from 'sheen'
import { currentPreferences } from '../../browser/effects/preferences.js'
import { reasonOf } from '../../core/errors/reason.js'
import type { Source, SourceLine } from '../../course/lesson.js'
import { createQueue } from '../../runtime/queue.js'
import { record, type Recording } from '../../timeline/recording.js'
import { returnToPresent, show, stopTime, wouldBranch } from '../../timeline/time-travel.js'
import type { PagePlayer } from '../player/page-player.js'
import { hasCrashed, noteRunning, noteStopped } from './crash-guard.js'
import { maxLogLines } from './sandbox/log.js'
import type { Answers, GameTraits } from './sandbox/protocol.js'
import { Sandbox } from './sandbox/sandbox.js'
import { openStandIn, readInputs, runOf, type StandIn } from './stand-in.js'

/** What the page says of the program. `log` holds the latest lines that it gave to `console.log`. */
export type Status = Pick<Answers['show'], 'problem' | 'world'> & {
  readonly log: readonly string[]
  readonly line?: SourceLine
}

/** Some code, and its sandbox. Only a `running` one holds a game that it is safe to send the inputs to. */
type Program =
  | { readonly kind: 'heldBack'; readonly source: Source; readonly sandbox?: undefined }
  | { readonly kind: 'idle' | 'running'; readonly source: Source; readonly sandbox: Sandbox }

const undescribed = 'What your program draws'

export class SandboxedGame {
  /** Where the sandbox's frames are shown, and the room for the stand-in, which is to lie over them. */
  readonly frames = Object.assign(document.createElement('canvas'), { role: 'img', ariaLabel: undescribed })
  readonly room = Object.assign(document.createElement('div'), { className: 'room' })
  status: Status = { log: [] }
  #program: Program | undefined
  #standIn: StandIn | undefined
  /** A sandbox that has been started ahead, so that the next edit need not wait for one. */
  #spare: Sandbox | undefined
  /** Whether time was stopped by a failure, and so should run again once that is mended. */
  #isStoppedByFailure = false
  #isRefreshDue = false
  /** What share of the wait for the next tick had passed at the page's latest frame. */
  #progress = 0
  readonly #wantsWorld: () => boolean
  readonly #inTurn = createQueue()
  readonly #watchers = new Set<() => void>()
  /** A loop that starts in a timer holds up no question unless there is one to hold up. */
  readonly #heartbeat = setInterval(() => this.#ping(), 1000)

  constructor(wantsWorld: () => boolean = () => true) {
    this.#wantsWorld = wantsWorld
  }

  get player(): PagePlayer<null> | undefined {
    return this.#standIn?.player
  }

  /** The seed and inputs so far, with the step in view. */
  get recording(): Recording | undefined {
    return this.player && record(this.player.run)
  }

  /** The frame on show, small, as a `data:` address. There is none until the program has drawn. */
  thumbnail(): string | undefined {
    if (!this.player) return undefined
    const scale = Math.min(1, 320 / Math.max(this.frames.width, this.frames.height))
    const [width, height] = [Math.ceil(this.frames.width * scale), Math.ceil(this.frames.height * scale)]
    const small = Object.assign(document.createElement('canvas'), { width, height })
    small.getContext('2d')!.drawImage(this.frames, 0, 0, width, height)
    return small.toDataURL('image/webp', 0.8)
  }

  /** Like `load`, for each step of a dragged number. */
  tune(source: Source): void {
    void this.load(source)
  }

  /** Calls a function whenever the status or the player changes. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher)
    return () => this.#watchers.delete(watcher)
  }

  /** Runs a program in a fresh sandbox, and replays the inputs over it: those so far, or else `firstInputs`. */
  async load(source: Source, firstInputs?: Recording): Promise<void> {
    if (!this.#program && hasCrashed()) {
      this.#program = { kind: 'heldBack', source }
      const problem = 'This tab crashed, so your program has not been run. Edit it, or press Restart to run it anyway.'
      return this.#report({ problem })
    }
    const { sandbox, loaded } = this.#open(source)
    const { problem, traits, log = [] } = await loaded
    if (sandbox !== this.#program?.sandbox) return
    this.#spare ??= new Sandbox()
    if (traits) {
      this.#program = { kind: 'running', source, sandbox }
      this.#playAs(traits, firstInputs)
    }
    const nothingToShow = traits ? undefined : 'There is nothing to show yet; call display, animate or play.'
    this.#report({ problem: problem ?? nothingToShow, log })
  }

  /** Begins again, with the same seed, or with a new one and nothing stored. */
  restart(keepsSeed: boolean): void {
    const program = this.#program
    if (!keepsSeed) program?.sandbox?.ask('forget', null).catch(() => undefined)
    this.player?.restart(keepsSeed ? this.player.run.seed : undefined)
    this.player?.focus()
    if (program && program.kind !== 'running') void this.load(program.source)
  }

  /** Asks the REPL something. If a line has to be stopped, the game goes on in a fresh sandbox. */
  async askRepl<Name extends 'submit' | 'complete' | 'isUnfinished' | 'typed'>(
    name: Name,
    text: string,
  ): Promise<Answers[Name]> {
    const { kind, source, sandbox: current } = this.#program!
    const sandbox = current && !current.isClosed ? current : this.#open(source).sandbox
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
      const program = this.#program
      if (program?.kind !== 'running' || !this.#standIn) return
      await this.#show(program.sandbox, this.#standIn).catch((thrown) => this.#lose(program.sandbox, thrown))
    })
  }

  close(): void {
    clearInterval(this.#heartbeat)
    noteStopped()
    this.#program?.sandbox?.close()
    this.#spare?.close()
    this.#program = undefined
    this.player?.live.stop()
  }

  #open(source: Source): { readonly sandbox: Sandbox; readonly loaded: Promise<Answers['load']> } {
    noteRunning()
    this.#program?.sandbox?.close()
    const sandbox = this.#spare ?? new Sandbox()
    this.#spare = undefined
    this.#program = { kind: 'idle', source, sandbox }
    return { sandbox, loaded: sandbox.ask('load', source).catch((thrown) => ({ problem: reasonOf(thrown) })) }
  }

  /** Carries the inputs over to a newly loaded game. */
  #playAs(traits: GameTraits, firstInputs: Recording | undefined): void {
    if (this.#standIn && JSON.stringify(traits) === JSON.stringify(this.#standIn.traits)) {
      const { player, backlog } = this.#standIn
      if (this.#isStoppedByFailure && !wouldBranch(player.time)) player.travel(returnToPresent)
      backlog.reopen()
    } else {
      const inputs = this.player ? record(this.player.run) : firstInputs
      this.player?.live.stop()
      this.#standIn = openStandIn(traits, inputs, this.room, (progress) => {
        this.#progress = progress
        if (traits.smooth) this.refresh()
      })
      this.#standIn.player.live.watch(() => this.refresh())
    }
    this.#isStoppedByFailure = false
    this.refresh()
  }

  async #show(sandbox: Sandbox, { player, backlog, traits, perform }: StandIn): Promise<void> {
    const {
      frame,
      problem,
      world,
      description,
      log = [],
      reaction,
    } = await sandbox.ask('show', {
      ...backlog.take(),
      pixelsPerUnit: ((player.canvas.element.clientWidth || 300) * devicePixelRatio) / traits.size[0],
      preferences: currentPreferences(),
      wantsWorld: this.#wantsWorld(),
      tickProgress: player.live.halts.size === 0 ? this.#progress : undefined,
    })
    if (frame) {
      Object.assign(this.frames, { width: frame.width, height: frame.height })
      this.frames.getContext('bitmaprenderer')?.transferFromImageBitmap(frame)
    }
    this.frames.ariaLabel = description || undescribed
    const allLines = [...this.status.log, ...log].slice(-maxLogLines)
    this.#report({ problem: reaction?.failure ?? problem, world, log: allLines })
    // The reaction is to a run that the page may have left meanwhile.
    if (!reaction || backlog.isOnAnotherRun) return
    if (reaction.failure) this.#stopTime()
    reaction.effects?.forEach(perform)
    for (const { name, value } of reaction.answers) player.live.send(message(name, value))
    if (reaction.restartSeed !== undefined) player.restart(reaction.restartSeed)
  }

  #ping(): void {
    const sandbox = this.#program?.sandbox
    if (sandbox && !sandbox.isClosed) sandbox.ask('ping', null).catch((thrown) => this.#lose(sandbox, thrown))
  }

  #lose(sandbox: Sandbox, thrown: unknown): void {
    if (sandbox !== this.#program?.sandbox) return
    this.#program = { ...this.#program, kind: 'idle' }
    this.#stopTime()
    this.#report({ problem: reasonOf(thrown) })
  }

  #stopTime(): void {
    if (this.player?.time.kind !== 'playing') return
    this.#isStoppedByFailure = true
    this.player.travel(stopTime)
  }

  #report(news: Partial<Status>): void {
    this.status = { ...this.status, ...news }
    for (const watcher of this.#watchers) watcher()
  }
}
