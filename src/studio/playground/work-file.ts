// "Export my work" and "Import". Each gives what to tell the student.

import * as E from 'fp-ts/lib/Either.js'
import { cannotKeep } from '../../browser/store/contents.js'
import { pageStore } from '../../browser/store/page-store.js'
import { maxExportLength, readWork, writeWork } from '../../course/work.js'
import { download, textIn } from '../ui/files.js'
import { countText, listText } from '../../core/errors/list-text.js'
import { whenText } from '../ui/other-version.js'
import { exportProjects, importProjects } from './projects/exported-projects.js'
import { adoptOldDraft } from './projects/old-draft.js'
import { noteExport, storedWork, storeWork } from './stored-work.js'

const sentences = (...parts: readonly (string | false)[]): string => parts.filter(Boolean).join(' ')

/** Saves all of a student's drafts, progress and projects as one file. */
export async function exportWork(): Promise<string> {
  await adoptOldDraft(pageStore())
  const { work, projects, isComplete } = await storedWork()
  const drafts = Object.keys(work.drafts).length
  if (drafts + work.passed.length + projects.length === 0)
    return isComplete
      ? 'There is no work to export yet.'
      : "There is no work to export, as the browser's storage is blocked."
  const { exported, leftOut } = await exportProjects(pageStore(), projects, maxExportLength - writeWork(work).length)
  download('sheen-course.json', writeWork(projects.length > 0 ? { ...work, ...exported } : work))
  await noteExport(work)
  const split = Object.keys(work.otherVersions ?? {})
  const counts = [
    ...(drafts > 0 || projects.length === 0 ? [countText(drafts, 'draft')] : []),
    ...(projects.length > 0 ? [countText(projects.length - leftOut.length, 'project')] : []),
  ]
  return sentences(
    `Saved sheen-course.json, with ${listText(counts)}.`,
    leftOut.length > 0 &&
      `An export holds ${maxExportLength / 1e6} MB, which left no room for ${listText(leftOut)}; download each from its own page.`,
    split.length > 0 && `Of the versions of ${split.join(', ')}, the newest counts; open it to choose.`,
    !isComplete && "The browser's storage could not be read, so earlier work may be missing from it.",
  )
}

/** Stores the work in an exported file. Whatever was here stays, as other versions. */
export async function importWork(file: File): Promise<string> {
  if (file.size > maxExportLength)
    return `This file is over the limit of ${maxExportLength / 1e6} MB; choose one that "Export" saved.`
  const work = E.flatMap(await textIn(file), readWork)
  if (E.isLeft(work)) return work.left
  const projects = await importProjects(pageStore(), work.right)
  if (E.isLeft(projects)) return projects.left
  const mine = Object.entries((await storedWork()).work.drafts)
  const clashes = mine.filter(([name, code]) => (work.right.drafts[name] ?? code) !== code).map(([name]) => name)
  const isKept = await storeWork(work.right)
  await adoptOldDraft(pageStore())
  if (!isKept || !projects.right.isKept) return cannotKeep('The imported work')
  const { count, changed } = projects.right
  return sentences(
    `Imported ${file.name}${count > 0 ? `, with ${countText(count, 'project')}` : ''}.`,
    clashes.length > 0 && `Your own drafts of ${clashes.join(', ')} are kept as other versions.`,
    changed.length > 0 && `What you had of ${listText(changed)} is kept as another version.`,
  )
}

/** When the work was last exported. */
export const lastExportText = (date: number | undefined): string =>
  date === undefined ? 'Never exported.' : `Last exported ${whenText(date)}.`
