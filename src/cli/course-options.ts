// The options that the course's commands share.

import { wholeNumber } from 'sheen'
import type { Course, Lesson, WholeLesson } from '../course/lesson.js'
import { readCourse, shippedFolder } from '../course/teaching/read-course.js'
import { numberOption, textOption } from './arguments.js'
import { UsageError, type CliArguments, type CliOption } from './command.js'

export const fromOption: CliOption = { type: 'string', help: "the folder of a teacher's own course" }

export const solutionsOption: CliOption = { type: 'boolean', help: "let students see each lesson's solution" }

/** The course that `--from` names, or else the one that comes with Sheen. */
export const chosenCourse = (args: CliArguments): Course<WholeLesson> =>
  readCourse(textOption(args, 'from') ?? shippedFolder)

/** The lesson that `--lesson` names, or else all of them. */
export function chosenLessons<Kind extends Lesson>(args: CliArguments, { lessons }: Course<Kind>): readonly Kind[] {
  const number = numberOption(args, 'lesson', wholeNumber(lessons[0]!.number, lessons.at(-1)!.number))
  const chosen = lessons.filter((lesson) => number === undefined || lesson.number === number)
  if (chosen.length === 0) throw new UsageError(`There is no lesson ${number}; choose another number.`)
  return chosen
}
