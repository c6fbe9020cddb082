import { readFileSync, statSync } from 'node:fs'
import { noteInput } from '../inputs.js'
import { findImage } from './image-folders.js'

const maxFileBytes = 200_000_000

type FileKind = 'image' | 'font'

export const fileSentence = (kind: FileKind, address: string, problem: string): string =>
  `The ${kind} "${address.slice(0, 200)}" ${problem}.`

export function refuseFile(kind: FileKind, address: string, problem: string): never {
  throw new Error(fileSentence(kind, address, problem))
}

function bytesOfDataUrl(url: string): Buffer {
  const comma = url.indexOf(',')
  // Escapes stand for bytes, so they are undone on a string that has one character for each byte.
  const content = Buffer.from(url.slice(comma + 1))
    .toString('latin1')
    .replace(/%([\da-f]{2})/gi, (_, digits: string) => String.fromCharCode(parseInt(digits, 16)))
  return Buffer.from(content, /;base64$/i.test(url.slice(0, comma)) ? 'base64' : 'latin1')
}

/** The file at a path, a `file:` URL or a `data:` URL. Throws a sentence if there is none. @internal */
export function bytesAt(kind: FileKind, address: string): Buffer {
  if (/^data:/i.test(address)) return bytesOfDataUrl(address)
  if (/^https?:/i.test(address)) refuseFile(kind, address, 'is on the web; download it and give its path')
  try {
    const path = /^file:/i.test(address) ? new URL(address) : findImage(address)
    const stats = statSync(path)
    noteInput(path)
    if (stats.isFile() && stats.size <= maxFileBytes) return readFileSync(path)
  } catch {
    refuseFile(kind, address, `cannot be opened from ${process.cwd()}; check its path`)
  }
  return refuseFile(kind, address, `is not a file of at most ${maxFileBytes / 1e6} MB; check its path`)
}
