// Reading and writing the files that a user names. Each failure is thrown as a sentence.

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync, type Stats } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import * as O from 'fp-ts/lib/Option.js'
import { textOfBytes } from '../core/decode/text.js'
import { reasonOf } from '../core/errors/reason.js'

const problems: { readonly [code: string]: string } = {
  ENOENT: 'there is no such file; check its path',
  EISDIR: 'it is a folder; give the path of a file',
  ENOTDIR: 'part of its path is not a folder; check the path',
  EEXIST: 'part of its path is not a folder; check the path',
  EACCES: 'permission is denied; choose another place',
  EPERM: 'permission is denied; choose another place',
  EROFS: 'the disk is read-only; choose another place',
  ENOSPC: 'the disk is full; free some room',
}

/** Does something to a file, and turns a failure into a sentence. `what` completes the words "cannot be". */
export function attempt<A>(path: string, what: string, action: () => A): A {
  try {
    return action()
  } catch (thrown) {
    throw new Error(`"${path}" cannot be ${what}, as ${problems[Object(thrown).code] ?? reasonOf(thrown)}.`)
  }
}

/** A path that cannot be followed leads to nothing, whatever the reason. */
const statsOf = (path: string): Stats | undefined => O.toUndefined(O.tryCatch(() => statSync(path)))

export const isFile = (path: string): boolean => statsOf(path)?.isFile() ?? false
export const isFolder = (path: string): boolean => statsOf(path)?.isDirectory() ?? false

/** A file's text. */
export const readText = (path: string, maxBytes: number): string =>
  attempt(path, 'read', () => {
    const stats = statSync(path)
    if (stats.isCharacterDevice()) throw new Error('it is a device; give the path of a file')
    if (stats.size > maxBytes) throw new Error(`it is over the limit of ${maxBytes / 1e6} MB`)
    return textOfBytes(readFileSync(path))
  })

/** Writes a file, and makes its folder if need be. */
export const writeWhole = (path: string, contents: string | Uint8Array): void =>
  attempt(path, 'written', () => {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, contents)
  })

/** The paths of the files in a folder and all beneath it, from that folder and with `/` between their parts. */
export const pathsIn = (folder: string): readonly string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'))
