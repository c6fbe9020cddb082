import { setTimeout as wait } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { readLessons, readSubmission, type Submission } from '../course/grading/folders.js'
import { createGrader } from '../course/grading/grader.js'
import { verdictLines } from '../course/grading/report.js'
import type { Lesson } from '../course/lesson.js'
import type { Verdict } from '../course/verdict.js'
import { soleArgument } from './arguments.js'
import { Failure, type CliCommand } from './command.js'
import { chosenLessons } from './lesson-option.js'
import { say } from './output.js'

export const command: CliCommand = {
  summary: "Run the course's checks on your work",
  usage: 'sheen check [DIR] [--lesson N] [--watch]',
  options: {
    lesson: { type: 'string', help: 'check only this lesson' },
    watch: { type: 'boolean', short: 'w', help: 'check again whenever a main.ts is saved' },
  },
  async run(args) {
    const folder = soleArgument(args) ?? '.'
    const chosen = chosenLessons(args, readLessons())
    let work = readSubmission(folder, chosen)
    const lessons = chosen.filter((lesson) => work.has(lesson.folder))
    if (lessons.length === 0)
      throw new Failure(`"${folder}" has no ${chosen[0]!.folder}/main.ts; name the folder that sheen course wrote.`)
    const grade = await createGrader(lessons)
    for (;;) {
      const hasPassed = report(lessons, await grade(work))
      if (!args.values.watch) return hasPassed ? 0 : 1
      say('\nWatching for changes. Press Ctrl+C to stop.\n')
      work = await nextVersion(work, () => readSubmission(folder, lessons))
    }
  },
}

/** Prints a line for each lesson, and then the details of the first that fails, where they are last to scroll away. */
function report(lessons: readonly Lesson[], verdicts: readonly Verdict[]): boolean {
  const fails = ({ passed, total }: Verdict): boolean => passed < total
  verdicts.forEach((verdict, index) =>
    say(`${fails(verdict) ? '✗' : '✓'} ${lessons[index]!.folder}: ${verdict.passed} of ${verdict.total} checks pass`),
  )
  const first = verdicts.findIndex(fails)
  if (first >= 0) say(`\n${lessons[first]!.folder}/main.ts\n${verdictLines(verdicts[first]!).join('\n')}`)
  return first < 0
}

/** Reading a few small files again and again works with every editor and file system, which `fs.watch` does not. */
async function nextVersion(old: Submission, read: () => Submission): Promise<Submission> {
  for (;;) {
    await wait(300)
    const now = read()
    if (!isDeepStrictEqual(now, old)) return now
  }
}
