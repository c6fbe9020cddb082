// Hot reload is a real reload: the runs are stashed, the page loads the new code, and the inputs are replayed over it.

import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import * as t from 'io-ts'
import { decode, wholeNumber } from '../../../core/decode/decode.js'
import { jsonCodec } from '../../../core/decode/json-codec.js'
import { jsonFault } from '../../../core/decode/json-fault.js'
import { reasonOf } from '../../../core/errors/reason.js'
import type { Todo } from '../../../core/errors/todo.js'
import { packForStorage, unpack } from '../../player/packing.js'

const reachedCodec = t.type({ missing: t.string, args: t.array(jsonCodec) })

const stashCodec = t.type({
  /** One for each game, in the order they were launched. */
  games: t.array(t.type({ recording: jsonCodec, isFrozen: t.boolean, isBranch: t.boolean })),
  /** The debugger's pane, or null if it was closed. */
  tab: t.union([t.string, t.null]),
  futureSeconds: t.union([wholeNumber(0, 60), t.undefined]),
  /** The last stub that was reached, so that its arguments can be tried on the code that replaces it. */
  reached: t.union([reachedCodec, t.null]),
})

/** What is carried over a reload. */
export type Stash = t.TypeOf<typeof stashCodec>

/** A stub and its arguments, if those are plain data. */
export function stashable(todo: Todo | undefined): Stash['reached'] {
  const reached = { missing: todo?.missing, args: todo?.args }
  return !jsonFault('It', reached) && reachedCodec.is(reached) ? reached : null
}

const key = 'sheen/hot-reload'

/** What the last page stashed. It stays until `clearStash`, so that code which fails to load loses nothing. */
export function readStash(): Stash | undefined {
  return pipe(
    E.tryCatch(() => sessionStorage.getItem(key) ?? '', reasonOf),
    E.flatMap((text) => unpack('The history', text)),
    // An earlier release's stash lacks the last two fields.
    E.flatMap((json) => decode(stashCodec, 'The history', { reached: null, ...Object(json) })),
    E.getOrElseW(() => undefined),
  )
}

export function writeStash(stash: Stash): void {
  try {
    sessionStorage.setItem(key, packForStorage(stash))
  } catch {
    console.warn("The run does not fit in this tab's storage, so it starts again; export it to keep it.")
  }
}

export const clearStash = (): void => void E.tryCatch(() => sessionStorage.removeItem(key), reasonOf)
