import { availableParallelism } from 'node:os'
import { basename, resolve } from 'node:path'
import * as E from 'fp-ts/lib/Either.js'
import { wholeNumber } from 'sheen'
import { reasonOf } from '../core/errors/reason.js'
import { toCsv } from '../course/grading/csv.js'
import { standardLimits } from '../course/grading/examiner.js'
import { readLessons, readSubmission } from '../course/grading/folders.js'
import { createGrader, notHandedIn, type Grader } from '../course/grading/grader.js'
import type { Lesson } from '../course/lesson.js'
import { firstReason } from '../course/verdict.js'
import { noteInput } from '../node/inputs.js'
import { checkOutput, writeOutput } from '../node/output-file.js'
import { numberOption, textOption } from './arguments.js'
import { UsageError, type CliCommand } from './command.js'
import { chosenLessons } from './lesson-option.js'
import { counted, say } from './output.js'

type Row = {
  readonly name: string
  readonly scores: readonly number[]
  readonly passed: number
  readonly total: number
  readonly reason: string
}

export const command: CliCommand = {
  summary: "Grade students' work on the course",
  usage: 'sheen grade DIR... [--csv FILE] [--lesson N]',
  options: {
    csv: { type: 'string', help: 'also write the grades to this file' },
    lesson: { type: 'string', help: 'grade only this lesson' },
    seconds: {
      type: 'string',
      help: `the time that each lesson may take; ${standardLimits.secondsPerLesson} by default`,
    },
  },
  async run(args) {
    const paths = args.positionals
    if (paths.length === 0)
      throw new UsageError('Name the folders or exported files, as in: sheen grade class/* --csv grades.csv')
    const csv = textOption(args, 'csv')
    const lessons = chosenLessons(args, readLessons())
    const secondsPerLesson = numberOption(args, 'seconds', wholeNumber(1, 600)) ?? standardLimits.secondsPerLesson
    for (const path of paths) noteInput(path)
    if (csv) checkOutput(csv, 'grades')
    const grader = await createGrader(lessons, { ...standardLimits, secondsPerLesson })

    const rows: Row[] = []
    const queue = paths.entries()
    let done = 0
    async function takeFromQueue(): Promise<void> {
      for (const [index, path] of queue) {
        const { name, passed, total, reason } = (rows[index] = await grade(path, nameOf(path, paths), lessons, grader))
        say(
          `[${++done}/${paths.length}] ${name}: ${passed} of ${total}${reason && `. ${reason}`}`
            .replace(/\s+/g, ' ')
            .slice(0, 300),
        )
      }
    }
    await Promise.all(Array.from({ length: Math.min(4, availableParallelism()) }, takeFromQueue))

    if (csv) {
      const heading = ['name', 'passed', 'total', ...lessons.map(({ number }) => `lesson ${number}`), 'reason']
      writeOutput(
        csv,
        'grades',
        toCsv([heading, ...rows.map((row) => [row.name, row.passed, row.total, ...row.scores, row.reason])]),
      )
    }
    say(`Graded ${counted(rows.length, 'submission')}${csv ? `, into ${csv}` : ''}.`)
    return 0
  },
}

/** The last part of a path, or all of it if another submission ends the same way. */
function nameOf(path: string, all: readonly string[]): string {
  const last = (other: string): string => basename(resolve(other)).replace(/\.json$/i, '')
  return all.filter((other) => last(other) === last(path)).length > 1 ? path : last(path)
}

async function grade(path: string, name: string, lessons: readonly Lesson[], grader: Grader): Promise<Row> {
  const submission = E.tryCatch(() => readSubmission(path, lessons), reasonOf)
  const verdicts = await grader(E.isRight(submission) ? submission.right : new Map())
  const reasons = verdicts.map((verdict, index) => ({ number: lessons[index]!.number, text: firstReason(verdict) }))
  const missing = reasons.filter(({ text }) => text === notHandedIn).map(({ number }) => number)
  const sentences = [
    ...reasons.flatMap(({ number, text }) =>
      text && text !== notHandedIn ? `Lesson ${number}: ${text.slice(0, 300)}` : [],
    ),
    ...(missing.length > 0 ? [`Not handed in: ${missing.join(', ')}.`] : []),
  ]
  const scores = verdicts.map(({ passed }) => passed)
  const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0)
  return {
    name,
    scores,
    passed: sum(scores),
    total: sum(verdicts.map(({ total }) => total)),
    reason: E.isLeft(submission) ? submission.left : sentences.join(' '),
  }
}
