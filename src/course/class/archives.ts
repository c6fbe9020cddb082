// Zips within a class, and within a student's own zip.

import { reasonOf } from '../../core/errors/reason.js'
import { entriesOf, litter, type Entry } from '../zip.js'

export const maxClassBytes = 2_000_000_000
/** All that is read of one submission, counting each zip in it. */
const maxSubmissionBytes = 500_000_000
const maxZips = 100
const maxDepth = 3

export const isZip = (path: string): boolean => /\.zip$/i.test(path)

/** What is in a zip, but for litter and for paths that lead out of it. It throws a sentence. */
export function unzip({ size, read }: Entry, maxBytes: number): readonly Entry[] {
  if (size > maxBytes)
    throw new Error(`This zip is over the limit of ${maxBytes / 1e6} MB; unzip it, and name the folder.`)
  return entriesOf(read()).filter(({ path }) => !litter.test(path) && !/(^|\/)\.\.(\/|$)/.test(path))
}

/** A submission's files, with each zip seen as a folder, and a sentence for each archive that could not be. */
export function withZipsOpened(given: readonly Entry[]): {
  readonly files: readonly Entry[]
  readonly faults: readonly string[]
} {
  const files: Entry[] = []
  const faults: string[] = []
  let bytesLeft = maxSubmissionBytes
  let zips = 0
  const counted = (entry: Entry): Entry => ({
    ...entry,
    read() {
      if ((bytesLeft -= entry.size) < 0)
        throw new Error(`The submission is over the limit of ${maxSubmissionBytes / 1e6} MB; hand in only the code.`)
      return entry.read()
    },
  })

  const pending = given.map((entry) => ({ entry: counted(entry), depth: 0 }))
  for (const { entry, depth } of pending) {
    const { path } = entry
    if (entry.fault) faults.push(entry.fault)
    else if (/\.(rar|7z|tar|tar\.\w+|(?<!sheen-[\d.]+)tgz)$/i.test(path))
      faults.push(`${path} is not a zip; unpack it, or have it handed in as one.`)
    else if (!isZip(path)) files.push(entry)
    else if (depth === maxDepth || ++zips > maxZips)
      faults.push(`${path} was not opened, as the limit is ${maxZips} zips, nested ${maxDepth} deep.`)
    else {
      try {
        for (const inner of unzip(entry, Infinity))
          pending.push({ entry: counted({ ...inner, path: `${path}/${inner.path}` }), depth: depth + 1 })
      } catch (thrown) {
        faults.push(`${path}: ${reasonOf(thrown)}`)
      }
    }
  }
  return { files: files.filter(({ path }) => !/(^|\/)$/.test(path)), faults: faults.slice(0, 5) }
}
