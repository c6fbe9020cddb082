import type { Source } from '../../course/lesson.js'
import { parcelOf } from './sandbox/parcel.js'
import { Sandbox } from './sandbox/sandbox.js'

/** A game's supply of fresh sandboxes. One is started ahead and given the images, so that an edit need not wait. */
export class Sandboxes {
  #spare: Sandbox | undefined

  /** A sandbox that has run no code, and is getting ready for a program. */
  take(source: Source): Sandbox {
    const sandbox = this.#spare && !this.#spare.isClosed ? this.#spare : new Sandbox()
    this.#spare = undefined
    return prepared(sandbox, source)
  }

  /** Starts the next one, for a program that is likely to differ from this only in its code. */
  startAhead(source: Source): void {
    this.#spare ??= prepared(new Sandbox(), source)
  }

  close(): void {
    this.#spare?.close()
    this.#spare = undefined
  }
}

/** If this fails, so does the next question, whose asker says why. */
function prepared(sandbox: Sandbox, source: Source): Sandbox {
  sandbox.ask('prepare', parcelOf(source)).catch(() => undefined)
  return sandbox
}
