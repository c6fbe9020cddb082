import { countText } from '../../core/errors/list-text.js'
import { entriesIn } from '../../course/entries.js'
import { withGrader } from '../../course/grading/grader.js'
import type { Lesson } from '../../course/lesson.js'
import { CourseFiles, solutionFileOf } from '../../course/teaching/lesson-files.js'
import type { Proof } from '../../course/teaching/prove.js'
import { readCourse } from '../../course/teaching/read-course.js'
import { neededArgument } from '../arguments.js'
import type { CliCommand } from '../command.js'
import { chosenLessons } from '../course-options.js'
import { say, withProgress } from '../output.js'

const advice = `
Each change above makes a solution different, and still passes. Add a trial that tells the two apart.
If a change is harmless, copy its line into that lesson's harmless.md, and go on to say why.`

export const command: CliCommand = {
  summary: "Prove a course's checks against its starts, its solutions and wrong answers",
  usage: 'sheen teach test COURSE [--lesson N]',
  options: { lesson: { type: 'string', help: 'test only this lesson' } },
  async run(args) {
    const folder = neededArgument(args, "the course's folder", 'sheen teach test my-course')
    const lessons = chosenLessons(args, readCourse(folder))
    const files = new CourseFiles(entriesIn(folder))
    // This loads TypeScript, which the list of commands should not wait for.
    const { prove } = await import('../../course/teaching/prove.js')
    const proofs: Proof[] = []
    await withGrader(async (grader) => {
      for (const lesson of lessons) {
        const harmless = files.textAt(`${lesson.folder}/harmless.md`) ?? ''
        proofs.push(await withProgress(`${lesson.folder}: tried`, (report) => prove(lesson, harmless, grader, report)))
        say(linesOf(lesson, proofs.at(-1)!, files).join('\n'))
      }
    })
    if (proofs.some(({ survivors }) => survivors.length > 0)) say(advice)
    return proofs.every(({ faults, survivors }) => faults.length + survivors.length === 0) ? 0 : 1
  },
}

function linesOf(
  { folder }: Lesson,
  { faults, warnings, tried, survivors, harmless }: Proof,
  files: CourseFiles,
): readonly string[] {
  if (faults.length > 0) return [`✗ ${folder}`, ...[...faults, ...warnings].map((fault) => `    ${fault}`)]
  const counts = [
    `${tried - survivors.length - harmless} of ${countText(tried, 'wrong change')} caught`,
    ...(harmless > 0 ? [`${harmless} harmless`] : []),
    ...(survivors.length > 0 ? [`${survivors.length} let through:`] : []),
  ]
  return [
    `${survivors.length > 0 ? '✗' : '✓'} ${folder}: the start fails and the solution passes; ${counts.join(', ')}`,
    ...survivors.map(({ name, path, line }) => `    - ${name} (${solutionFileOf(files, path)}:${line})`),
    ...warnings.map((warning) => `    ${warning}`),
  ]
}
