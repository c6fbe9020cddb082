// The course is a folder of plain files. This reads lessons out of them, wherever they came from.

/** Texts by their paths, which always use `/`. */
export type Files = { readonly [path: string]: string }

/** One folder of `lessons/`. */
export type Lesson = {
  readonly number: number
  /** The folder's name, such as `04-top-down`. */
  readonly folder: string
  readonly title: string
  readonly goal: string
  /** Markdown, without the title, the goal and the hints. */
  readonly text: string
  readonly hints: readonly string[]
  readonly start: string
  readonly solution: string
  /** The finished files that the lesson imports, by their paths. */
  readonly given: Files
  /** `checks.ts` and all that it imports. */
  readonly checkFiles: Files
}

/** Images, sounds and fonts by their paths, which are also the addresses that a program calls them by. */
export type Assets = { readonly [path: string]: Uint8Array }

/** A program: its texts, the path of the one to run, and whatever else it brings. */
export type Source = {
  readonly files: Files
  readonly entry: string
  readonly assets?: Assets
  /** The paths of the files that a lesson gives. They are not the student's, so no mistake is blamed on them. */
  readonly given?: readonly string[]
}

/** A line of a program, counted from 1. */
export type SourceLine = { readonly path: string; readonly line: number }

/** The program made of a student's `main.ts` and a lesson's given files. */
export function sourceFor({ folder, given }: Pick<Lesson, 'folder' | 'given'>, main: string): Source {
  const entry = `${folder}/main.ts`
  return { entry, files: { ...given, [entry]: main }, given: Object.keys(given) }
}

/** The lessons among the course's files, in order. It throws a sentence about a folder that is not a whole lesson. */
export function lessonsIn(saved: Files): readonly Lesson[] {
  const tidy = (text: string): string => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')
  const files = Object.fromEntries(Object.entries(saved).map(([path, text]) => [path, tidy(text)]))
  const folders = new Set(Object.keys(files).flatMap((path) => /^\d+-[\w-]+(?=\/)/.exec(path) ?? []))
  const lessons = [...folders].map((folder) => readLesson(folder, files)).sort((a, b) => a.number - b.number)
  const twin = lessons.find((lesson, index) => lesson.number === lessons[index - 1]?.number)
  if (twin) throw new Error(`Two lessons have the number ${twin.number}; rename the folder ${twin.folder}.`)
  return lessons
}

function readLesson(folder: string, files: Files): Lesson {
  const fail = (problem: string): never => {
    throw new Error(`The lesson ${folder} has no ${problem}; add it, as "Adding a lesson" in the manual shows.`)
  }
  const read = (name: string): string => files[`${folder}/${name}`] ?? fail(name)
  const [body = '', ...hints] = read('lesson.md').split(/^## Hint\b.*\n/im)
  const [titleLine, title = ''] = /^# +(.+)/m.exec(body) ?? fail('"# Title" line in lesson.md')
  const [goalLine, goal = ''] = /^Goal: *(.+)/im.exec(body) ?? fail('"Goal:" line in lesson.md')
  const start = read('start.ts')
  const solution = read('solution.ts')
  const checks = read('checks.ts')
  return {
    number: parseInt(folder, 10),
    folder,
    title: title.trim(),
    goal: goal.trim(),
    text: body.replace(titleLine, '').replace(goalLine, '').trim(),
    hints: hints.map((hint) => hint.trim()),
    start,
    solution,
    given: importedBy(`${folder}/main.ts`, `${start}\n${solution}`, files),
    checkFiles: { ...importedBy(`${folder}/checks.ts`, checks, files), [`${folder}/checks.ts`]: checks },
  }
}

/** The path that leads from a file's folder, or from the top if it begins with `/`. */
export function joinPath(relative: string, from: string): string {
  const parts = relative.startsWith('/') ? [] : from.split('/').slice(0, -1)
  for (const part of relative.split('/')) {
    if (part === '..') parts.pop()
    else if (part !== '.' && part !== '') parts.push(part)
  }
  return parts.join('/')
}

/** The path that a relative import of code means. As in TypeScript, `./a.js` and `./a` both name `a.ts`. */
export const resolveImport = (specifier: string, importer: string): string =>
  joinPath(specifier, importer).replace(/(\.[jt]s)?$/, '.ts')

/** Every file that a text needs in order to run. Imports of types alone are not followed. */
function importedBy(path: string, text: string, files: Files): Files {
  const found = new Map([[path, text]])
  for (const [importer, source] of found) {
    for (const [, specifier = ''] of source.matchAll(/^import (?!type )[^'"]*['"](\.[^'"]*)['"]/gm)) {
      const target = resolveImport(specifier, importer)
      if (files[target] !== undefined) found.set(target, files[target])
    }
  }
  found.delete(path)
  return Object.fromEntries(found)
}
