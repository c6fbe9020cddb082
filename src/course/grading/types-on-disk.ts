// TypeScript for programs in memory. Of the disk, it may read only Sheen and the declarations of packages.

import { createDisk } from '../../node/types/disk.js'
import type { TypeReport } from '../checking/judge.js'
import { typeReport } from '../checking/type-report.js'
import type { Source } from '../lesson.js'
import { createProgram, type Program } from '../program/typed-program.js'

const disk = createDisk([])
const texts = new Map<string, string | undefined>()

/** The library never changes, so it is read once for a whole class. */
function readFile(path: string): string | undefined {
  if (!texts.has(path)) texts.set(path, disk.readFile(path))
  return texts.get(path)
}

export const typedProgram: Program = createProgram({
  ...disk,
  readFile,
  fileExists: (path) => readFile(path) !== undefined,
})

export const reportOn = (source: Source, pieces: readonly string[]): TypeReport =>
  typeReport(typedProgram, source, pieces)
