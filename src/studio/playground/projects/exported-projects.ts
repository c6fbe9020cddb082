// Projects as they are in the file that "Export my work" saves.

import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import type { Store } from '../../../browser/store/store.js'
import { codecOf, decode } from '../../../core/decode/decode.js'
import type { Work } from '../../../course/work.js'
import { fromBase64, toBase64 } from '../../../core/decode/bytes.js'
import { AssetCache, base64Codec } from './assets.js'
import { assetsIn, contentsCodec, differences, withinLimits } from './contents.js'
import { projectSlot, tidyName, type Listed } from './stored-projects.js'

const maxVersions = 5000

const idCodec = codecOf(
  '16 hexadecimal digits',
  (data): data is string => typeof data === 'string' && /^[0-9a-f]{16}$/.test(data),
)

const exportedCodec = t.partial({
  /** Versions of a project that have diverged have the same id, and the one in use comes first. */
  projects: t.array(t.type({ id: idCodec, name: t.string, files: contentsCodec })),
  assets: t.record(t.string, base64Codec),
})

type Exported = Required<t.TypeOf<typeof exportedCodec>>

/** As many of some projects as fit in about `room` bytes, and the names of the rest. */
export async function exportProjects(
  store: Store,
  listed: readonly Listed[],
  room: number,
): Promise<{ readonly exported: Exported; readonly leftOut: readonly string[] }> {
  const exported: Exported = { projects: [], assets: {} }
  const leftOut: string[] = []
  for (const { id, project, slot } of listed) {
    const cache = new AssetCache(store)
    const versions = [project, ...slot.others.map(({ value }) => value)].map(({ name, files }) => ({ id, name, files }))
    const assets: Exported['assets'] = {}
    for (const { files } of versions) {
      await cache.load(files)
      for (const asset of assetsIn(files)) {
        const bytes = cache.bytesOf(asset)
        if (bytes && !exported.assets[asset.hash]) assets[asset.hash] = toBase64(bytes)
      }
    }
    // In the file they are indented further, and some letters take three bytes.
    const size = 3 * JSON.stringify(versions, null, 2).length + JSON.stringify(assets, null, 4).length
    if (size > room || exported.projects.length + versions.length > maxVersions) {
      leftOut.push(project.name)
      continue
    }
    room -= size
    exported.projects.push(...versions)
    Object.assign(exported.assets, assets)
  }
  return { exported, leftOut }
}

/** `changed` names the projects that were here already in another state, which stays as another version. */
type ImportedProjects = { readonly count: number; readonly changed: readonly string[]; readonly isKept: boolean }

/** Stores the projects of an export. If any is damaged, none is stored. */
export async function importProjects(store: Store, work: Work): Promise<E.Either<string, ImportedProjects>> {
  if (Array.isArray(work.projects) && work.projects.length > maxVersions)
    return E.left(`This file is over the limit of ${maxVersions} projects; export it again.`)
  const decoded = decode(exportedCodec, 'The exported work', work)
  if (E.isLeft(decoded)) return decoded
  const { projects = [], assets = {} } = decoded.right
  const cache = new AssetCache(store)
  for (const [hash, base64] of Object.entries(assets))
    if (cache.add(fromBase64(base64)).hash !== hash)
      return E.left("One of the projects' images, sounds or maps is damaged in this file; export it again.")
  const tooLarge = projects.map(({ files }) => withinLimits(files)).find(E.isLeft)
  if (tooLarge) return tooLarge

  const ids = new Set(projects.map(({ id }) => id))
  const changed: string[] = []
  const writes: boolean[] = []
  const now = Date.now()
  for (const id of ids) {
    const versions = projects.filter((project) => project.id === id)
    const mine = (await projectSlot(store, id).open()).kept?.value
    if (mine && differences(mine.files, versions[0]!.files).length > 0) changed.push(mine.name)
    for (const [index, { name, files }] of versions.entries()) {
      writes.push(await cache.store(files))
      writes.push(await projectSlot(store, id).write({ name: tidyName(name), files }, index === 0 ? now : 0))
    }
  }
  return E.right({ count: ids.size, changed, isKept: writes.every(Boolean) })
}
