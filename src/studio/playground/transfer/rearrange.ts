// A project starts at `main.ts`, at its top. A program that is laid out in another way is moved to fit.

import { joinPath, resolveImport, type Source } from '../../../course/lesson.js'
import { addressFrom } from '../projects/paths.js'

/** The folder of a path, with its last `/`. It is empty at the top. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1)

/** The two paths, each without the folders that both begin with. */
function withoutSharedFolders(one: string, other: string): readonly [string, string] {
  let shared = 0
  for (let at = 0; at < one.length && one[at] === other[at]; at++) if (one[at] === '/') shared = at + 1
  return [one.slice(shared), other.slice(shared)]
}

/** Each path's new place. A file whose place is taken gets a number. */
function placesFor(paths: readonly string[], entry: string): ReadonlyMap<string, string> {
  const isBesideEntry = (path: string): boolean => path.startsWith(folderOf(entry))
  const places = new Map<string, string>()
  const taken = new Set<string>()
  for (const path of new Set([entry, ...paths.filter(isBesideEntry), ...paths])) {
    const [rest] = withoutSharedFolders(path, entry)
    // Vite serves the files in `public` from the top.
    const wanted = path === entry ? 'main.ts' : isBesideEntry(path) ? rest : rest.replace(/^public\//, '')
    let place = wanted
    for (let count = 2; taken.has(place); count++) place = wanted.replace(/\.\w+$/, `-${count}$&`)
    taken.add(place)
    places.set(path, place)
  }
  return places
}

/** In quotes, as code and maps name other files. Tiled's JSON writes `\/` for `/`. */
const relativeAddress = /(?<=['"])\.\.?\\?\/[^'"?\n]{1,200}(?=['"?])/g

/** The same program, with its entry's folder as its top. Imports and maps are pointed at the files' new places. */
export function startingAtMain({ files, assets = {}, entry }: Source): Source {
  const places = placesFor([...Object.keys(files), ...Object.keys(assets)], entry)

  function redirect(file: string, written: string): string {
    const address = written.replaceAll('\\/', '/')
    const target = places.get(joinPath(address, file)) ?? places.get(resolveImport(address, file))
    if (target === undefined) return written
    const place = places.get(file)!
    const staysInside = address.split('../').length <= place.split('/').length
    const isRight = staysInside && [joinPath(address, place), resolveImport(address, place)].includes(target)
    return isRight ? written : addressFrom(place, target).replace(/\.ts$/, '.js')
  }

  const texts = Object.entries(files).map(([path, text]) => [
    places.get(path)!,
    text.replace(relativeAddress, (written) => redirect(path, written)),
  ])
  const others = Object.entries(assets).map(([path, bytes]) => [places.get(path)!, bytes])
  return { entry: 'main.ts', files: Object.fromEntries(texts), assets: Object.fromEntries(others) }
}
