// A lesson's checks in the browser. The student's code and the solution each get a sandbox that nothing else shares.

import { reasonOf } from '../../core/errors/reason.js'
import {
  answersOf,
  codeIn,
  judge,
  noTypeErrors,
  typesUnknown,
  type Examinee,
  type TypeReport,
} from '../../course/checking/judge.js'
import type { Verdict } from '../../course/checking/verdict.js'
import { checksOf, sourceFor, type Files, type Lesson } from '../../course/lesson.js'
import { askService } from '../playground/editor/page-types.js'
import { parcelOf } from '../playground/sandbox/parcel.js'
import { Sandbox } from '../playground/sandbox/sandbox.js'

function examineeOf(lesson: Lesson, own: Files): Examinee & { close(): void } {
  const parcel = parcelOf(sourceFor(lesson, own))
  let sandbox = new Sandbox()
  return {
    async begin() {
      if (sandbox.isClosed) sandbox = new Sandbox()
      await sandbox.ask('prepare', parcel)
      return sandbox.ask('begin', { parcel, checks: checksOf(lesson, lesson.checks, 'checks') })
    },
    look: (place) => sandbox.ask('look', place),
    close: () => sandbox.close(),
  }
}

export const typesIn = async (lesson: Lesson, own: Files, pieces: readonly string[] = []): Promise<TypeReport> =>
  (await askService('report', sourceFor(lesson, own), pieces)) ??
  typesUnknown(pieces, 'Check your connection, then try again.')

/** TypeScript may still be on its way, so the verdict waits for it only if a check needs it. */
export async function runChecks(lesson: Lesson, own: Files): Promise<Verdict> {
  const student = examineeOf(lesson, own)
  const solution = lesson.solution && examineeOf(lesson, lesson.solution)
  try {
    const answers = lesson.answers ?? (await answersOf(solution!, false))
    const pieces = codeIn(answers)
    const types = pieces.length > 0 ? await typesIn(lesson, own, pieces) : noTypeErrors
    return await judge({ answers, student, solution, types, shrinkMilliseconds: 2000 })
  } catch (thrown) {
    return {
      results: [],
      typeErrors: [],
      problem: `The checks could not be run on the lesson's own solution. ${reasonOf(thrown)}`,
    }
  } finally {
    student.close()
    solution?.close()
  }
}
