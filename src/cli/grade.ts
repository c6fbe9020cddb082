import { join } from 'node:path'
import { wholeNumber } from 'sheen'
import { countText } from '../core/errors/list-text.js'
import { gradeClass, type Graded } from '../course/class/grade-class.js'
import { submissionsAt, submissionsInClass } from '../course/class/submissions.js'
import { standardSeconds, withGrader } from '../course/grading/grader.js'
import { feedbackFileNames, feedbackPages } from '../course/reports/feedback.js'
import { hardestChecks, reasonsOf, totalOf } from '../course/reports/summary.js'
import { gradesCsv, gradesJson, gradesJunit } from '../course/reports/tables.js'
import { noteInput } from '../node/inputs.js'
import { checkOutput, writeOutput } from '../node/output-file.js'
import { numberOption, textOption } from './arguments.js'
import { UsageError, type CliCommand } from './command.js'
import { chosenCourse, chosenLessons, fromOption } from './course-options.js'
import { say } from './output.js'

const checksSummarised = 5

export const command: CliCommand = {
  summary: "Grade students' work on a course",
  usage:
    'sheen grade [SUBMISSION...] [--class FOLDER_OR_ZIP] [--from COURSE] [--csv F] [--json F] [--junit F] [--feedback DIR]',
  options: {
    class: { type: 'string', help: 'a whole class, from Moodle, Canvas, Blackboard or GitHub Classroom' },
    from: fromOption,
    lesson: { type: 'string', help: 'grade only this lesson' },
    csv: { type: 'string', help: 'write the grades to this file, for a spreadsheet' },
    json: { type: 'string', help: "write every check's result to this file" },
    junit: { type: 'string', help: 'write them to this file as JUnit XML' },
    feedback: { type: 'string', help: 'write a page for each student into this folder' },
    seconds: { type: 'string', help: `the time that each check may take; ${standardSeconds} by default` },
  },
  async run(args) {
    const [group, csv, json, junit, feedback] = ['class', 'csv', 'json', 'junit', 'feedback'].map((name) =>
      textOption(args, name),
    )
    if (args.positionals.length === 0 && !group)
      throw new UsageError('Name a class or some submissions, as in: sheen grade --class class.zip --csv grades.csv')
    const outputs = [csv, json, junit, feedback].filter((path) => path !== undefined)
    if (new Set(outputs).size < outputs.length)
      throw new UsageError('Two of the reports have the same name; give each its own.')
    const seconds = numberOption(args, 'seconds', wholeNumber(1, 600))
    const course = chosenCourse(args)
    const lessons = chosenLessons(args, course)

    for (const path of [...args.positionals, ...(group ? [group] : [])]) noteInput(path)
    if (csv) checkOutput(csv, 'grades')
    if (json) checkOutput(json, 'results')
    if (junit) checkOutput(junit, 'junit')
    const submissions = [
      ...(group ? submissionsInClass(course, group, outputs) : []),
      ...submissionsAt(course, args.positionals, outputs),
    ]
    if (feedback)
      for (const name of ['index.html', ...feedbackFileNames(submissions)])
        checkOutput(join(feedback, name), 'feedback')

    let done = 0
    const onGraded = (graded: Graded): void => say(progressLines(`[${++done}/${submissions.length}]`, graded))
    // A class is big, and one student can be waited for.
    const shrinkMilliseconds = submissions.length === 1 ? 2000 : 100
    const all = await withGrader((grader) =>
      gradeClass(grader, submissions, { course, lessons, seconds, shrinkMilliseconds, onGraded }),
    )

    if (csv) writeOutput(csv, 'grades', gradesCsv(lessons, all))
    if (json) writeOutput(json, 'results', gradesJson(course, all))
    if (junit) writeOutput(junit, 'junit', gradesJunit(course, all))
    if (feedback)
      for (const [name, page] of feedbackPages(course, all)) writeOutput(join(feedback, name), 'feedback', page)
    if (all.length > 1) say(summaryOf(all))
    say(`Graded ${countText(all.length, 'submission')}${outputs.length > 0 ? `, into ${outputs.join(', ')}` : ''}.`)
    if (all.every((graded) => graded.lessons.every(({ file }) => file === undefined)))
      say(`No work on "${course.title}" was found. For a course of your own, name its folder with --from.`)
    return 0
  },
}

function progressLines(count: string, graded: Graded): string {
  const { passed, total } = totalOf(graded)
  const reasons = reasonsOf(graded)
  const line = `${count} ${graded.name}: ${passed} of ${total}${reasons && `. ${reasons}`}`
  return [
    line.replace(/\s+/g, ' ').slice(0, 300),
    ...graded.notes.map((note) => `    ${note.replace(/\s+/g, ' ')}`),
  ].join('\n')
}

function summaryOf(all: readonly Graded[]): string {
  const lines = hardestChecks(all)
    .slice(0, checksSummarised)
    .map(({ lesson, title, failed, handedIn }) => `  ${failed} of ${handedIn}: lesson ${lesson.number}, ${title}`)
  return lines.length > 0 ? `\nThe checks that the class failed most:\n${lines.join('\n')}\n` : ''
}
