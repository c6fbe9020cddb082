// The projects in the store: listing, making, copying and deleting them.

import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { namesUnder, Slot } from '../../../browser/store/slot.js'
import type { Store } from '../../../browser/store/store.js'
import { dateCodec } from '../../../browser/store/versions.js'
import { codecOf } from '../../../core/decode/decode.js'
import type { Source } from '../../../course/lesson.js'
import { AssetCache, removeUnusedAssets } from './assets.js'
import { contentsCodec, differences, type Contents } from './contents.js'
import { historyOf, removeSnapshot } from './history.js'

export const maxNameLength = 60
/** How long a deleted project can be brought back. */
export const deletedDays = 30

/** `deleted` is the date on which it was. */
export type Project = { readonly name: string; readonly files: Contents; readonly deleted?: number }

/** A project as it was when the store was read. Its slot has any versions that have diverged from it. */
export type Listed = {
  readonly id: string
  readonly project: Project
  readonly date: number
  readonly slot: Slot<Project>
}

const projectCodec = t.intersection([
  t.type({ name: t.string, files: contentsCodec }),
  t.partial({ deleted: dateCodec }),
])

const isSame = (a: Project, b: Project): boolean => a.name === b.name && differences(a.files, b.files).length === 0

export const projectSlot = (store: Store, id: string): Slot<Project> =>
  new Slot<Project>(store, ['project', id], {
    subject: 'Your project',
    codec: projectCodec,
    includes: (mine, other) => mine !== undefined && isSame(mine, other),
  })

const imageCodec = codecOf(
  'an image',
  (data): data is string => typeof data === 'string' && /^data:image\/(png|jpeg|webp);base64,/.test(data),
)

export const thumbnailSlot = (store: Store, id: string): Slot<{ image: string }> =>
  new Slot(store, ['thumbnail', id], {
    subject: 'A thumbnail',
    codec: t.type({ image: imageCodec }),
    includes: () => true,
  })

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(16).padStart(8, '0')).join('')

export const addressOfProject = (id: string): string => `#/playground/${id}`
export const projectsAddress = '#/playground/projects'

/** A name on one line, and within the limit. */
export const tidyName = (name: string): string =>
  name.slice(0, 1000).replace(/\s+/g, ' ').trim().slice(0, maxNameLength) || 'Untitled'

/** The projects, last changed first. `problems` has a sentence for each that could not be read. */
export async function listProjects(
  store: Store,
): Promise<{ readonly all: readonly Listed[]; readonly isComplete: boolean; readonly problems: readonly string[] }> {
  const { names, isComplete } = await namesUnder(store, ['project'])
  const opened = await Promise.all(names.map(async (id) => ({ id, slot: await projectSlot(store, id).open() })))
  const all = opened.flatMap(({ id, slot }) =>
    slot.kept ? [{ id, slot, project: slot.kept.value, date: slot.kept.version.date }] : [],
  )
  const problems = opened.flatMap(({ slot }) => slot.problem ?? [])
  return { all: all.sort((a, b) => b.date - a.date), isComplete, problems }
}

export const isLive = ({ project }: Listed): boolean => project.deleted === undefined

/** A name that no other project has: `Pong`, or else `Pong 2`. */
export async function unusedName(store: Store, wanted: string): Promise<string> {
  const taken = new Set((await listProjects(store)).all.filter(isLive).map(({ project }) => project.name))
  let name = tidyName(wanted)
  const stem = name.replace(/ \d{1,3}$/, '').slice(0, maxNameLength - 6)
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`
  return name
}

/** Makes a project of a program, and gives its id. If the storage is full, this tab holds it. */
export async function createProject(store: Store, name: string, source: Source): Promise<E.Either<string, string>> {
  const assets = new AssetCache(store)
  const files = assets.contentsOf(source)
  if (E.isLeft(files)) return files
  const id = newId()
  await assets.store(files.right)
  await projectSlot(store, id).write({ name: await unusedName(store, name), files: files.right })
  return E.right(id)
}

/** Makes a copy, which shares its assets with the original. It says whether the copy could be stored. */
export async function duplicateProject(store: Store, { id, project }: Listed): Promise<boolean> {
  const copy = newId()
  const { kept } = await thumbnailSlot(store, id).open()
  if (kept) await thumbnailSlot(store, copy).write(kept.value)
  return projectSlot(store, copy).write({ name: await unusedName(store, project.name), files: project.files })
}

export const deleteProject = ({ slot, project }: Listed): Promise<boolean> =>
  slot.write({ ...project, deleted: Date.now() })

export const restoreProject = ({ slot, project: { name, files } }: Listed): Promise<boolean> =>
  slot.write({ name, files })

/** Removes a project and its history. A version that has diverged from it, or that was written since, stays. */
export async function deleteForGood(store: Store, { id, slot }: Listed): Promise<void> {
  await slot.clear()
  if ((await projectSlot(store, id).open()).kept) return
  for (const earlier of await historyOf(store, id)) await removeSnapshot(store, id, earlier)
  await (await thumbnailSlot(store, id).open()).clear()
}

/** Removes the projects that were deleted long ago, and the assets that nothing has. */
export async function tidyProjects(store: Store): Promise<void> {
  const longAgo = Date.now() - deletedDays * 24 * 60 * 60 * 1000
  for (const listed of (await listProjects(store)).all)
    if ((listed.project.deleted ?? Infinity) < longAgo) await deleteForGood(store, listed)
  await removeUnusedAssets(store)
}
