// What every report says of a student, and of the class.

import { countText } from '../../core/errors/list-text.js'
import { firstReason, marksOf, type Result, type Verdict } from '../checking/verdict.js'
import type { Graded } from '../class/grade-class.js'
import type { Lesson } from '../lesson.js'
import { mismatchLines } from './terminal.js'

export const totalOf = ({ lessons }: Graded): ReturnType<typeof marksOf> =>
  marksOf(lessons.flatMap(({ verdict }) => verdict.results))

/** What went wrong in each lesson, on one line. */
export function reasonsOf({ lessons }: Graded): string {
  const missing = lessons.filter(({ file }) => file === undefined).map(({ lesson }) => lesson.number)
  const sentences = lessons.flatMap(({ lesson, file, verdict }) => {
    const reason = file && firstReason(verdict)
    const [typeError] = verdict.problem ? [] : verdict.typeErrors
    const count = countText(verdict.typeErrors.length, 'type error')
    return [
      ...(reason ? [`Lesson ${lesson.number}: ${reason.slice(0, 300)}`] : []),
      ...(typeError ? [`Lesson ${lesson.number} has ${count}, from ${typeError.slice(0, 150)}`] : []),
    ]
  })
  return [...sentences, ...(missing.length > 0 ? [`Not handed in: ${missing.join(', ')}.`] : [])]
    .join(' ')
    .replace(/\s+/g, ' ')
}

/** Why one check failed, in full. */
export const detailsOf = ({ hasPassed, mismatch }: Result, { problem }: Verdict): string | undefined =>
  hasPassed ? undefined : mismatch ? mismatchLines(mismatch).join('\n') : problem

/** A check, and how many of those who handed its lesson in failed it. */
type HardCheck = {
  readonly lesson: Lesson
  readonly title: string
  readonly failed: number
  readonly handedIn: number
}

/** The checks that anyone failed, the most failed first. */
export function hardestChecks(all: readonly Graded[]): readonly HardCheck[] {
  const checks = (all[0]?.lessons ?? []).flatMap(({ lesson, verdict }, at) => {
    const handedIn = all.map(({ lessons }) => lessons[at]!).filter(({ file }) => file !== undefined)
    return verdict.results.map(({ title }, index) => ({
      lesson,
      title,
      failed: handedIn.filter((one) => !one.verdict.results[index]!.hasPassed).length,
      handedIn: handedIn.length,
    }))
  })
  return checks.filter(({ failed }) => failed > 0).sort((a, b) => b.failed - a.failed)
}
