// Lists a zip. fflate's own reader trusts the sizes that a zip states, and inflates for as long as a false one goes on.

import { inflateUpTo } from '../core/decode/bytes.js'

/** A file, or a folder if its path ends in `/`. Nothing is inflated until `read`, which throws a sentence if it cannot. */
export type Entry = {
  readonly path: string
  readonly size: number
  readonly date: number
  /** Why it cannot be read, if that is known already. */
  readonly fault?: string
  read(): Uint8Array
}

/** What tools and operating systems leave among a person's files. */
export const litter =
  /(^|\/)(__MACOSX\/|node_modules\/|\.git\/|\._|(\.DS_Store|Thumbs\.db|desktop\.ini)$)|\.tiled-(session|project)$/i

/** There is room for a `node_modules` that was zipped by mistake. */
const maxEntries = 500_000

/** Where each field lies in a record of the zip's directory, in the header before a file, and in the record at the end. */
// prettier-ignore
const inRecord = {
  flags: 8, method: 10, time: 12, day: 14, packedSize: 20, size: 24, nameLength: 28, extrasLength: 30, commentLength: 32,
  header: 42, name: 46,
}
const inHeader = { nameLength: 26, extrasLength: 28, name: 30 }
const inEnd = { count: 10, directory: 16, comment: 22 }
/** A zip in the long form has a locator just before its end, which leads to a longer end. */
const locatorLength = 20
const inLocator = { longEnd: 8 }
const inLongEnd = { directory: 48 }

const signatures = { entry: 0x02014b50, end: 0x06054b50, locator: 0x07064b50 }
/** What stands for a number that is kept elsewhere, in eight bytes. Learning systems write all their zips so. */
const tooLong = 0xffffffff
const methods = { stored: 0, deflated: 8 }
const damaged = 'This zip is cut short or damaged; download it or zip it again.'

// macOS writes an accent apart from its letter, and `normalize` joins them.
const pathOf = (bytes: Uint8Array): string =>
  new TextDecoder()
    .decode(bytes)
    .normalize()
    .replaceAll('\\', '/')
    .replace(/^(\.?\/)+/, '')

/** Whether a name lost letters for not being UTF-8. Older Windows zips names in a code page, and does not say which. */
export const isGarbled = (name: string): boolean => name.includes('\ufffd')

/** The files and folders in a zip. It throws a sentence if they cannot be listed. */
export function entriesOf(zip: Uint8Array): readonly Entry[] {
  function numberAt(at: number, length: 2 | 4 | 8): number {
    if (at < 0 || at + length > zip.length) throw new Error(damaged)
    return zip.subarray(at, at + length).reduceRight((total, byte) => total * 256 + byte, 0)
  }

  const endOfName = (at: number): number => at + inRecord.name + numberAt(at + inRecord.nameLength, 2)
  const endOfExtras = (at: number): number => endOfName(at) + numberAt(at + inRecord.extrasLength, 2)

  /** The sizes of the file that the zip's directory describes at a place, and where that file is. */
  function numbersOf(at: number): { readonly size: number; readonly packedSize: number; readonly header: number } {
    const extrasEnd = endOfExtras(at)
    // Each extra begins with its kind and its length. Kind 1 holds the long numbers.
    let extra = endOfName(at)
    while (extra < extrasEnd && numberAt(extra, 2) !== 1) extra += 4 + numberAt(extra + 2, 2)
    let longOnes = 0
    const whole = (field: number): number =>
      numberAt(at + field, 4) === tooLong && extra < extrasEnd
        ? numberAt(extra + 4 + 8 * longOnes++, 8)
        : numberAt(at + field, 4)
    return { size: whole(inRecord.size), packedSize: whole(inRecord.packedSize), header: whole(inRecord.header) }
  }

  /** The bits are packed as MS-DOS packed them. */
  function dateOf(at: number): number {
    const time = numberAt(at + inRecord.time, 2)
    const day = numberAt(at + inRecord.day, 2)
    return new Date(1980 + (day >> 9), ((day >> 5) & 15) - 1, day & 31, time >> 11, (time >> 5) & 63).getTime()
  }

  function contentsOf(at: number): Uint8Array {
    const flags = numberAt(at + inRecord.flags, 2)
    const method = numberAt(at + inRecord.method, 2)
    const { size, packedSize, header } = numbersOf(at)
    if (flags & 1) throw new Error('This zip has a password; zip the folder again without one.')
    if (method !== methods.stored && method !== methods.deflated)
      throw new Error('This zip is compressed in an unusual way; zip the folder again with the usual settings.')
    if (packedSize > 2 * size + 100) throw new Error(damaged)
    const start =
      header + inHeader.name + numberAt(header + inHeader.nameLength, 2) + numberAt(header + inHeader.extrasLength, 2)
    const packed = zip.subarray(start, start + packedSize)
    try {
      const bytes = method === methods.stored ? new Uint8Array(packed) : inflateUpTo(size, packed)
      if (bytes?.length === size) return bytes
    } catch (cause) {
      throw new Error(damaged, { cause })
    }
    throw new Error(damaged)
  }

  // The record at the end may be followed by a comment.
  let end = zip.length - inEnd.comment
  while (numberAt(end, 4) !== signatures.end) if (zip.length - --end > 2 ** 17) throw new Error(damaged)

  const locator = end - locatorLength
  const isLong = locator >= 0 && numberAt(locator, 4) === signatures.locator
  let next = isLong
    ? numberAt(numberAt(locator + inLocator.longEnd, 8) + inLongEnd.directory, 8)
    : numberAt(end + inEnd.directory, 4)
  const entries: Entry[] = []
  while (numberAt(next, 4) === signatures.entry) {
    if (entries.length === maxEntries)
      throw new Error(`This zip lists over ${maxEntries} files; zip the folder again without node_modules.`)
    const at = next
    entries.push({
      path: pathOf(zip.subarray(at + inRecord.name, endOfName(at))),
      size: numbersOf(at).size,
      date: dateOf(at),
      read: () => contentsOf(at),
    })
    next = endOfExtras(at) + numberAt(at + inRecord.commentLength, 2)
  }
  if (!isLong && entries.length < numberAt(end + inEnd.count, 2)) throw new Error(damaged)
  return entries.filter(({ path }) => path !== '')
}
