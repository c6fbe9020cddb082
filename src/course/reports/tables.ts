// A class's grades for other programs to read.

import { element, escapeXml } from '../../render/svg/markup.js'
import { marksOf } from '../checking/verdict.js'
import type { Graded } from '../class/grade-class.js'
import type { About, Lesson } from '../lesson.js'
import { toCsv } from './csv.js'
import { detailsOf, hardestChecks, reasonsOf, totalOf } from './summary.js'

export function gradesCsv(lessons: readonly Lesson[], all: readonly Graded[]): string {
  const rows = all.map((graded) => [
    graded.name,
    totalOf(graded).passed,
    totalOf(graded).total,
    ...graded.lessons.map(({ verdict }) => marksOf(verdict.results).passed),
    [...graded.notes, reasonsOf(graded)].join(' ').trim(),
  ])
  return toCsv([['name', 'passed', 'total', ...lessons.map(({ number }) => `lesson ${number}`), 'reason'], ...rows])
}

export function gradesJson({ title }: About, all: readonly Graded[]): string {
  const students = all.map((graded) => ({
    name: graded.name,
    id: graded.id,
    ...totalOf(graded),
    notes: graded.notes,
    lessons: graded.lessons.map(({ lesson: { number, folder }, file, verdict }) => ({
      number,
      folder,
      file,
      ...marksOf(verdict.results),
      problem: verdict.problem,
      typeErrors: verdict.typeErrors,
      checks: verdict.results.map((result) => ({
        title: result.title,
        weight: result.weight,
        hidden: result.isHidden,
        passed: result.hasPassed,
        reason: detailsOf(result, verdict),
      })),
    })),
  }))
  const mostFailed = hardestChecks(all).map((check) => ({ ...check, lesson: check.lesson.number }))
  return `${JSON.stringify({ format: 1, kind: 'sheen-grades', course: title, students, mostFailed }, null, 2)}\n`
}

/** Text for XML or HTML, with its line breaks kept. */
export const escapeLines = (text: string): string => text.split('\n').map(escapeXml).join('\n')

/** A suite for each student, and a case for each check. */
export function gradesJunit({ title }: About, all: readonly Graded[]): string {
  const countsOf = (some: readonly Graded[]): { tests: number; failures: number } => {
    const results = some.flatMap(({ lessons }) => lessons.flatMap(({ verdict }) => verdict.results))
    return { tests: results.length, failures: results.filter(({ hasPassed }) => !hasPassed).length }
  }
  const suites = all.map((graded) => {
    const cases = graded.lessons.flatMap(({ lesson, verdict }) =>
      verdict.results.map((result) => {
        const details = detailsOf(result, verdict)
        const failure =
          details === undefined
            ? undefined
            : element('failure', { message: details.split('\n', 1)[0] }, escapeLines(details))
        return element('testcase', { classname: `${graded.name}.${lesson.folder}`, name: result.title }, failure)
      }),
    )
    const typeErrors = graded.lessons.flatMap(({ lesson, verdict }) =>
      verdict.typeErrors.map((error) => `${lesson.folder}/${error}`),
    )
    const output = element('system-out', {}, escapeLines([...graded.notes, ...typeErrors].join('\n')))
    return element(
      'testsuite',
      { name: graded.name, ...countsOf([graded]), errors: 0 },
      `\n${[...cases, output].join('\n')}\n`,
    )
  })
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', { name: title, ...countsOf(all) }, `\n${suites.join('\n')}\n`)}\n`
}
