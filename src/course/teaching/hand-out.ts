import type { Course, Lesson, WholeLesson } from '../lesson.js'
import { withGrader } from '../grading/grader.js'

/** A course as students may have it: with no hidden checks, and with answers in place of solutions unless those are wanted. */
export async function forStudents(course: Course<WholeLesson>, hasSolutions: boolean): Promise<Course> {
  const open = course.lessons.map((lesson) => ({ ...lesson, hidden: undefined }))
  if (hasSolutions) return { ...course, lessons: open }
  const lessons = await withGrader((grader) =>
    Promise.all(
      open.map(async (lesson): Promise<Lesson> => ({
        ...lesson,
        solution: undefined,
        answers: await grader.answersFor(lesson),
      })),
    ),
  )
  return { ...course, lessons }
}
