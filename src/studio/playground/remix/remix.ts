// The site's own programs, as projects. scripts/remixes.ts gathers them from their sources.

import * as E from 'fp-ts/lib/Either.js'
import remixes from 'virtual:remixes'
import type { NamedSource } from '../limits.js'
import { projectFromJson } from '../transfer/project-json.js'

/** A copy of a program, fetched when it is asked for. Its `id` is the address of the page that shows it. */
export async function remixOf(id: string): Promise<E.Either<string, NamedSource>> {
  if (!Object.hasOwn(remixes, id))
    return E.left(`There is no program called "${id.slice(0, 100)}" to remix; choose one from the gallery.`)
  return remixes[id]!().then(
    (module) => projectFromJson(module.default),
    () => E.left('This program could not be fetched; check your connection, then reload.'),
  )
}
