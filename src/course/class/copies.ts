// The places in a submission that may hold a lesson's work.

import * as E from 'fp-ts/lib/Either.js'
import { reasonOf } from '../../core/errors/reason.js'
import { draftsFor, earlierWork, withBorrowed } from '../drafts.js'
import { textOfEntry } from '../entries.js'
import { entryOf, joinPath, type Course, type Files, type Lesson } from '../lesson.js'
import { isCode, nameOf, pathsImportedBy, pathsMeantBy } from '../paths.js'
import { maxCodeLength, maxExportLength, readWork } from '../work.js'
import type { Entry } from '../zip.js'

/** One copy of a lesson's work: a student's own files by their paths in the course, or why they cannot be read. */
export type Copy = { readonly lesson: Lesson; readonly entry: Entry; readonly work: Files | string }

const maxFiles = 300
const maxDataBytes = 10_000_000
/** How many files that are not in a lesson's folder are looked into. */
const maxLooseFiles = 200
/** How much a file with some other name must be like a lesson's start to count as its `main.ts`. */
const leastLikeness = 0.4

/** A name without what browsers, Windows, macOS and Canvas add to a second copy: `main (1).ts` is `main.ts`. */
const plainName = (path: string): string =>
  path
    .toLowerCase()
    .replace(/\.txt$/, '')
    .replace(/( ?\(\d+\)|-\d{1,2}|[ -]+copy( \d+)?| \d)+(?=\.\w+$)/, '')
    .replace(/\.ts\.ts$/, '.ts')

const isMain = ({ path }: Entry): boolean => plainName(nameOf(path)) === 'main.ts'

const folderOf = ({ path }: Entry): string => path.slice(0, path.lastIndexOf('/') + 1)

const lettersOf = (name: string): string => name.toLowerCase().replace(/^0+|[^\p{L}\p{N}]/gu, '')

/** The lesson whose folder this is, however it has been renamed or copied. */
export const lessonInFolder = ({ lessons }: Course, name: string): Lesson | undefined =>
  lessons.find(({ folder, number }) => parseInt(name, 10) === number && lettersOf(name).startsWith(lettersOf(folder)))

function pairsIn(code: string): ReadonlySet<string> {
  const words = code.match(/\w+/g) ?? []
  return new Set(words.map((word, index) => `${word} ${words[index + 1]}`))
}

/** The lesson whose start for a file is most like some code, and by how much, from 0 to 1. */
function likeliest(
  { lessons }: Course,
  name: string,
  code: string,
): { readonly lesson: Lesson; readonly likeness: number } {
  const pairs = pairsIn(code)
  const scores = lessons.map((lesson) => {
    const start = pairsIn(lesson.start[`${lesson.folder}/${name}`] ?? '')
    const shared = [...start].filter((pair) => pairs.has(pair)).length
    return { lesson, likeness: shared / Math.sqrt(start.size * pairs.size || 1) }
  })
  return scores.reduce((best, score) => (score.likeness > best.likeness ? score : best))
}

function codeIn(entry: Entry): string {
  const code = entry.size > 4 * maxCodeLength ? undefined : textOfEntry(entry, Infinity)
  if (code === undefined || code.length > maxCodeLength)
    throw new Error(
      `${nameOf(entry.path)} is over the limit of ${maxCodeLength} characters; split it into several files.`,
    )
  return code
}

/** A file that stands for one of a lesson's, and all of the student's own that the program imports. It throws a sentence. */
function workFrom(course: Course, lesson: Lesson, name: string, main: Entry, files: readonly Entry[]): Files {
  const byName = new Map([
    ...files.map((file) => [plainName(file.path), file] as const),
    ...files.map((file) => [file.path, file] as const),
  ])
  function fileFor(path: string): Entry | undefined {
    const real = joinPath(
      path.startsWith(`${lesson.folder}/`) ? path.slice(lesson.folder.length + 1) : `../${path}`,
      main.path,
    )
    return byName.get(real) ?? byName.get(plainName(real))
  }
  const isGiven = ({ given, assets }: Lesson, path: string): boolean =>
    Object.hasOwn(given, path) || Object.hasOwn(assets, path)

  const own = new Map([[`${lesson.folder}/${name}`, codeIn(main)]])
  // Given code may import the other files that the student was to write.
  const importers = new Map([
    [entryOf(lesson), lesson.start[entryOf(lesson)]!],
    ...own,
    ...Object.entries(lesson.given),
  ])
  for (const [importer, text] of importers) {
    for (const specifier of isCode(importer) ? pathsImportedBy(text) : []) {
      const path = pathsMeantBy(specifier, importer).find((one) => isGiven(lesson, one) || fileFor(one))
      if (!path || importers.has(path) || isGiven(lesson, path)) continue
      if (isCode(path) && course.lessons.some((later) => later.number > lesson.number && isGiven(later, path)))
        throw new Error(
          `${nameOf(importer)} imports ${path}, which is given only in a later lesson; write that part yourself.`,
        )
      if (own.size === maxFiles)
        throw new Error(`The work imports more than the limit of ${maxFiles} files; use fewer.`)
      const file = fileFor(path)!
      const isData = /\.(json|txt|csv|md)$/i.test(path)
      own.set(path, isCode(path) ? codeIn(file) : isData ? textOfEntry(file, maxDataBytes) : '')
      importers.set(path, own.get(path)!)
    }
  }
  return Object.fromEntries(own)
}

/** Some copies, and a sentence for each file that might have held more but cannot be read. */
type Copies = { readonly copies: readonly Copy[]; readonly faults: readonly string[] }

/** The drafts in the files that the browser exported. Other JSON is passed over, unless it is all that there is. */
function copiesInExports(course: Course, files: readonly Entry[], wanted: readonly Lesson[]): Copies {
  const copies: Copy[] = []
  const faults: string[] = []
  const isJson = ({ path }: Entry): boolean =>
    /(?<!(^|\/)(package|package-lock|tsconfig|checks))\.json$/.test(plainName(path))
  for (const entry of files.filter(isJson).slice(0, maxLooseFiles)) {
    const text = E.tryCatch(() => textOfEntry(entry, maxExportLength), reasonOf)
    if (files.length > 1 && E.isRight(text) && !text.right.includes('"sheen-course"')) continue
    const read = E.flatMap(text, readWork)
    if (E.isLeft(read)) faults.push(`${nameOf(entry.path)}: ${read.left}`)
    const drafts = E.isRight(read) ? read.right.drafts : {}
    for (const lesson of wanted) {
      const own = draftsFor(course, lesson, drafts)
      if (Object.keys(own).length > 0)
        copies.push({ lesson, entry, work: withBorrowed(own, earlierWork(course, lesson, drafts)) })
    }
  }
  return { copies, faults }
}

/** If only one lesson is `wanted`, a lone file of code is taken for it, whatever it looks like. */
function copiesInCode(course: Course, files: readonly Entry[], wanted: readonly Lesson[]): readonly Copy[] {
  const copyOf = (lesson: Lesson, name: string, entry: Entry): Copy[] =>
    wanted.includes(lesson)
      ? [{ lesson, entry, work: E.toUnion(E.tryCatch(() => workFrom(course, lesson, name, entry, files), reasonOf)) }]
      : []
  const lessonRound = (entry: Entry): Lesson | undefined => lessonInFolder(course, entry.path.split('/').at(-2) ?? '')
  const code = files.filter(
    ({ path }) =>
      /(?<!\.(d|test|spec|config))\.ts$/.test(plainName(path)) && !/(^|\/)(given|vendor|dist)\//i.test(path),
  )
  const placed = code.filter((entry) => isMain(entry) && lessonRound(entry))
  const withMain = new Set(code.filter(isMain).map(folderOf))
  const loose = code
    .filter((entry) => (isMain(entry) ? !placed.includes(entry) : !withMain.has(folderOf(entry))))
    .slice(0, maxLooseFiles)
  const startNames = course.lessons.flatMap(({ start }) => Object.keys(start).map(nameOf))

  function copiesOfLoose(entry: Entry): readonly Copy[] {
    const known = startNames.find((name) => name.toLowerCase() === plainName(nameOf(entry.path)))
    const name = known ?? 'main.ts'
    const isAlone = placed.length === 0 && loose.filter((other) => isMain(other) || !known).length <= 1
    if (isAlone && wanted.length === 1 && `${wanted[0]!.folder}/${name}` in wanted[0]!.start)
      return copyOf(wanted[0]!, name, entry)
    const text = E.tryCatch(() => codeIn(entry), reasonOf)
    const { lesson, likeness } = likeliest(course, name, E.isRight(text) ? text.right : '')
    return likeness >= (known ? leastLikeness / 4 : leastLikeness) ? copyOf(lesson, name, entry) : []
  }

  return [...placed.flatMap((entry) => copyOf(lessonRound(entry)!, 'main.ts', entry)), ...loose.flatMap(copiesOfLoose)]
}

/** Every copy of some lessons among a submission's files. */
export function copiesIn(course: Course, files: readonly Entry[], wanted: readonly Lesson[]): Copies {
  const { copies, faults } = copiesInExports(course, files, wanted)
  return { copies: [...copiesInCode(course, files, wanted), ...copies], faults }
}
