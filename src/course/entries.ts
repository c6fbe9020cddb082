// Files in a folder or a zip, as one list. Nothing is ever unpacked onto the disk.

import { readdirSync, readFileSync, statSync, type Dirent } from 'node:fs'
import { basename, join } from 'node:path'
import { tidyText } from '../core/decode/text.js'
import { reasonOf } from '../core/errors/reason.js'
import { attempt } from '../node/files.js'
import { litter, type Entry } from './zip.js'

const maxEntries = 200_000

/** A file on the disk, under a path of our choosing. */
export function entryOfFile(file: string, path: string = basename(file)): Entry {
  const stats = attempt(file, 'read', () => statSync(file))
  // Reading a pipe would wait for ever.
  if (!stats.isFile()) throw new Error(`"${file}" is not a plain file; give a folder, a zip or an exported file.`)
  return { path, size: stats.size, date: stats.mtimeMs, read: () => attempt(file, 'read', () => readFileSync(file)) }
}

/** A folder, or with a `fault`, something that cannot be read. */
function bare(path: string, fault?: string): Entry {
  const read = (): never => {
    throw new Error(fault ?? `${path} is a folder.`)
  }
  return { path: path.normalize(), size: 0, date: 0, fault, read }
}

/**
 * All that is beneath a folder, but for litter. As in a zip, a folder is listed with a `/` at its end. Links are not
 * followed, since a student's could lead to the solution. One thing that cannot be read does not stop the rest.
 */
export function entriesIn(folder: string): readonly Entry[] {
  const itemsIn = (inner: string): { readonly item: Dirent; readonly path: string }[] =>
    attempt(join(folder, inner), 'read', () => readdirSync(join(folder, inner), { withFileTypes: true }))
      .map((item) => ({ item, path: inner + item.name + (item.isDirectory() ? '/' : '') }))
      .filter(({ path }) => !litter.test(path))

  const items = itemsIn('')
  const entries: Entry[] = []
  for (const { item, path } of items) {
    try {
      if (item.isDirectory()) for (const inner of itemsIn(path)) items.push(inner)
      const link = item.isSymbolicLink()
        ? `${path} is a link, which is not followed; put a copy in its place.`
        : undefined
      entries.push(item.isDirectory() || link ? bare(path, link) : entryOfFile(join(folder, path), path.normalize()))
    } catch (thrown) {
      entries.push(bare(path, reasonOf(thrown)))
    }
    if (items.length > maxEntries) throw new Error(`"${folder}" holds over ${maxEntries} files; name a smaller folder.`)
  }
  return entries.sort((a, b) => (a.path < b.path ? -1 : 1))
}

/** A file's bytes. It throws a sentence if there are more than `maxBytes`. */
export function bytesOfEntry({ path, size, read }: Entry, maxBytes: number): Uint8Array {
  if (size > maxBytes) throw new Error(`${path} is over the limit of ${maxBytes / 1e6} MB; make it smaller.`)
  return read()
}

/** The same as text, however it was saved. */
export const textOfEntry = (entry: Entry, maxBytes: number): string => tidyText(bytesOfEntry(entry, maxBytes))
