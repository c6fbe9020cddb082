// Importing. A file is only ever read as bytes and text: none of its code or HTML runs.

import * as E from 'fp-ts/lib/Either.js'
import { orThrow } from '../../../core/decode/decode.js'
import { tidyText } from '../../../core/decode/text.js'
import { reasonOf } from '../../../core/errors/reason.js'
import { brokenLimitOf, type NamedSource } from '../limits.js'
import { readOnePage } from './one-page.js'
import { readZip, type Unzipped } from './read-zip.js'
import { startingAtMain } from './rearrange.js'

/** A project from a file, and the paths of any files in it that a project cannot use, such as tests. */
export type Imported = NamedSource & { readonly leftOut: readonly string[] }

/** The project in a zip, in a page that the playground downloaded, or in one .ts file. */
export const readProjectFile = (fileName: string, bytes: Uint8Array): E.Either<string, Imported> =>
  E.tryCatch(() => {
    if (bytes.length === 0) throw new Error('This file is empty; download it again.')
    const { title = '', source, leftOut } = contentsOf(fileName, bytes)
    const broken = brokenLimitOf(source)
    if (broken) throw new Error(broken)
    const name = title.trim() || fileName.replace(/\.\w+$/, '').trim() || 'My game'
    return { name, source: startingAtMain(source), leftOut }
  }, reasonOf)

const startsAsZip = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04'

function contentsOf(fileName: string, bytes: Uint8Array): Unzipped {
  if (/\.zip$/i.test(fileName) || startsAsZip(bytes)) return readZip(bytes)
  const text = tidyText(bytes)
  if (/\.html?$/i.test(fileName)) {
    const { name, source } = orThrow(readOnePage(text))
    return { title: name, source, leftOut: [] }
  }
  if (!/\.ts$/i.test(fileName) || text.includes('\0'))
    throw new Error('This is not a project; choose a .zip or .html file that the playground downloaded, or a .ts file.')
  return { source: { entry: 'main.ts', files: { 'main.ts': text } }, leftOut: [] }
}
