// A game that no settings describe, such as an imported board, has its options in the store, and its address names them.

import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import type { Game } from 'sheen'
import { pageStore } from '../../../browser/store/page-store.js'
import { Slot } from '../../../browser/store/slot.js'
import { jsonCodec } from '../../../core/decode/json-codec.js'
import { reasonOf } from '../../../core/errors/reason.js'
import type { Listing, Query } from '../catalog/listing.js'

const kind = { subject: 'Your board or level', codec: t.type({ options: jsonCodec }) }

/** Format 1 had one such address, whose options were those of the game saved under it. */
const idInFormat1 = '1'

/** Stores a game's options, and gives the query that opens it. */
export function keepOwnGame<W>({ name, options = null }: Game<W>): Query {
  const own = Math.random().toString(36).slice(2, 10)
  void new Slot(pageStore(), ['own', name, own], kind).write({ options })
  return { own }
}

/** The game that a query names, or a sentence. */
export async function gameFor(
  name: string,
  listing: Listing,
  { own, ...query }: Query,
): Promise<E.Either<string, Game<unknown>>> {
  if (own === undefined || own === idInFormat1) return listing.fromQuery(query)
  const { kept, problem } = await new Slot(pageStore(), ['own', name, own], kind).open()
  if (kept) return E.tryCatch(() => listing.fromOptions(kept.value.options), reasonOf)
  return E.left(problem ?? 'This board or level is kept in the browser that made it; paste or import it here too.')
}
