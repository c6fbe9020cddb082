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

const signatures = { entry: 0x02014b50, end: 0x06054b50, longEnd: 0x07064b50 }
/** What stands for a number that is kept elsewhere, in eight bytes. Learning systems write all their zips so. */
const tooLong = 0xffffffff
const methods = { stored: 0, deflated: 8 }
const damaged = 'This zip is cut short or damaged; download it or zip it again.'

/** Windows writes names in an old code page. These are its accented letters, from byte 128 on. */
const oldLetters = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ'

function pathOf(bytes: Uint8Array): string {
  const asUtf8 = new TextDecoder().decode(bytes)
  const oldLetter = (byte: number): string => oldLetters[byte - 128] ?? (byte === 225 ? 'ß' : String.fromCharCode(byte))
  const written = asUtf8.includes('\ufffd') ? [...bytes].map(oldLetter).join('') : asUtf8
  // macOS writes an accent apart from its letter.
  return written
    .normalize()
    .replaceAll('\\', '/')
    .replace(/^(\.?\/)+/, '')
}

/** The files and folders in a zip. It throws a sentence if they cannot be listed. */
export function entriesOf(zip: Uint8Array): readonly Entry[] {
  function numberAt(at: number, length: 2 | 4 | 8): number {
    if (at < 0 || at + length > zip.length) throw new Error(damaged)
    return zip.subarray(at, at + length).reduceRight((total, byte) => total * 256 + byte, 0)
  }

  /** The sizes of the file that the zip's directory describes at a place, and where that file is. */
  function numbersOf(at: number): { readonly size: number; readonly packedSize: number; readonly header: number } {
    let extra = at + 46 + numberAt(at + 28, 2)
    const extrasEnd = extra + numberAt(at + 30, 2)
    while (extra < extrasEnd && numberAt(extra, 2) !== 1) extra += 4 + numberAt(extra + 2, 2)
    let longOnes = 0
    const whole = (field: number): number =>
      numberAt(at + field, 4) === tooLong && extra < extrasEnd
        ? numberAt(extra + 4 + 8 * longOnes++, 8)
        : numberAt(at + field, 4)
    return { size: whole(24), packedSize: whole(20), header: whole(42) }
  }

  function dateOf(at: number): number {
    const [time, day] = [numberAt(at + 12, 2), numberAt(at + 14, 2)]
    return new Date(1980 + (day >> 9), ((day >> 5) & 15) - 1, day & 31, time >> 11, (time >> 5) & 63).getTime()
  }

  function contentsOf(at: number): Uint8Array {
    const [flags, method] = [numberAt(at + 8, 2), numberAt(at + 10, 2)]
    const { size, packedSize, header } = numbersOf(at)
    if (flags & 1) throw new Error('This zip has a password; zip the folder again without one.')
    if (method !== methods.stored && method !== methods.deflated)
      throw new Error('This zip is compressed in an unusual way; zip the folder again with the usual settings.')
    if (packedSize > 2 * size + 100) throw new Error(damaged)
    const start = header + 30 + numberAt(header + 26, 2) + numberAt(header + 28, 2)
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
  let end = zip.length - 22
  while (numberAt(end, 4) !== signatures.end) if (zip.length - --end > 2 ** 17) throw new Error(damaged)

  const entries: Entry[] = []
  const isLong = end >= 20 && numberAt(end - 20, 4) === signatures.longEnd
  for (
    let next = isLong ? numberAt(numberAt(end - 12, 8) + 48, 8) : numberAt(end + 16, 4);
    numberAt(next, 4) === signatures.entry;
  ) {
    if (entries.length === maxEntries)
      throw new Error(`This zip lists over ${maxEntries} files; zip the folder again without node_modules.`)
    const at = next
    const nameEnd = at + 46 + numberAt(at + 28, 2)
    entries.push({
      path: pathOf(zip.subarray(at + 46, nameEnd)),
      size: numbersOf(at).size,
      date: dateOf(at),
      read: () => contentsOf(at),
    })
    next = nameEnd + numberAt(at + 30, 2) + numberAt(at + 32, 2)
  }
  if (!isLong && entries.length < numberAt(end + 10, 2)) throw new Error(damaged)
  return entries.filter(({ path }) => path !== '')
}
