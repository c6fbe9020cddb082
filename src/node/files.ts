// Reading and writing the files that a user names. Each failure is thrown as a sentence.

import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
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

function attempt<A>(path: string, what: string, action: () => A): A {
  try {
    return action()
  } catch (thrown) {
    throw new Error(`"${path}" cannot be ${what}, as ${problems[Object(thrown).code] ?? reasonOf(thrown)}.`)
  }
}

/** A file's text, in UTF-8 or, as PowerShell saves it, UTF-16. */
export const readText = (path: string, maxBytes: number): string =>
  attempt(path, 'read', () => {
    const stats = statSync(path)
    if (stats.isCharacterDevice()) throw new Error('it is a device; give the path of a file')
    if (stats.size > maxBytes) throw new Error(`it is over the limit of ${maxBytes / 1e6} MB`)
    const bytes = readFileSync(path)
    const mark = bytes.toString('hex', 0, 2)
    return new TextDecoder(mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8').decode(bytes)
  })

/** Writes a file, and makes its folder if need be. */
export const writeWhole = (path: string, contents: string | Uint8Array): void =>
  attempt(path, 'written', () => {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, contents)
  })
