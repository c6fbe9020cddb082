import * as E from 'fp-ts/lib/Either.js'
import { decode, wholeNumber } from 'sheen'
import type { Query } from './catalog/listing.js'

/** An address in the site: `#/gallery/snowflake?x=1` is the page `gallery`, the rest `snowflake`, and a query. */
export type Route = { readonly page: string; readonly rest: string; readonly query: Query }

/** The route in an address's hash. Every hash has one. */
export function parseRoute(hash: string): Route {
  const [, page = '', rest = '', search = ''] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(hash) ?? []
  return {
    page: page.toLowerCase(),
    rest: rest.replace(/\/$/, ''),
    query: Object.fromEntries(new URLSearchParams(search)),
  }
}

/** The hash for a page and a query. The same settings always give the same text. */
export function addressOf(page: string, query: Query = {}): string {
  const search = new URLSearchParams(query)
  search.sort()
  return `#/${page}${search.size > 0 ? `?${search}` : ''}`
}

/** A query without some of its settings. */
export const without = (names: readonly string[], query: Query): Query =>
  Object.fromEntries(Object.entries(query).filter(([name]) => !names.includes(name)))

/** Digits as a number. Anything else stays text, so that the message about it can quote it. */
export const numberIn = (text: string | undefined): number | string | undefined =>
  /^\s*\d+\s*$/.test(text ?? '') ? Number(text) : text

/** The seed in an address or an attribute, if there is one. */
export function readSeed(text: string | undefined): E.Either<string, number | undefined> {
  if (text === undefined || text.trim() === '') return E.right(undefined)
  return decode(wholeNumber(0, Number.MAX_SAFE_INTEGER), 'The seed', numberIn(text))
}
