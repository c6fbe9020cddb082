// Splits a class, as a learning system exports it, into its students.

import * as O from 'fp-ts/lib/Option.js'
import { groupBy } from '../../core/collections.js'
import { textOfEntry } from '../entries.js'
import type { Course } from '../lesson.js'
import { isGarbled, type Entry } from '../zip.js'
import { isZip, maxClassBytes, unzip } from './archives.js'
import { lessonInFolder } from './copies.js'

/** All that one student handed in, by the names that they gave it. */
export type Submission = {
  readonly name: string
  /** The learning system's own number or name for them. */
  readonly id?: string
  readonly entries: readonly Entry[]
  readonly notes: readonly string[]
}

/** What the name of something at the top of a class says. `own` is the student's name for it. */
type Label = {
  readonly name: string
  readonly id?: string
  readonly attempt?: string
  readonly own?: string
  readonly isLate?: string
}

const systems = {
  moodle: /^(?<name>.+)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<own>.*)$/i,
  blackboard: /^(?<name>.+)_attempt_(?<attempt>\d{4}(?:-\d\d){5})_?(?<own>.*)$/i,
  canvas: /^(?<name>.+?)_(?<isLate>late_)?(?<id>\d+)_(?:\d+_|(?=(?:text|link)\.html$))(?<own>.+\.\w+)$/i,
}

const labelOf = (top: string): Label | undefined =>
  Object.values(systems)
    .map((pattern) => pattern.exec(top)?.groups)
    .find(Boolean) as Label | undefined

/** Lists and notes that lie about in a class's folder. */
const isStray = (path: string): boolean =>
  /^\.|^[^/]*\.([ct]sv|xls[xm]?|ods|numbers|html?|xml|md|txt|log)$/i.test(path) && !/\.ts\.txt$/i.test(path)

const topOf = ({ path }: Entry): string => path.split('/', 1)[0]!

/** Blackboard begins each name with the assignment's title. */
function withoutTitle(name: string, all: readonly string[]): string {
  let title = name.replace(/[^_]*$/, '')
  while (!all.every((other) => other.startsWith(title))) title = title.replace(/[^_]*_$/, '')
  return name.slice(title.length)
}

/** One thing at the top of a class, with what is in it under the student's own names. */
type Part = Label & { readonly entries: readonly Entry[] }

function partsOf(entries: readonly Entry[]): readonly Part[] {
  const tops = [...groupBy(entries, topOf)].map(([top, group]) => ({ top, group, label: labelOf(top) }))
  // Names such as cs_101_2026_ann.zip only look like Canvas's.
  const zips = tops.filter(
    ({ top }) => isZip(top) && systems.canvas.test(top) && !systems.moodle.test(top) && !systems.blackboard.test(top),
  )
  const isFalseCanvas = zips.length > 2 && new Set(zips.map(({ label }) => label!.id)).size === 1
  return tops
    .filter(({ group, label }) => label || !isStray(group[0]!.path))
    .map(({ group, top, label }) => {
      const { own = '', ...rest } = (!isFalseCanvas && label) || {
        name: top.replace(/\.(zip|json|ts|rar|7z|pdf)$/i, ''),
        own: top,
      }
      return {
        ...rest,
        entries: group.map((entry) => ({
          ...entry,
          path: entry.path === top ? own : entry.path.slice(top.length + 1),
        })),
      }
    })
}

/** Blackboard adds one to each attempt. */
const isReceipt = ({ path }: Entry): boolean => path === '.txt'

/** A student of Blackboard's, whose last attempt with any file counts. */
function lastAttemptAmong(parts: readonly Part[], username: string): Submission {
  const attempts = [
    ...new Set(parts.filter(({ entries }) => !entries.every(isReceipt)).map(({ attempt }) => attempt!)),
  ].sort()
  const receipt = parts.flatMap(({ entries }) => entries).find(isReceipt)
  const text = O.toUndefined(O.tryCatch(() => textOfEntry(receipt!, 100_000)))
  const when = attempts.at(-1)?.replace(/-(\d\d)-(\d\d)-\d\d$/, ' $1:$2')
  return {
    name: /^Name: *(\S.{0,200}\))/.exec(text ?? '')?.[1] ?? username,
    id: username,
    entries: parts
      .filter(({ attempt }) => attempt === attempts.at(-1))
      .flatMap(({ entries }) => entries.filter((entry) => !isReceipt(entry))),
    notes: attempts.length > 1 ? [`Took the last of ${attempts.length} attempts, from ${when}.`] : [],
  }
}

const garbledName =
  'The name is not in UTF-8, so two students may be taken for one; unzip the class, and grade its folder.'

/** The students at the top of some files. */
function studentsAmong(entries: readonly Entry[]): readonly Submission[] {
  const parts = partsOf(entries)
  const titled = parts.flatMap(({ name, attempt }) => (attempt ? [name] : []))
  const students = [...groupBy(parts, ({ name, id }) => `${name} ${id}`).values()].map((own): Submission => {
    const { name, id, attempt } = own[0]!
    if (attempt) return lastAttemptAmong(own, withoutTitle(name, titled))
    const notes = [
      ...(own.some(({ isLate }) => isLate) ? ['Canvas marks it as late.'] : []),
      ...(isGarbled(name) ? [garbledName] : []),
    ]
    return { name, id, entries: own.flatMap((part) => part.entries), notes }
  })
  return [...groupBy(students, ({ name }) => name).values()]
    .flatMap((namesakes) =>
      namesakes.map((one) => (namesakes.length > 1 && one.id ? { ...one, name: `${one.name} (${one.id})` } : one)),
    )
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
}

/** Whether the top of some files is a project's, and so not a class's. */
const isProject = (course: Course, entries: readonly Entry[]): boolean =>
  entries.some(
    (entry) =>
      /^(main\.ts|package\.json)$/i.test(entry.path) ||
      (entry.path.includes('/') && lessonInFolder(course, topOf(entry))),
  )

const maxWrappers = 5

/** The students in a class, inside whatever folders or zip are round it. There are none if it is one student's project. */
export function studentsIn(course: Course, entries: readonly Entry[]): readonly Submission[] {
  const studentsAtTop = (some: readonly Entry[]): readonly Submission[] =>
    isProject(course, some) ? [] : studentsAmong(some)
  const outermost = studentsAtTop(entries)
  let students = outermost
  for (let depth = 0; depth < maxWrappers && students.length === 1 && !students[0]!.id; depth++) {
    const inside = students[0]!.entries.filter(({ path }) => path !== '')
    const [sole] = inside
    const opened = inside.length === 1 && isZip(sole!.path) ? openedOrEmpty(sole!) : inside
    students = studentsAtTop(opened)
  }
  return students.length > 1 || students[0]?.id ? students : outermost
}

/** A zip that cannot be opened is left for its student's row to explain. */
function openedOrEmpty(zip: Entry): readonly Entry[] {
  try {
    return unzip(zip, maxClassBytes)
  } catch {
    return []
  }
}
