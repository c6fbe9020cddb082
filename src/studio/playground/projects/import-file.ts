import * as E from 'fp-ts/lib/Either.js'
import type { Store } from '../../../browser/store/store.js'
import { listText } from '../../../core/errors/list-text.js'
import { importWork } from '../work-file.js'
import { createProject } from './stored-projects.js'

/** The endings to offer in a file chooser. */
export const importable = '.zip,.html,.htm,.ts,.json'

/** Imports a downloaded project, or exported work, and gives a sentence on how that went. */
export async function importFile(store: Store, file: File): Promise<string> {
  try {
    if (/\.json$/i.test(file.name)) return await importWork(file)
    const { maxImportBytes, readProjectFile } = await import('../transfer/read-project-file.js')
    if (file.size > maxImportBytes)
      return `This file is over the limit of ${maxImportBytes / 1e6} MB; choose a smaller one.`
    const read = readProjectFile(file.name, new Uint8Array(await file.arrayBuffer()))
    if (E.isLeft(read)) return read.left
    const { name, source, leftOut } = read.right
    const made = await createProject(store, name, source)
    if (E.isLeft(made)) return made.left
    return `Imported ${file.name}.${leftOut.length > 0 ? ` A project has no use for ${listText(leftOut)}.` : ''}`
  } catch {
    return `${file.name} could not be read; check that it is still there and that you are online, then try again.`
  }
}
