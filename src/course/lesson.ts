// Programs and lessons as plain data.

import type { Answers } from './checking/verdict.js'

/** Texts by their paths, which always use `/`. */
export type Files = { readonly [path: string]: string }

/** A course's front page. Browsers keep drafts under its `id`. */
export type About = { readonly id: string; readonly title: string; readonly intro: string }

/** A lesson as students get it. Paths start from the course's folder. It has its solution, or else its answers. */
export type Lesson = {
  readonly number: number
  /** The folder's name, such as `04-top-down`. */
  readonly folder: string
  readonly title: string
  readonly goal: string
  /** Markdown, without the title, the goal and the hints. */
  readonly text: string
  readonly hints: readonly string[]
  /** The files that the student writes, as they begin. One is the lesson's `main.ts`. */
  readonly start: Files
  /** The finished code and data that the student may import. */
  readonly given: Files
  readonly assets: Assets
  /** `checks.ts` and all that it imports. */
  readonly checks: Files
  readonly solution?: Files
  readonly answers?: Answers
}

/** A lesson as its teacher has it. `hidden` is `hidden.ts` and all that it imports. */
export type WholeLesson = Lesson & { readonly solution: Files; readonly hidden?: Files }

export type Course<Kind = Lesson> = About & { readonly lessons: readonly Kind[] }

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

/** The path of a lesson's `main.ts`. */
export const entryOf = ({ folder }: Pick<Lesson, 'folder'>): string => `${folder}/main.ts`

/** The program made of a student's files and a lesson's given ones. Any file that they lack is as it began. */
export const sourceFor = (lesson: Lesson, own: Files): Source => ({
  entry: entryOf(lesson),
  files: { ...lesson.start, ...own, ...lesson.given },
  assets: lesson.assets,
  given: Object.keys(lesson.given),
})

/** One of a lesson's files of checks, as a program. */
export const checksOf = ({ folder }: Lesson, files: Files, name: 'checks' | 'hidden'): Source => ({
  entry: `${folder}/${name}.ts`,
  files,
  given: Object.keys(files),
})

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
