// Which code is in which sandbox. Each edit gets a fresh one, and each step of a dragged number reuses the last.

import { reasonOf } from '../../core/errors/reason.js'
import type { Source } from '../../course/lesson.js'
import { hasCrashed, noteRunning, noteStopped } from './crash-guard.js'
import { parcelOf } from './sandbox/parcel.js'
import type { Answers } from './sandbox/protocol.js'
import type { Sandbox } from './sandbox/sandbox.js'
import { Sandboxes } from './sandboxes.js'

/** Code whose sandbox holds a game that it is safe to send the inputs to. */
export type Ready = { readonly kind: 'running' | 'tuned'; readonly source: Source; readonly sandbox: Sandbox }

type Program =
  | { readonly kind: 'heldBack'; readonly source: Source; readonly sandbox?: undefined }
  | { readonly kind: 'loading' | 'broken'; readonly source: Source; readonly sandbox: Sandbox }
  | Ready

type Listener = {
  onLoad(answer: Answers['load']): void
  /** The program is not running, for this reason. */
  onStop(problem: string): void
}

/** How long a dragged number must rest before its program is run afresh, and watched for mistakes again. */
const restMilliseconds = 1000

/** Runs one game's code, and closes each sandbox that is no longer needed. */
export class Runner {
  program: Program | undefined
  /** Settles once the latest code has been loaded, or has failed to. */
  loading: Promise<void> = Promise.resolve()
  /** The latest step of a dragged number, until the sandbox is free for it. Those before it are never run. */
  #tuned: Source | undefined
  #resting: number | undefined
  #isClosed = false
  readonly #listener: Listener
  readonly #sandboxes = new Sandboxes()
  /** A loop that starts in a timer holds up no question unless there is one to hold up. */
  readonly #heartbeat = setInterval(() => this.#ping(), 1000)

  constructor(listener: Listener) {
    this.#listener = listener
  }

  get ready(): Ready | undefined {
    const { program } = this
    return program?.kind === 'running' || program?.kind === 'tuned' ? program : undefined
  }

  /** Runs a program in a fresh sandbox. */
  async load(source: Source): Promise<void> {
    clearTimeout(this.#resting)
    this.#tuned = undefined
    if (!this.program && (await hasCrashed())) {
      this.program = { kind: 'heldBack', source }
      return this.#listener.onStop(
        'This tab crashed, so your program has not been run. Edit it, or press Restart to run it anyway.',
      )
    }
    if (this.#isClosed) return
    this.#runAfresh(source)
    await this.loading
  }

  /** Notes a step of a dragged number, for `catchUp` to load. */
  tune(source: Source): void {
    const sandbox = this.program?.sandbox
    if (!sandbox || sandbox.isClosed) return void this.load(source)
    this.#tuned = source
    clearTimeout(this.#resting)
    this.#resting = window.setTimeout(() => this.load(source), restMilliseconds)
  }

  async catchUp(): Promise<void> {
    const [source, sandbox] = [this.#tuned, this.program?.sandbox]
    this.#tuned = undefined
    if (source && sandbox) await this.#run(source, sandbox, 'tuned')
  }

  /** Asks the REPL something. If a line has to be stopped, the game goes on in a fresh sandbox. */
  async askRepl<Name extends 'submit' | 'complete' | 'isUnfinished' | 'typed'>(
    name: Name,
    text: string,
  ): Promise<Answers[Name]> {
    const { kind, source, sandbox: current } = this.program!
    const sandbox = current && !current.isClosed ? current : this.#runAfresh(source)
    try {
      return await sandbox.ask(name, text)
    } finally {
      if (sandbox.isClosed && sandbox === this.program?.sandbox && kind === 'running') void this.load(source)
    }
  }

  /** Gives up on a sandbox that has failed, unless another has taken its place. */
  lose(sandbox: Sandbox, thrown: unknown): void {
    if (sandbox !== this.program?.sandbox) return
    this.program = { ...this.program, kind: 'broken' }
    this.#listener.onStop(reasonOf(thrown))
  }

  close(): void {
    this.#isClosed = true
    clearInterval(this.#heartbeat)
    clearTimeout(this.#resting)
    noteStopped(this)
    this.program?.sandbox?.close()
    this.#sandboxes.close()
    this.program = undefined
  }

  #runAfresh(source: Source): Sandbox {
    noteRunning(this)
    this.program?.sandbox?.close()
    const sandbox = this.#sandboxes.take(source)
    this.program = { kind: 'loading', source, sandbox }
    this.loading = this.#run(source, sandbox, 'running')
    return sandbox
  }

  async #run(source: Source, sandbox: Sandbox, kind: Ready['kind']): Promise<void> {
    const answer = await sandbox
      .ask('load', { parcel: parcelOf(source), isTuned: kind === 'tuned' })
      .catch((thrown): Answers['load'] => ({ problem: reasonOf(thrown) }))
    if (sandbox !== this.program?.sandbox) return
    this.#sandboxes.startAhead(source)
    this.program = answer.traits ? { kind, source, sandbox } : { kind: 'broken', source, sandbox }
    this.#listener.onLoad(answer)
  }

  #ping(): void {
    const sandbox = this.program?.sandbox
    if (sandbox && !sandbox.isClosed) sandbox.ask('ping', null).catch((thrown) => this.lose(sandbox, thrown))
  }
}
