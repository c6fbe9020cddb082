// The half of checking that runs out of the student's reach. The only way to pass is to have given the right answers.

import * as t from 'io-ts'

const observation = t.intersection([
  t.type({ input: t.string, text: t.string }),
  t.partial({ before: t.string, svg: t.string, threw: t.boolean }),
])

/** What a sandbox says that it saw, or why the program would not load. */
export const observedCodec = t.union([
  t.type({ problem: t.string }),
  t.type({ checks: t.array(t.type({ title: t.string, trials: t.array(observation) })) }),
])

export type Observation = t.TypeOf<typeof observation>
export type Observed = t.TypeOf<typeof observedCodec>

/** A check's result. A mismatch is the first, and so the smallest, trial that differs. */
export type Result = {
  readonly title: string
  readonly mismatch?: { readonly expected: Observation; readonly actual: Observation }
}

/** How a program did. With a `problem` it never ran to the end, and has no results. */
export type Verdict = {
  readonly passed: number
  readonly total: number
  readonly results: readonly Result[]
  readonly problem?: string
}

/** Compares what a student's program showed with what the lesson's solution showed. */
export function judge(solution: Observed, student: Observed): Verdict {
  if ('problem' in solution) throw new Error(`The lesson's own solution did not run: ${solution.problem}`)
  const broken = solution.checks.flatMap(({ trials }) => trials).find(({ threw }) => threw)
  if (broken) throw new Error(`The lesson's own solution fails on ${broken.input}: ${broken.text}`)
  const total = solution.checks.length
  if ('problem' in student) return { passed: 0, total, results: [], problem: student.problem }
  const results = solution.checks.map(({ title, trials }, index): Result => {
    for (const [at, expected] of trials.entries()) {
      const actual = student.checks[index]?.trials[at] ?? { input: '', text: 'nothing' }
      if (actual.threw || actual.text !== expected.text) return { title, mismatch: { expected, actual } }
    }
    return { title }
  })
  return { passed: results.filter(({ mismatch }) => !mismatch).length, total, results }
}

/** The first thing that is wrong, on one line, or nothing if all is well. */
export function firstReason({ problem, results }: Verdict): string | undefined {
  const failed = results.find(({ mismatch }) => mismatch)
  if (!failed?.mismatch) return problem
  const { expected, actual } = failed.mismatch
  return actual.threw ? actual.text : `"${failed.title}" fails for ${expected.input}.`
}
