import * as E from 'fp-ts/lib/Either.js'
import { sourceFor, type Lesson } from '../lesson.js'
import type { Exam } from '../observe.js'
import { judge, type Verdict } from '../verdict.js'
import { examine, standardLimits, type Limits } from './examiner.js'
import type { Submission } from './folders.js'

/** Gives a submission's verdict for each lesson, in order. */
export type Grader = (submission: Submission) => Promise<readonly Verdict[]>

/** The problem of a lesson that a submission does not have. */
export const notHandedIn = 'Not handed in.'

/** Only `main.ts` is the student's: the given files and the checks are always our own. */
const examOf = (lesson: Lesson, main: string): Exam => ({
  source: sourceFor(lesson, main),
  checkFiles: lesson.checkFiles,
})

/** Looks at the lessons' solutions once, and is then ready to grade any number of submissions. */
export async function createGrader(lessons: readonly Lesson[], limits: Limits = standardLimits): Promise<Grader> {
  const solutions = lessons.map((lesson) => examOf(lesson, lesson.solution))
  const expected = await examine(solutions, { ...standardLimits, secondsPerLesson: 60 })
  return async (submission) => {
    const exams = lessons.map((lesson) =>
      E.map((main: string) => examOf(lesson, main))(submission.get(lesson.folder) ?? E.left(notHandedIn)),
    )
    const handedIn = exams.filter(E.isRight).map((exam) => exam.right)
    const seen = await examine(handedIn, limits)
    return exams.map((exam, index) => judge(expected[index]!, E.isLeft(exam) ? { problem: exam.left } : seen.shift()!))
  }
}
