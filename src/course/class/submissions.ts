// From the paths that a teacher names to submissions. Whatever is wrong with the paths is thrown as a sentence.

import { existsSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { listText } from '../../core/errors/list-text.js'
import { reasonOf } from '../../core/errors/reason.js'
import { expand } from '../../node/expand.js'
import { isFolder } from '../../node/files.js'
import { entriesIn, entryOfFile } from '../entries.js'
import type { Course } from '../lesson.js'
import { litter, type Entry } from '../zip.js'
import { isZip, maxClassBytes, unzip } from './archives.js'
import { classmatesIn } from './find-work.js'
import { studentsIn, type Submission } from './students.js'

/** What is in a folder, or else the one file. */
export function entriesAt(path: string): readonly Entry[] {
  if (!existsSync(path)) throw new Error(`There is no folder or file "${path}"; check its path.`)
  return isFolder(path) ? entriesIn(path) : [entryOfFile(path)]
}

/** The students in a class's folder or zip. What lies at one of the `outputs` is nobody's work. */
export function submissionsInClass(course: Course, path: string, outputs: readonly string[]): readonly Submission[] {
  const found = entriesAt(path)
  if (!isFolder(path) && !isZip(path))
    throw new Error(`"${path}" is neither a folder nor a zip; give the class as one of those.`)
  const isOutput = (entry: Entry): boolean =>
    outputs.some((output) => resolve(output) === resolve(path, entry.path.split('/', 1)[0]!))
  const entries = isFolder(path) ? found.filter((entry) => !isOutput(entry)) : unzip(found[0]!, maxClassBytes)
  const students = studentsIn(course, entries)
  if (students.length > 0) return students
  throw new Error(
    entries.some((entry) => /\.ts$/i.test(entry.path))
      ? `"${path}" is one student's work, and not a class; leave out --class.`
      : `"${path}" holds no submission; give the folder or the zip that your learning system exported.`,
  )
}

/** A submission for each path, once any `*` has been expanded. */
export function submissionsAt(
  course: Course,
  patterns: readonly string[],
  outputs: readonly string[],
): readonly Submission[] {
  const paths = patterns.flatMap((pattern) => {
    const found = expand(pattern)
    if (found.length === 0) throw new Error(`There is no folder or file "${pattern}"; check its path.`)
    return found
  })
  const isWork = (path: string): boolean =>
    !litter.test(`${basename(path)}/`) &&
    !litter.test(basename(path)) &&
    !outputs.some((output) => resolve(output) === resolve(path))
  const kept = paths.length === 1 ? paths : paths.filter(isWork)
  const shortNames = kept.map((path) => basename(resolve(path)).replace(/\.(json|zip)$/i, ''))
  return kept.map((path, index) => {
    // The whole path tells apart two that end the same way.
    const short = shortNames[index]!
    const name = shortNames.indexOf(short) === shortNames.lastIndexOf(short) ? short : path
    const { entries, notes } = readable(path)
    // Among others, a folder with two projects is far more likely to be one student's.
    const classmates = classmatesIn(course, entries)
    if (classmates.length >= (kept.length === 1 ? 2 : 3))
      throw new Error(
        `"${path}" holds the work of ${listText(classmates)}, so it seems to be a class; grade it with --class "${path}", or name one folder inside it.`,
      )
    return { name, entries, notes }
  })
}

/** One submission that cannot be read must not stop the rest. */
function readable(path: string): Pick<Submission, 'entries' | 'notes'> {
  try {
    return { entries: entriesAt(path), notes: [] }
  } catch (thrown) {
    return { entries: [], notes: [reasonOf(thrown)] }
  }
}
