// What a project may hold, however it is made.

import type { Source } from '../../course/lesson.js'
import { maxCodeLength } from '../../course/work.js'
import { kindOfFile } from '../../runtime/preloading.js'

/** A project, apart from where it is kept. */
export type NamedSource = { readonly name: string; readonly source: Source }

export const maxFiles = 300
export const maxFileBytes = 10_000_000
const maxProjectBytes = 40_000_000
export const maxPathLength = 200

/** Code and data are a source's `files`. Images, sounds and fonts are its `assets`. A project holds nothing else. */
export function kindOfPath(path: string): 'code' | 'data' | 'asset' | undefined {
  if (/\.ts$/i.test(path)) return 'code'
  if (/\.(tm[xj]|ts[xj]|t[xj]|json|txt|csv|md)$/i.test(path)) return 'data'
  return kindOfFile(path.replace(/^.*(?=\.)/s, 'file')) && 'asset'
}

/** Whether a path stays inside its project, on any system. */
export const isPlainPath = (path: string): boolean =>
  path.length <= maxPathLength && !/[\\:\p{Cc}]|(^|\/)\.{0,2}(\/|$)/u.test(path)

/** Whether a project can hold a file at a path. */
export const isPath = (path: string): boolean => isPlainPath(path) && kindOfPath(path) !== undefined

/** What to say of a text that is longer than `maxCodeLength`. */
export const tooLong = (path: string): string =>
  `"${path}" is over the limit of ${maxCodeLength} characters; split it into several files.`

/** A sentence about the first limit that some files break. A text's size is its length. */
export function brokenLimit(sizes: readonly (readonly [path: string, size: number])[]): string | undefined {
  if (sizes.length > maxFiles) return `A project holds ${maxFiles} files, and this has ${sizes.length}; remove some.`
  for (const [path, size] of sizes) {
    const name = JSON.stringify(path.slice(0, maxPathLength))
    if (!isPath(path)) return `A project cannot hold a file called ${name}; rename it.`
    if (size > maxFileBytes) return `${name} is over the limit of ${maxFileBytes / 1e6} MB; use a smaller file.`
  }
  if (sizes.reduce((total, [, size]) => total + size, 0) > maxProjectBytes)
    return `A project holds ${maxProjectBytes / 1e6} MB, and this has more; remove some images or sounds.`
  return undefined
}

/** A sentence about the first limit that a whole program breaks. */
export function brokenLimitOf({ files, assets = {} }: Source): string | undefined {
  const [long] =
    Object.entries(files).find(([path, text]) => kindOfPath(path) === 'code' && text.length > maxCodeLength) ?? []
  return (
    brokenLimit([...Object.entries(files), ...Object.entries(assets)].map(([path, { length }]) => [path, length])) ??
    (long && tooLong(long))
  )
}
