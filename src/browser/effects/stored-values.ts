import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import { jsonCodec } from '../../core/decode/json-codec.js'
import type { Json } from '../../core/decode/json.js'
import { shelf, type Shelf } from './shelf.js'

const valueShelf = (game: string, key: string): Shelf<{ value: Json }> =>
  shelf(['value', game, key], `The stored "${key}"`, t.type({ value: jsonCodec }), () =>
    key.startsWith('tab:') ? sessionStorage : localStorage,
  )

/** Carries out `store`. It throws a sentence if it cannot. */
export function storeValue(game: string, key: string, value: Json): void {
  const written = valueShelf(game, key).write({ value })
  if (E.isLeft(written)) throw new Error(written.left)
}

/** Carries out `load`. It throws a sentence if it cannot. */
export function loadValue(game: string, key: string): Json {
  const found = valueShelf(game, key).read()
  if (E.isLeft(found)) throw new Error(found.left)
  return O.isSome(found.right) ? found.right.value.value : null
}
