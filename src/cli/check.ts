import { setTimeout as wait } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { isPass, tallyOf, type Verdict } from '../course/checking/verdict.js'
import { copiesIn, type Copy } from '../course/class/copies.js'
import { entriesAt } from '../course/class/submissions.js'
import { withGrader } from '../course/grading/grader.js'
import { entryOf, type Course, type Lesson } from '../course/lesson.js'
import { typeErrorLines, verdictLines } from '../course/reports/terminal.js'
import { courseInProject } from '../course/teaching/project.js'
import { isFolder } from '../node/files.js'
import { soleArgument } from './arguments.js'
import { Failure, type CliCommand } from './command.js'
import { chosenCourse, chosenLessons } from './course-options.js'
import { say } from './output.js'

/** One student can be waited for while a failure is made simpler. */
const shrinkMilliseconds = 2000
const millisecondsBetweenLooks = 300

type Work = readonly Pick<Copy, 'lesson' | 'work'>[]

export const command: CliCommand = {
  summary: "Run the course's checks on your work",
  usage: 'sheen check [DIR] [--lesson N] [--watch]',
  options: {
    lesson: { type: 'string', help: 'check only this lesson' },
    watch: { type: 'boolean', short: 'w', help: 'check again whenever your work is saved' },
  },
  async run(args) {
    const folder = soleArgument(args) ?? '.'
    const course: Course = (isFolder(folder) && courseInProject(folder)) || chosenCourse(args)
    const lessons = chosenLessons(args, course)
    const read = (): Work => workAt(folder, course, lessons)
    let all = read()
    if (all.length === 0)
      throw new Failure(`"${folder}" has no ${entryOf(lessons[0]!)}; name the folder that sheen course wrote.`)
    return withGrader(async (grader) => {
      for (;;) {
        const verdicts = await Promise.all(
          all.map(({ lesson, work }) => grader.grade(lesson, work, { shrinkMilliseconds })),
        )
        report(all, verdicts)
        if (!args.values.watch) return verdicts.every(isPass) ? 0 : 1
        say('\nWatching for changes. Press Ctrl+C to stop.\n')
        all = await nextVersion(all, read)
      }
    })
  },
}

/** In a project, only the files that the game runs count, and not any copies of them. */
function workAt(path: string, course: Course, lessons: readonly Lesson[]): Work {
  const isProject = isFolder(path)
  const { copies, faults } = copiesIn(
    course,
    entriesAt(path).filter((entry) => !entry.path.endsWith('/')),
    lessons,
  )
  if (!isProject && faults[0]) throw new Failure(faults[0])
  return copies
    .filter(({ lesson, entry }) => !isProject || entry.path.toLowerCase() === entryOf(lesson).toLowerCase())
    .map(({ lesson, work }) => ({ lesson, work }))
    .sort((a, b) => a.lesson.number - b.lesson.number)
}

/** Prints a line for each lesson, and then the details of the first that needs work, where they are last to scroll away. */
function report(all: Work, verdicts: readonly Verdict[]): void {
  verdicts.forEach((verdict, index) =>
    say(`${isPass(verdict) ? '✓' : '✗'} ${all[index]!.lesson.folder}: ${tallyOf(verdict)}`),
  )
  const failing = verdicts.findIndex((verdict) => !isPass(verdict))
  verdicts.forEach((verdict, index) => {
    const lines = [
      ...(index === failing ? verdictLines(verdict) : []),
      ...(failing < 0 || index <= failing ? typeErrorLines(verdict) : []),
    ]
    if (lines.length > 0) say(`\n${entryOf(all[index]!.lesson)}\n${lines.join('\n')}`)
  })
}

/** Reading a few small files again and again works with every editor and file system, which `fs.watch` does not. */
async function nextVersion(old: Work, read: () => Work): Promise<Work> {
  for (;;) {
    await wait(millisecondsBetweenLooks)
    try {
      const now = read()
      if (!isDeepStrictEqual(now, old)) return now
    } catch {
      // An editor may take a file away for a moment as it saves.
    }
  }
}
