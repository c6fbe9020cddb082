import * as E from 'fp-ts/lib/Either.js'
import { listText } from '../../../core/errors/list-text.js'
import { bytesIn } from '../../ui/files.js'
import { brokenLimit } from '../limits.js'
import { twinOf, withinLimits, type Contents } from './contents.js'
import type { Upload } from './file-drop.js'
import type { Outcome } from './file-list.js'
import type { OpenProject } from './open-project.js'
import { kindOf, readPath } from './paths.js'

/** Adds files to a project. One with the path of another replaces it. Those that it cannot take are named. */
export async function upload(work: OpenProject, uploads: readonly Upload[]): Promise<Outcome> {
  const refusals: string[] = []
  const wanted = new Map<string, File>()
  for (const { path: name, file } of uploads) {
    const path = readPath(name, '')
    if (E.isLeft(path)) refusals.push(path.left)
    else if (file.size === 0 && kindOf(path.right) !== 'code') refusals.push(`${path.right} is empty; save it again.`)
    else wanted.set(twinOf(path.right, work.project.files) ?? path.right, file)
  }
  const broken = brokenLimit([...wanted].map(([path, { size }]) => [path, size]))
  if (broken) return { message: `Nothing was added. ${broken}` }

  const added: Record<string, Contents[string]> = {}
  for (const [path, file] of wanted) {
    const bytes = await bytesIn(file)
    if (E.isRight(bytes)) added[path] = work.assets.fileOf(path, bytes.right)
    else refusals.push(bytes.left)
  }
  const paths = Object.keys(added)
  const refused = refusals.length > 1 ? `${refusals[0]} ${refusals.length - 1} more could not be added.` : refusals[0]
  if (paths.length === 0) return { message: refused }

  const checked = withinLimits({ ...work.project.files, ...added })
  if (E.isLeft(checked)) return { message: `Nothing was added. ${checked.left}` }
  await work.assets.store(added)
  // The project may have changed while the files were being read and stored.
  const before = work.project.files
  const replaced = paths.filter((path) => Object.hasOwn(before, path))
  const fresh = paths.filter((path) => !replaced.includes(path))
  const problem = work.change(`Before uploading ${listText(paths)}`, { ...before, ...added })
  if (problem) return { message: `Nothing was added. ${problem}` }
  const news = [
    fresh.length > 0 && `Added ${listText(fresh)}.`,
    replaced.length > 0 && `Replaced ${listText(replaced)}.`,
    refused,
  ]
  return {
    path: paths.find((path) => kindOf(path) === 'map') ?? paths[0],
    message: news.filter(Boolean).join(' '),
    before: replaced.length > 0 ? before : undefined,
  }
}
