import type { ReactiveController, ReactiveElement } from 'lit'

/** Something that changes by itself, such as a live game. `watch` gives a function that ends the watching. */
type Watchable = { watch(onChange: () => void): () => void }

type Options = {
  /** What the element shows of its subject. While each part stays the same, the element is left alone. */
  readonly summary?: () => readonly unknown[]
  /** How long to gather changes before an update, so that a running game keeps its frames. */
  readonly milliseconds?: () => number
}

/** Updates an element when its subject changes. It follows the element to a new subject, and off the page. */
export class Watching implements ReactiveController {
  readonly #host: ReactiveElement
  readonly #subject: () => Watchable | undefined
  readonly #options: Options
  #watched: { readonly subject: Watchable; readonly stop: () => void } | undefined
  #summary: readonly unknown[] | undefined
  #timer: number | undefined

  constructor(host: ReactiveElement, subject: () => Watchable | undefined, options: Options = {}) {
    this.#host = host
    this.#subject = subject
    this.#options = options
    host.addController(this)
  }

  hostConnected(): void {
    this.#host.requestUpdate()
  }

  hostUpdate(): void {
    this.#watch(this.#host.isConnected ? this.#subject() : undefined)
  }

  hostDisconnected(): void {
    this.#watch(undefined)
  }

  #watch(subject: Watchable | undefined): void {
    if (subject === this.#watched?.subject) return
    this.#watched?.stop()
    this.#watched = subject && { subject, stop: subject.watch(() => this.#onChange()) }
    this.#summary = subject && this.#options.summary?.()
  }

  #onChange(): void {
    const summary = this.#options.summary?.()
    if (summary?.every((part, index) => part === this.#summary?.[index])) return
    this.#summary = summary
    const milliseconds = this.#options.milliseconds?.() ?? 0
    if (milliseconds === 0) return this.#host.requestUpdate()
    if (this.#timer !== undefined) return
    this.#timer = window.setTimeout(() => {
      this.#timer = undefined
      this.#host.requestUpdate()
    }, milliseconds)
  }
}
