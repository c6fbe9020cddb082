import { threadCount } from '../grading/threads.js'
import type { Verdict } from '../checking/verdict.js'
import type { GradeOptions, Grader } from '../grading/grader.js'
import type { Course, Lesson } from '../lesson.js'
import { findWork } from './find-work.js'
import type { Submission } from './students.js'

/** How one lesson went. `file` is where its work was found, unless it was not handed in. */
export type GradedLesson = { readonly lesson: Lesson; readonly file?: string; readonly verdict: Verdict }

export type Graded = Omit<Submission, 'entries'> & { readonly lessons: readonly GradedLesson[] }

const notHandedIn = 'Not handed in.'

type Grading = GradeOptions & {
  readonly course: Course
  readonly lessons: readonly Lesson[]
  readonly onGraded: (graded: Graded) => void
}

/** Grades each submission, with only a few of them in memory at once. */
export async function gradeClass(
  grader: Grader,
  submissions: readonly Submission[],
  grading: Grading,
): Promise<readonly Graded[]> {
  const { course, lessons, onGraded } = grading
  const all: Graded[] = []
  const queue = submissions.entries()

  async function takeFromQueue(): Promise<void> {
    for (const [index, { entries, ...student }] of queue) {
      const { copies, notes } = findWork(course, lessons, entries)
      const verdicts = lessons.map(async (lesson) => {
        const copy = copies.get(lesson.folder)
        return {
          lesson,
          file: copy?.entry.path,
          verdict: await grader.grade(lesson, copy?.work ?? notHandedIn, grading),
        }
      })
      onGraded((all[index] = { ...student, notes: [...student.notes, ...notes], lessons: await Promise.all(verdicts) }))
    }
  }

  await Promise.all(Array.from({ length: threadCount + 1 }, takeFromQueue))
  return all
}
