// Finds the project in a zip, among all that tools and operating systems put round it.

import { tidyText } from '../../../core/decode/text.js'
import { joinPath, type Source } from '../../../course/lesson.js'
import { brokenLimit, isPath, kindOfPath, maxPathLength } from '../limits.js'
import { folderOf } from './rearrange.js'
import { entriesOf, isGarbled, litter, type Entry } from '../../../course/zip.js'

/** A zip's program, its page's title if it has one, and the files of the author's that a project cannot use. */
export type Unzipped = { readonly title?: string; readonly source: Source; readonly leftOut: readonly string[] }

/** What runs a project on a computer, by its path from the project's folder. */
const tooling =
  /^(\.|(vendor|dist)\/|(index\.html|readme\.md|package(-lock)?\.json|tsconfig[\w.]*\.json|vite(st)?\.config\.\w+)$)/i

const maxPageBytes = 100_000

const depthOf = ({ path }: Entry): number => path.split('/').length

/** The least deep of the files whose paths match. */
function topmost(pattern: RegExp, entries: readonly Entry[]): readonly Entry[] {
  const matching = entries.filter(({ path }) => pattern.test(path))
  const least = matching.reduce((depth, entry) => Math.min(depth, depthOf(entry)), Infinity)
  return matching.filter((entry) => depthOf(entry) === least)
}

/** The project's own folder: the one with its package.json or its page, or else the one round all its files. */
function projectFolder(entries: readonly Entry[]): string {
  const marks = topmost(/(^|\/)(package\.json|index\.html)$/i, entries)
  const [first, second] = new Set(marks.map(({ path }) => folderOf(path)))
  if (second !== undefined) throw new Error(`This zip has several projects, in ${first} and ${second}; zip just one.`)
  let folder = first ?? folderOf(entries[0]?.path ?? '')
  if (first === undefined)
    for (const { path } of entries) while (!path.startsWith(folder)) folder = folderOf(folder.slice(0, -1))
  return folder
}

/** The file that the page runs, or else `main.ts`, or else the only code at the top. */
function entryAmong(entries: readonly Entry[], page: string): string {
  const scripts = [...page.matchAll(/<script\b[^<>]*\bsrc\s*=\s*["']?([^"'\s<>]+\.ts)\b/gi)]
  const named = new Set(scripts.map(([, address]) => joinPath(address!, '').toLowerCase()))
  const [first, second] =
    [
      entries.filter(({ path }) => named.has(path.toLowerCase())),
      topmost(/(^|\/)main\.ts$/i, entries),
      topmost(/\.ts$/i, entries),
    ].find((choices) => choices.length > 0) ?? []
  if (!first) throw new Error('This zip has no .ts file; zip the folder that holds your game.')
  if (second)
    throw new Error(
      `This zip could start at ${first.path} or ${second.path}; put one main.ts at the top of its folder.`,
    )
  return first.path
}

const entities: { readonly [name: string]: string } = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }

const titleOf = (page: string): string | undefined =>
  /<title>([^<]+)</i
    .exec(page)?.[1]!
    .replace(/&(?:#(\d{1,5})|(amp|lt|gt|quot|apos));/g, (_, code?: string, name = '') =>
      code ? String.fromCodePoint(Number(code)) : entities[name]!,
    )

/** The program in a zip, as it is laid out there. It throws a sentence if there is none. */
export function readZip(zip: Uint8Array): Unzipped {
  const all = entriesOf(zip).filter(
    ({ path }) => path.length < 5 * maxPathLength && !litter.test(path) && !path.endsWith('/'),
  )
  const folder = projectFolder(all)
  const inside = all.flatMap((entry) =>
    entry.path.startsWith(folder) ? [{ ...entry, path: entry.path.slice(folder.length) }] : [],
  )
  const index = inside.find(({ path, size }) => /^index\.html$/i.test(path) && size < maxPageBytes)
  const page = index ? tidyText(index.read()) : ''

  const own = inside.filter(({ path }) => !tooling.test(path))
  const usable = own.filter(({ path }) => isPath(path))
  const broken = brokenLimit(usable.map(({ path, size }) => [path, size]))
  if (broken) throw new Error(broken)
  const garbled = usable.find(({ path }) => isGarbled(path))
  if (garbled)
    throw new Error(`The name "${garbled.path}" is not in UTF-8; rename it with the letters A to Z, and zip it again.`)

  const files = new Map<string, string>()
  const assets = new Map<string, Uint8Array>()
  for (const { path, read } of usable) {
    if (kindOfPath(path) === 'asset') assets.set(path, read())
    else files.set(path, tidyText(read()))
    // Tests need a test runner, which the playground lacks.
    if (/\.(test|spec)\.ts$/i.test(path) && /from ['"](vitest|node:)/.test(files.get(path)!)) files.delete(path)
  }
  const code = usable.filter(({ path }) => files.has(path))
  return {
    title: titleOf(page),
    source: { entry: entryAmong(code, page), files: Object.fromEntries(files), assets: Object.fromEntries(assets) },
    leftOut: own.map(({ path }) => path).filter((path) => !files.has(path) && !assets.has(path)),
  }
}
