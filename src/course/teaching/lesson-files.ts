// Sorts a lesson's files into what students get and what only the teacher has. A file is handed out only for a reason.

import { kindOfFile } from '../../runtime/preloading.js'
import { bytesOfEntry, textOfEntry } from '../entries.js'
import type { Files, WholeLesson } from '../lesson.js'
import { isCode, nameOf, pathsImportedBy, pathsMeantBy } from '../paths.js'
import { compile } from '../program/compile.js'
import type { Entry } from '../zip.js'

const maxFileBytes = 10_000_000

/** The files in a course's folder, which are read only when they are wanted. */
export class CourseFiles {
  readonly paths: readonly string[]
  readonly #entries: ReadonlyMap<string, Entry>

  constructor(entries: readonly Entry[]) {
    const files = entries.filter(({ path }) => !path.endsWith('/'))
    this.paths = files.map(({ path }) => path)
    this.#entries = new Map(files.map((entry) => [entry.path.toLowerCase(), entry]))
  }

  /** The path of a file, whatever the case of its letters. */
  find(path: string): string | undefined {
    return this.#entries.get(path.toLowerCase())?.path
  }

  textAt(path: string): string | undefined {
    const entry = this.#entries.get(path.toLowerCase())
    return entry && textOfEntry(entry, maxFileBytes)
  }

  bytesAt(path: string): Uint8Array {
    return new Uint8Array(bytesOfEntry(this.#entries.get(path.toLowerCase())!, maxFileBytes))
  }

  /** The files that some imports mean. */
  importedBy(importer: string, specifiers: readonly string[]): readonly string[] {
    return specifiers.flatMap(
      (specifier) =>
        pathsMeantBy(specifier, importer)
          .map((path) => this.find(path))
          .find(Boolean) ?? [],
    )
  }
}

const isMedia = (path: string): boolean => kindOfFile(path.replace(/^.*(?=\.)/s, 'file')) !== undefined
const isShared = (path: string): boolean => /^given\/|(^|\/)assets\//i.test(path)
const isAnswer = (path: string): boolean => /[/.](start|solution)\.ts$/i.test(path)
const isSecret = (path: string): boolean => /\/(hidden|solution)[^/]*$/i.test(path)

/** Students know `start.ts` and `solution.ts` as `main.ts`, and `rules.start.ts` and `rules.solution.ts` as `rules.ts`. */
const asStudents = (path: string): string =>
  path.replace(
    /([/.])(?:start|solution)(\.[jt]s)?$/i,
    (_, before, ending = '') => (before === '/' ? '/main' : '') + ending.toLowerCase(),
  )

const withStudentsImports = (code: string): string =>
  pathsImportedBy(code).reduce((text, path) => text.replaceAll(path, () => asStudents(path)), code)

/** The teacher's own name for one of the files of a lesson's solution. */
export const solutionFileOf = (files: CourseFiles, path: string): string =>
  files.paths.find((other) => /solution\.ts$/i.test(other) && asStudents(other) === path) ?? path

type LessonFiles = Pick<WholeLesson, 'start' | 'solution' | 'given' | 'assets' | 'checks' | 'hidden'>

/** A lesson keeps the files in `given` that the one before it had. It throws a sentence. */
export function filesOfLesson(
  files: CourseFiles,
  folder: string,
  givenBefore: Files,
): LessonFiles & { readonly markdown: string } {
  const missing = ['lesson.md', 'start.ts', 'solution.ts', 'checks.ts'].find((name) => !files.find(`${folder}/${name}`))
  if (missing)
    throw new Error(`The lesson ${folder} has no ${missing}; add it, as the manual's "Your own course" shows.`)
  const markdown = files.textAt(`${folder}/lesson.md`)!
  const own = files.paths.filter((path) => path.startsWith(`${folder}/`))
  const textOf = (path: string): string =>
    isCode(path) ? withStudentsImports(files.textAt(path)!) : files.textAt(path)!
  const textsOf = (paths: readonly string[]): Files =>
    Object.fromEntries(paths.map((path) => [asStudents(path), textOf(path)]))
  const nameable = files.paths.filter(
    (path) => (own.includes(path) || /^(given|assets)\//i.test(path)) && !isCode(path) && !/\.md$/i.test(path),
  )
  const namedIn = (text: string): readonly string[] => nameable.filter((path) => text.includes(nameOf(path)))

  /** Some files, all that they import, and all the data and media that they name. */
  function reachedFrom(first: readonly string[]): readonly string[] {
    const paths = new Set(first)
    for (const path of paths) {
      const text = isMedia(path) ? '' : textOf(path)
      for (const other of [...files.importedBy(path, isCode(path) ? pathsImportedBy(text) : []), ...namedIn(text)])
        paths.add(other)
    }
    return [...paths]
  }

  const starts = own.filter((path) => /[/.]start\.ts$/i.test(path))
  const solutions = own.filter((path) => /[/.]solution\.ts$/i.test(path))
  const inSolution = reachedFrom(solutions)
  const handedOut = reachedFrom([
    ...starts,
    ...namedIn(markdown),
    ...inSolution.filter((path) => isShared(path) || isMedia(path)),
    ...own.filter((path) => (isMedia(path) || isShared(path)) && !isSecret(path)),
    ...Object.keys(givenBefore).filter((path) => /^given\//i.test(path)),
  ]).filter((path) => !isAnswer(path))
  const keptBack = inSolution.filter((path) => !handedOut.includes(path))
  const leak = handedOut.find((path) => /\/hidden\.ts$/i.test(path))
  if (leak) throw new Error(`The start of ${folder} imports ${leak}, which would hand it out; remove that import.`)

  return {
    markdown,
    start: textsOf(starts),
    solution: textsOf(keptBack),
    given: textsOf(handedOut.filter((path) => !isMedia(path))),
    assets: Object.fromEntries(handedOut.filter(isMedia).map((path) => [path, files.bytesAt(path)])),
    checks: checksIn(files, `${folder}/checks.ts`, (path) => keptBack.includes(path) || /\/hidden\.ts$/i.test(path)),
    hidden: files.find(`${folder}/hidden.ts`) ? checksIn(files, `${folder}/hidden.ts`, () => false) : undefined,
  }
}

/** A file of checks, and all that it needs in order to run. What it imports only for types is left out. */
function checksIn(files: CourseFiles, entry: string, isKeptBack: (path: string) => boolean): Files {
  const found = new Map([[entry, files.textAt(entry)!]])
  for (const [importer, text] of found) {
    const imports = isCode(importer) ? compile({ entry: '', files: { [importer]: text } }, importer, false).imports : []
    const specifiers = imports.flatMap((specifier) => /^[./][^?]*/.exec(specifier) ?? [])
    for (const path of files.importedBy(importer, specifiers)) {
      if (isAnswer(path))
        throw new Error(`${importer} runs code from ${path}, but checks get the program as "main"; use "import type".`)
      if (isKeptBack(path))
        throw new Error(`${importer} imports ${path}, which students must not get; move what they share to given/.`)
      found.set(path, isMedia(path) ? '' : files.textAt(path)!)
    }
  }
  return Object.fromEntries(found)
}
