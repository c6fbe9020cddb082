// A project's files as a value, and the changes that can be made to them.

import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { codecOf, wholeNumber } from '../../../core/decode/decode.js'
import { joinPath } from '../../../course/lesson.js'
import { pathsMeantBy } from '../../../course/paths.js'
import { codeCodec, maxCodeLength } from '../../../course/work.js'
import { brokenLimit, isPath, maxFileBytes, maxFiles, tooLong } from '../limits.js'
import { addressFrom, endingOf, entry, isMedia, kindOf } from './paths.js'

/** All of a project's code is written at every key, so it has a smaller limit of its own. */
const maxProjectCharacters = 2_000_000

const hashCodec: t.Type<string> = codecOf(
  'a SHA-256 hash',
  (data): data is string => typeof data === 'string' && /^[0-9a-f]{64}$/.test(data),
)

const assetCodec = t.strict({ hash: hashCodec, size: wholeNumber(0, maxFileBytes) })

/** Stands for bytes that are stored once, apart from every project and version that has them. */
export type Asset = t.TypeOf<typeof assetCodec>

/** Each file by its path: a text that can be edited, or an asset. */
export type Contents = { readonly [path: string]: string | Asset }

const isFolder = (data: unknown): data is Record<string, unknown> =>
  t.UnknownRecord.is(data) &&
  typeof data[entry] === 'string' &&
  Object.keys(data).length <= maxFiles &&
  Object.keys(data).every(isPath)

const folderName = `up to ${maxFiles} well-named files, one of them ${entry}`

export const contentsCodec: t.Decoder<unknown, Contents> & t.Mixed = codecOf(folderName, isFolder).pipe(
  t.record(t.string, t.union([codeCodec, assetCodec])),
  folderName,
)

export const assetsIn = (contents: Contents): readonly Asset[] =>
  Object.values(contents).filter((file) => typeof file !== 'string')

export const sizeOf = (file: string | Asset): number => (typeof file === 'string' ? file.length : file.size)

const total = (files: readonly (string | Asset)[]): number => files.reduce((sum, file) => sum + sizeOf(file), 0)

/** About how many bytes a project has. */
export const totalSize = (contents: Contents): number => total(Object.values(contents))

/** A size as people read it. */
export const sizeText = (bytes: number): string =>
  bytes < 1e6 ? `${Math.max(1, Math.round(bytes / 1e3))} kB` : `${Number((bytes / 1e6).toFixed(1))} MB`

/** The contents, unless they pass a limit. */
export function withinLimits(contents: Contents): E.Either<string, Contents> {
  const sizes = Object.entries(contents).map(([path, file]) => [path, sizeOf(file)] as const)
  const broken = brokenLimit(sizes)
  if (broken) return E.left(broken)
  const [long] = sizes.find(([path, size]) => typeof contents[path] === 'string' && size > maxCodeLength) ?? []
  if (long) return E.left(tooLong(long))
  return total(Object.values(contents).filter((file) => typeof file === 'string')) > maxProjectCharacters
    ? E.left(`A project holds ${maxProjectCharacters} characters of code and data, and this has more; remove some.`)
    : E.right(contents)
}

const isSameFile = (a: string | Asset | undefined, b: string | Asset | undefined): boolean =>
  typeof a === 'object' && typeof b === 'object' ? a.hash === b.hash : a === b

/** The paths at which two projects differ. */
export const differences = (a: Contents, b: Contents): readonly string[] =>
  Object.keys({ ...a, ...b }).filter((path) => !isSameFile(a[path], b[path]))

/** The file that has a path already. Letter case makes no difference, as it makes none on most disks. */
export const twinOf = (path: string, contents: Contents): string | undefined =>
  Object.keys(contents).find((other) => other.toLowerCase() === path.toLowerCase())

const taken = (path: string): E.Either<string, never> => E.left(`There is already a file ${path}; choose another name.`)

/** Adds an empty file of code or data. */
export function withNewFile(path: string, contents: Contents): E.Either<string, Contents> {
  const twin = twinOf(path, contents)
  if (twin) return taken(twin)
  const kind = kindOf(path)
  if (kind !== 'code' && kind !== 'data') return E.left('A new file ends in .ts or .json; use Upload for the others.')
  return withinLimits({ ...contents, [path]: endingOf(path) === 'json' ? '{}\n' : '' })
}

export const without = (path: string, contents: Contents): Contents =>
  Object.fromEntries(Object.entries(contents).filter(([other]) => other !== path))

/** Gives a file another path, and mends the imports and addresses in the code. */
export function withRenamed(from: string, to: string, contents: Contents): E.Either<string, Contents> {
  const twin = twinOf(to, without(from, contents))
  if (twin) return taken(twin)
  if (kindOf(from) !== kindOf(to)) return E.left(`A new ending would not change what is in ${from}; keep the old one.`)
  const moved = (path: string): string => (path === from ? to : path)

  function mended(address: string, importer: string): string {
    if (isMedia(from) && (address === from || address === `/${from}`)) return address.replace(from, () => to)
    // Text that ends in a slash is only the start of an address.
    if (!/^\.\.?\/.*[^/]$/.test(address)) return address
    const target = pathsMeantBy(address, importer).find((path) => Object.hasOwn(contents, path))
    if (!target || (target !== from && importer !== from)) return address
    const next = addressFrom(moved(importer), moved(target))
    const isWrittenInFull = target === joinPath(address, importer)
    return isWrittenInFull ? next : next.replace(/\.ts$/, address.endsWith('.js') ? '.js' : '')
  }

  const mendedCode = (code: string, path: string): string =>
    code.replace(/(['"`])([^'"`\n]{1,300})\1/g, (_, quote: string, address: string) => {
      return quote + mended(address, path).replaceAll(quote, `\\${quote}`) + quote
    })
  const files = Object.entries(contents).map(([path, file]) => [
    moved(path),
    typeof file === 'string' && kindOf(path) === 'code' ? mendedCode(file, path) : file,
  ])
  return withinLimits(Object.fromEntries(files))
}
