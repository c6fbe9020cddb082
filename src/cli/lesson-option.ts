import { wholeNumber } from 'sheen'
import type { Lesson } from '../course/lesson.js'
import { numberOption } from './arguments.js'
import { UsageError, type CliArguments } from './command.js'

/** The lesson that `--lesson` names, or else all of them. */
export function chosenLessons(args: CliArguments, course: readonly Lesson[]): readonly Lesson[] {
  const number = numberOption(args, 'lesson', wholeNumber(course[0]!.number, course.at(-1)!.number))
  const chosen = course.filter((lesson) => number === undefined || lesson.number === number)
  if (chosen.length === 0) throw new UsageError(`There is no lesson ${number}; choose another number.`)
  return chosen
}
