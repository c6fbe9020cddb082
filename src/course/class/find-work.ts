// Chooses what to grade of all that a student handed in.

import { isDeepStrictEqual } from 'node:util'
import { listText } from '../../core/errors/list-text.js'
import type { Course, Files, Lesson } from '../lesson.js'
import type { Entry } from '../zip.js'
import { withZipsOpened } from './archives.js'
import { copiesIn, type Copy } from './copies.js'
import { studentsIn } from './students.js'

/** The copy of each lesson that counts, by the lesson's folder, and what a teacher should know of the choice. */
type Found = { readonly copies: ReadonlyMap<string, Copy>; readonly notes: readonly string[] }

/** Files that were unpacked together differ in their dates by chance. */
const sameTimeMilliseconds = 60_000

const backupWords = /(?<!\p{L})(old|older|backup|bak|original|orig|draft)(?!\p{L})/iu

const isBegun = ({ lesson, work }: Copy): boolean =>
  typeof work === 'string' || Object.entries(work).some(([path, code]) => code.trim() !== lesson.start[path]?.trim())

/** What makes one copy count before another, the weightiest first, and how to say so. */
const preferences: readonly (readonly [reason: string, rank: (copy: Copy, other: Copy) => number])[] = [
  ['the other is untouched', (copy) => Number(isBegun(copy))],
  ['the other cannot be read', ({ work }) => Number(typeof work !== 'string')],
  ['the other is named as a backup', ({ entry }) => Number(!backupWords.test(entry.path))],
  ['it is newer', (copy, other) => Number(copy.entry.date > other.entry.date + sameTimeMilliseconds)],
  ['it is the later copy', ({ entry }) => Number(/(?:\(|main-)(\d+)[^(]*$/i.exec(entry.path)?.[1] ?? 0)],
  ['it is nearer the top', ({ entry }) => -entry.path.split('/').length],
]

const decider = (a: Copy, b: Copy): (typeof preferences)[number] | undefined =>
  preferences.find(([, rank]) => rank(a, b) !== rank(b, a))

function better(a: Copy, b: Copy): Copy {
  const [, rank] = decider(a, b) ?? []
  return rank && rank(b, a) > rank(a, b) ? b : a
}

const workOf = ({ lesson, work }: Copy): Files | string =>
  typeof work === 'string' ? work : { ...lesson.start, ...work }

/** Finds the work for some of a course's lessons, wherever it is among a student's files. */
export function findWork(course: Course, wanted: readonly Lesson[], entries: readonly Entry[]): Found {
  const opened = withZipsOpened(entries)
  const all = copiesIn(course, opened.files, wanted)
  const copies = new Map<string, Copy>()
  const notes = [...opened.faults, ...all.faults]
  for (const lesson of wanted) {
    const own = all.copies.filter((copy) => copy.lesson === lesson)
    if (own.length === 0) continue
    const best = own.reduce(better)
    const others = own.filter((copy) => !isDeepStrictEqual(workOf(copy), workOf(best)))
    const [reason = 'it comes first'] = (others[0] && decider(best, others.reduce(better))) ?? []
    if (others.length > 0)
      notes.push(
        `Lesson ${lesson.number}: took ${best.entry.path} and not ${listText(others.map(({ entry }) => entry.path))}, as ${reason}.`,
      )
    copies.set(lesson.folder, best)
  }
  const isUnexplained = all.copies.length === 0 && notes.length === 0 && opened.files.length > 0
  if (isUnexplained) notes.push(`No work was found in ${listText(opened.files.map(({ path }) => path))}.`)
  return { copies, notes }
}

/** What one person calls the versions of their own work. */
const versionWords =
  /(?<!\p{L})(old|older|new|final|backup|bak|original|orig|copy|draft|fixed|src|sheen-course|(v|version|attempt|try) ?\d*)(?!\p{L})|\(\d+\)|[\s._-]/giu

/** The people whose work is in what was given as one submission, if it is really a class's. */
export function classmatesIn(course: Course, entries: readonly Entry[]): readonly string[] {
  const students = studentsIn(course, entries)
  if (students.length < 2) return []
  const lessonsOf = students
    .slice(0, 20)
    .map(({ entries: own }) => [...findWork(course, course.lessons, own).copies.keys()])
  const sharing = students.filter((_, index) =>
    lessonsOf[index]?.some((folder) => lessonsOf.some((other, at) => at !== index && other.includes(folder))),
  )
  const names = new Map(sharing.map(({ name }) => [name.toLowerCase().replace(versionWords, ''), name]))
  names.delete('')
  return [...names.values()]
}
