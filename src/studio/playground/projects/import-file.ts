import * as E from 'fp-ts/lib/Either.js'
import type { Store } from '../../../browser/store/store.js'
import { listText } from '../../../core/errors/list-text.js'
import { bytesIn } from '../../ui/files.js'
import { importWork } from '../work-file.js'
import { createProject } from './stored-projects.js'

/** The endings to offer in a file chooser. */
export const importable = '.zip,.html,.htm,.ts,.json'

/** The largest file to import. It leaves room for a `node_modules` that was zipped by mistake. */
const maxImportBytes = 200_000_000

/** Imports a downloaded project, or exported work, and gives a sentence on how that went. */
export async function importFile(store: Store, file: File): Promise<string> {
  if (/\.json$/i.test(file.name)) return importWork(file)
  if (file.size > maxImportBytes)
    return `This file is over the limit of ${maxImportBytes / 1e6} MB; zip it again without node_modules.`
  const reader = await import('../transfer/read-project-file.js').catch(() => undefined)
  if (!reader) return `${file.name} could not be imported; check your connection, then reload.`
  const read = E.flatMap(await bytesIn(file), (bytes) => reader.readProjectFile(file.name, bytes))
  if (E.isLeft(read)) return read.left
  const { name, source, leftOut } = read.right
  const made = await createProject(store, name, source)
  if (E.isLeft(made)) return made.left
  return `Imported ${file.name}.${leftOut.length > 0 ? ` A project has no use for ${listText(leftOut)}.` : ''}`
}
