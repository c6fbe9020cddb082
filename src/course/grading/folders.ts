// The course's own files, and students' work, on disk.

import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import * as E from 'fp-ts/lib/Either.js'
import { reasonOf } from '../../core/errors/reason.js'
import { pathsIn, readText } from '../../node/files.js'
import { lessonsIn, type Lesson } from '../lesson.js'
import { maxCodeLength, maxExportLength, readWork } from '../work.js'

/** The lessons that came with this copy of Sheen. */
export function readLessons(): readonly Lesson[] {
  const folder = fileURLToPath(new URL('../../../lessons/', import.meta.url))
  const paths = pathsIn(folder).filter((path) => /\.(ts|md)$/.test(path))
  return lessonsIn(Object.fromEntries(paths.map((path) => [path, readText(join(folder, path), 1e6)])))
}

/** A student's `main.ts` for each lesson that they have, by its folder, or why it cannot be read. */
export type Submission = ReadonlyMap<string, E.Either<string, string>>

/** Reads a project that `sheen course` wrote, or a file that the browser exported. It throws a sentence. */
export function readSubmission(path: string, lessons: readonly Lesson[]): Submission {
  if (!existsSync(path)) throw new Error(`There is no folder or file "${path}"; check its path.`)
  if (statSync(path).isFile()) {
    const work = readWork(readText(path, maxExportLength))
    if (E.isLeft(work)) throw new Error(work.left)
    return new Map(Object.entries(work.right.drafts).map(([folder, code]) => [folder, E.right(code)]))
  }
  const files = lessons.map(({ folder }) => [folder, join(path, folder, 'main.ts')] as const)
  return new Map(files.filter(([, file]) => existsSync(file)).map(([folder, file]) => [folder, readMain(file)]))
}

/** Reading a pipe would wait for ever. */
const readMain = (file: string): E.Either<string, string> =>
  statSync(file).isFile()
    ? E.tryCatch(() => readText(file, maxCodeLength), reasonOf)
    : E.left('main.ts is not a plain file.')
