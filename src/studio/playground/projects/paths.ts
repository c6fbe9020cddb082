// What a project's files may be called, and what their endings mean.

import * as E from 'fp-ts/lib/Either.js'
import { kindOfFile } from '../../../runtime/preloading.js'
import { isPath, kindOfPath, maxPathLength } from '../limits.js'

/** The file that a project runs. */
export const entry = 'main.ts'

const kinds = ['code', 'data', 'map', 'tileset', 'image', 'sound', 'font'] as const

/** What a file is for. Tiled's templates count as tilesets, since both are only ever reached through a map. */
type FileKind = (typeof kinds)[number]

/** A path's ending, in lower case and without its dot. */
export const endingOf = (path: string): string => /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? ''

/** A file's kind, if a project can hold it. */
export function kindOf(path: string): FileKind | undefined {
  const [kind, ending] = [kindOfPath(path), endingOf(path)]
  if (kind === 'asset') return kindOfFile(`file.${ending}`)
  if (/^tm[xj]$/.test(ending)) return 'map'
  return /^ts?[xj]$/.test(ending) ? 'tileset' : kind
}

/** Whether a program is given the file as bytes, and not as text. */
export const isMedia = (path: string): boolean => kindOfPath(path) === 'asset'

/** Paths as they are listed: the entry, then each kind by name. */
export const inOrder = (paths: readonly string[]): readonly string[] => {
  const rank = (path: string): number => (path === entry ? -1 : kinds.indexOf(kindOf(path) ?? 'data'))
  return paths.toSorted((a, b) => rank(a) - rank(b) || a.localeCompare(b, 'en', { numeric: true }))
}

/** The path that someone means by what they typed. Without an ending it takes the usual one. */
export function readPath(typed: string, usualEnding: string): E.Either<string, string> {
  const name = typed
    .trim()
    .normalize()
    .replaceAll('\\', '/')
    .replace(/^\.?\//, '')
  if (name === '') return E.left('A file needs a name, such as player.ts.')
  const path = endingOf(name) === '' && usualEnding ? `${name}.${usualEnding}` : name.replace(/\.ts$/i, '.ts')
  const shown = `"${path.slice(0, 60)}"`
  if (path.length > maxPathLength) return E.left(`A file's name has at most ${maxPathLength} characters; shorten it.`)
  if (!kindOf(path))
    return E.left(`A project cannot hold ${shown}; it takes .ts, .json, images, sounds, fonts and Tiled's maps.`)
  return isPath(path) && !/[*?"<>|]|(^|\/)\./.test(path)
    ? E.right(path)
    : E.left(`${shown} cannot be a file's name; begin it with a letter, and leave out : * ? " < > and |.`)
}

/** The relative address by which one file imports another. */
export function addressFrom(from: string, path: string): string {
  const [folders, parts] = [from.split('/').slice(0, -1), path.split('/')]
  let shared = 0
  while (shared < folders.length && folders[shared] === parts[shared]) shared++
  return `${'../'.repeat(folders.length - shared) || './'}${parts.slice(shared).join('/')}`
}
