// Drafts and progress in the browser's storage. Each has a place of its own, so two tabs cannot undo each other.

import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import { namesUnder, shelf, type Shelf } from '../../browser/effects/shelf.js'
import { codeCodec, type Work } from '../../course/work.js'

/** The draft of a lesson, by its folder, or of the `playground`. */
export const draftShelf = (name: string): Shelf<{ code: string }> =>
  shelf(['draft', name], 'Your draft', t.type({ code: codeCodec }))

/** Whether a lesson's checks have ever passed. */
export const progressShelf = (name: string): Shelf<{ passed: boolean }> =>
  shelf(['progress', name], 'Your progress', t.type({ passed: t.boolean }))

const contentsOf = <A>(place: Shelf<A>): A | undefined => O.toUndefined(O.flatten(O.fromEither(place.read())))

/** All the work that this browser holds. */
export function storedWork(): Work {
  const drafts = namesUnder(['draft']).flatMap((name) => {
    const draft = contentsOf(draftShelf(name))
    return draft ? [[name, draft.code] as const] : []
  })
  const passed = namesUnder(['progress']).filter((name) => contentsOf(progressShelf(name))?.passed)
  return { drafts: Object.fromEntries(drafts), passed }
}

/** Stores work from a file, and gives the sentence about the first thing that could not be stored. */
export function storeWork({ drafts, passed }: Work): string | undefined {
  return [
    ...Object.entries(drafts).map(([name, code]) => draftShelf(name).write({ code })),
    ...passed.map((name) => progressShelf(name).write({ passed: true })),
  ].find(E.isLeft)?.left
}
