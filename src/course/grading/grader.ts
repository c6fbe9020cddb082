import { reasonOf } from '../../core/errors/reason.js'
import { codeIn, noTypeErrors, typesUnknown, untried } from '../checking/judge.js'
import type { Answers, Result, Verdict } from '../checking/verdict.js'
import { checksOf, sourceFor, type Files, type Lesson, type Source } from '../lesson.js'
import { createThreads } from './threads.js'

export const standardSeconds = 5

/** However slow the machine or heavy the checks, a check may take this many times as long as the solution's all did. */
const timesTheSolution = 5
const typeSeconds = 60
const answerSeconds = 600

/** A thread is ended only long after its isolate should have stopped the loading and each of the checks. */
const judgingSeconds = (checks: number, secondsEach: number): number => 30 + 3 * secondsEach * (checks + 1)

/** A lesson whose `hidden` checks are run too, if it has any. */
type Gradable = Lesson & { readonly hidden?: Files }

export type GradeOptions = {
  /** How long each check may take. */
  readonly seconds?: number
  readonly shrinkMilliseconds?: number
  /** Stops as soon as it is known that something fails, and looks for no type errors. */
  readonly isQuick?: boolean
}

export type Grader = {
  /** Judges a student's files, or with a sentence, fails every check for that reason. */
  grade(lesson: Gradable, work: Files | string, options?: GradeOptions): Promise<Verdict>
  /** What a lesson's public checks see of its solution, to be handed out in its place. */
  answersFor(lesson: Lesson): Promise<Answers>
}

/** One file of checks, ready to judge with. */
type Suite = {
  readonly checks: Source
  readonly isHidden: boolean
  readonly answers: Answers
  readonly seconds: number
}

const resultsOf = ({ answers, isHidden }: Suite, results = untried(answers)): readonly Result[] =>
  results.map((result) => ({ ...result, isHidden }))

/** Does some work with a grader, and then ends its threads. A lesson whose own solution fails is thrown as a sentence. */
export async function withGrader<A>(work: (grader: Grader) => Promise<A>): Promise<A> {
  const threads = createThreads()
  const suites = new WeakMap<Gradable, Promise<readonly Suite[]>>()

  async function suiteOf(lesson: Lesson, checks: Source, standsAlone = false): Promise<Suite> {
    const isHidden = checks.entry.endsWith('hidden.ts')
    if (!lesson.solution) return { checks, isHidden, answers: lesson.answers ?? [], seconds: 0 }
    const exam = { source: sourceFor(lesson, lesson.solution), checks }
    try {
      return { checks, isHidden, ...(await threads.ask('answers', { exam, standsAlone }, answerSeconds)) }
    } catch (cause) {
      throw new Error(`${checks.entry} cannot be run on the lesson's own solution. ${reasonOf(cause)}`, { cause })
    }
  }

  function suitesOf(lesson: Gradable): Promise<readonly Suite[]> {
    const files = [
      checksOf(lesson, lesson.checks, 'checks'),
      ...(lesson.hidden ? [checksOf(lesson, lesson.hidden, 'hidden')] : []),
    ]
    if (!suites.has(lesson)) suites.set(lesson, Promise.all(files.map((checks) => suiteOf(lesson, checks))))
    return suites.get(lesson)!
  }

  async function grade(lesson: Gradable, own: Files | string, options: GradeOptions = {}): Promise<Verdict> {
    const { shrinkMilliseconds = 0, isQuick = false } = options
    const all = await suitesOf(lesson)
    if (typeof own === 'string')
      return { results: all.flatMap((suite) => resultsOf(suite)), problem: own, typeErrors: [] }
    const source = sourceFor(lesson, own)
    const solution = lesson.solution && sourceFor(lesson, lesson.solution)
    const pieces = all.flatMap(({ answers }) => codeIn(answers))
    const typing =
      isQuick && pieces.length === 0
        ? noTypeErrors
        : threads
            .ask('types', { source, pieces }, typeSeconds)
            .catch((thrown) => typesUnknown(pieces, reasonOf(thrown)))
    const types = pieces.length > 0 ? await typing : noTypeErrors

    const results: Result[] = []
    let problem: string | undefined
    for (const suite of all) {
      const { checks, answers } = suite
      const seconds = Math.max(options.seconds ?? standardSeconds, Math.ceil(timesTheSolution * suite.seconds))
      const job = {
        exam: { source, checks },
        solution,
        answers,
        types,
        seconds,
        shrinkMilliseconds,
        stopsAtFailure: isQuick,
      }
      const isSettled = problem !== undefined || (isQuick && results.some(({ hasPassed }) => !hasPassed))
      const verdict: Partial<Verdict> = isSettled
        ? { problem }
        : await threads
            .ask('judge', job, judgingSeconds(answers.length, seconds))
            .catch((thrown) => ({ problem: reasonOf(thrown) }))
      problem = verdict.problem
      results.push(...resultsOf(suite, verdict.results))
    }
    return { results, problem, typeErrors: (await typing).errors }
  }

  const answersFor = async (lesson: Lesson): Promise<Answers> =>
    (await suiteOf(lesson, checksOf(lesson, lesson.checks, 'checks'), true)).answers

  return work({ grade, answersFor }).finally(threads.close)
}
