import * as E from 'fp-ts/lib/Either.js'
import type { ReactiveControllerHost } from 'lit'
import { reasonOf } from '../../core/errors/reason.js'
import type { Eventually } from '../../runtime/queue.js'
import { sameParts } from '../../timeline/contents.js'

/** What a pane needs of the debugger. `restMilliseconds` is how long to leave a game alone after a question. */
export type PaneHost = ReactiveControllerHost & { readonly restMilliseconds: number }

/** A question that a pane asks again and again. Answers that take time are awaited one by one, and the last stays up. */
export class Inquiry<A> {
  readonly #host: PaneHost
  #about: readonly unknown[] | undefined
  #latest: E.Either<string, A> | undefined
  #state: 'idle' | 'waiting' | 'outdated' = 'idle'

  constructor(host: PaneHost) {
    this.#host = host
  }

  /** The latest answer, or why there is none. It asks again if any of the things that the question is `about` differ. */
  answer(about: readonly unknown[], ask: () => Eventually<A>): E.Either<string, A> | undefined {
    if (sameParts(about, this.#about)) return this.#latest
    if (this.#state !== 'idle') {
      this.#state = 'outdated'
      return this.#latest
    }
    this.#about = about
    const asked = E.tryCatch(ask, reasonOf)
    if (E.isRight(asked) && asked.right instanceof Promise) void this.#await(asked.right)
    else this.#latest = asked as E.Either<string, A>
    return this.#latest
  }

  /** The same, with nothing in place of a failure. */
  value(about: readonly unknown[], ask: () => Eventually<A>): A | undefined {
    const answer = this.answer(about, ask)
    return answer && E.isRight(answer) ? answer.right : undefined
  }

  async #await(asked: Promise<A>): Promise<void> {
    this.#state = 'waiting'
    this.#latest = await asked.then(E.right, (thrown) => E.left(reasonOf(thrown)))
    this.#host.requestUpdate()
    await new Promise((resolve) => setTimeout(resolve, this.#host.restMilliseconds))
    if (this.#state !== 'waiting') this.#host.requestUpdate()
    this.#state = 'idle'
  }
}
