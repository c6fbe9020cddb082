// A student's files as the browser names them, in its storage and in an export.

import type { Course, Files, Lesson } from './lesson.js'
import { importedFile, pathsImportedBy } from './paths.js'

/** The `id` of the course that comes with Sheen. */
export const shippedId = 'minesweeper'

/** What a browser and an export call the draft of a lesson's `main.ts`. The draft of another file adds a `/` and its name. */
export const draftName = (courseId: string, folder: string): string =>
  courseId === shippedId ? folder : `${courseId}:${folder}`

/** A lesson's files among some drafts. A course that has changed its `id` still finds them. */
export function draftsFor({ id }: Course, { folder }: Lesson, drafts: Files): Files {
  const lessonNames = Object.keys(drafts).map((name) => name.replace(/\/.*/s, ''))
  const own = draftName(id, folder)
  const name = lessonNames.includes(own)
    ? own
    : lessonNames.find((other) => other === folder || other.endsWith(`:${folder}`))
  const files = Object.entries(drafts).filter((_, index) => lessonNames[index] === name)
  return Object.fromEntries(files.map(([draft, code]) => [folder + (draft.slice(name!.length) || '/main.ts'), code]))
}

/** The files that a student's project would have for the lessons before one. */
export const earlierWork = (course: Course, { number }: Lesson, drafts: Files): Files =>
  Object.assign(
    {},
    ...course.lessons
      .filter((lesson) => lesson.number < number)
      .flatMap((lesson) => [lesson.start, draftsFor(course, lesson, drafts), lesson.given]),
  )

/** Some files, with whatever they import of the `earlier` ones. */
export function withBorrowed(own: Files, earlier: Files): Files {
  const files = new Map(Object.entries(own))
  for (const [importer, code] of files) {
    for (const specifier of pathsImportedBy(code)) {
      const path = importedFile({ files: earlier }, specifier, importer)
      if (path && !files.has(path)) files.set(path, earlier[path]!)
    }
  }
  return Object.fromEntries(files)
}
