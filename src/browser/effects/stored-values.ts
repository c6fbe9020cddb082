import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import { orThrow } from '../../core/decode/decode.js'
import { jsonCodec } from '../../core/decode/json-codec.js'
import type { Json } from '../../core/decode/json.js'
import { shelf, type Shelf } from './shelf.js'

const valueShelf = (game: string, key: string): Shelf<{ value: Json }> =>
  shelf(['value', game, key], `The stored "${key}"`, t.type({ value: jsonCodec }), () =>
    key.startsWith('tab:') ? sessionStorage : localStorage,
  )

/** Carries out `store`. It throws a sentence if it cannot. */
export const storeValue = (game: string, key: string, value: Json): void =>
  orThrow(valueShelf(game, key).write({ value }))

/** Carries out `load`. It throws a sentence if it cannot. */
export const loadValue = (game: string, key: string): Json =>
  O.toUndefined(orThrow(valueShelf(game, key).read()))?.value ?? null
