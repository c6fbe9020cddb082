import { zipSync, type Zippable } from 'fflate'
import { entriesIn } from '../../course/entries.js'
import { withGrader } from '../../course/grading/grader.js'
import { CourseFiles } from '../../course/teaching/lesson-files.js'
import { readCourse } from '../../course/teaching/read-course.js'
import { checkOutput, writeOutput } from '../../node/output-file.js'
import { packSheen, templateFiles } from '../../node/scaffold.js'
import { neededArgument, neededOption } from '../arguments.js'
import type { CliCommand } from '../command.js'
import { chosenLessons } from '../course-options.js'
import { marksOf } from '../../course/checking/verdict.js'
import { say } from '../output.js'

const example = 'sheen teach gradescope my-course --out autograder.zip'

/** How a zip says that a file may be run, on Unix. */
const executable = { os: 3, attrs: 0o100755 * 0x10000 }

export const command: CliCommand = {
  summary: 'Write an autograder for Gradescope',
  usage: 'sheen teach gradescope COURSE --out ZIP [--lesson N]',
  options: {
    out: { type: 'string', short: 'o', help: 'the zip to write' },
    lesson: { type: 'string', help: 'grade only this lesson' },
  },
  async run(args) {
    const folder = neededArgument(args, "the course's folder", example)
    const out = neededOption(args, 'out', example)
    const course = readCourse(folder)
    const lessons = chosenLessons(args, course)
    checkOutput(out, 'autograder')
    // A lesson that cannot be graded is better found now than by the first student.
    const verdicts = await withGrader((grader) => Promise.all(lessons.map((lesson) => grader.grade(lesson, ''))))

    const files = new CourseFiles(entriesIn(folder))
    const used = new Set(
      course.lessons.flatMap(({ given, assets, solution, checks, hidden }) =>
        Object.keys({ ...given, ...assets, ...solution, ...checks, ...hidden }),
      ),
    )
    const isNeeded = (path: string): boolean => used.has(path) || /^course\.md$|^\d+-[^/]*\/[^/]*\.(ts|md)$/i.test(path)
    const settings = {
      private: true,
      type: 'module',
      dependencies: { sheen: 'file:sheen.tgz' },
      lesson: args.values.lesson && lessons[0]!.number,
    }
    const bytesOf = (contents: string | Uint8Array): Uint8Array => Buffer.from(contents)
    const zip: Zippable = Object.fromEntries([
      // A script that git has given Windows's line ends will not run.
      ...[...templateFiles('gradescope')].map(([path, text]) => [
        path,
        [bytesOf(String(text).replaceAll('\r\n', '\n')), executable],
      ]),
      ['package.json', bytesOf(JSON.stringify(settings, null, 2))],
      ['sheen.tgz', [packSheen(/^dist\/site\//), { level: 0 }]],
      ...files.paths.filter(isNeeded).map((path) => [`course/${path}`, files.bytesAt(path)]),
    ])
    writeOutput(out, 'autograder', zipSync(zip))
    const { total } = marksOf(verdicts.flatMap(({ results }) => results))
    say(
      `Wrote ${out}. Upload it as the autograder of a programming assignment worth ${total} points.\nIt holds the solutions, so keep it from students.`,
    )
    return 0
  },
}
