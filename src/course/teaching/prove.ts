// What `sheen teach test` finds out about one lesson.

import { reasonOf } from '../../core/errors/reason.js'
import { firstReason, isPass } from '../checking/verdict.js'
import type { Grader } from '../grading/grader.js'
import { entryOf, type WholeLesson } from '../lesson.js'
import { mutantsOf, type Mutant } from './mutants.js'

export type Proof = {
  /** Why the lesson is not fit to hand out. If there is any such reason, no changes were tried. */
  readonly faults: readonly string[]
  readonly warnings: readonly string[]
  readonly tried: number
  /** The changes that the checks let through, apart from those that the teacher has shown to be harmless. */
  readonly survivors: readonly Mutant[]
  readonly harmless: number
}

/** A change that makes a loop endless has been caught, so it need not be waited for. */
const secondsPerMutant = 1

/** What is wrong with a lesson's start or its solution, and what is only worth mending. */
async function examine(lesson: WholeLesson, grader: Grader): Promise<Pick<Proof, 'faults' | 'warnings'>> {
  const entry = entryOf(lesson)
  // Every isolate starts with the same random numbers, which would hide a solution's use of them.
  const shifted = { ...lesson.solution, [entry]: `Math.random();${lesson.solution[entry]}` }
  const [start, solution] = await Promise.all([grader.grade(lesson, lesson.start), grader.grade(lesson, shifted)])
  const stopsAtTodo = start.problem?.startsWith('Next, write')
  const isUnsteady = solution.results.some(({ mismatch }) => mismatch && !mismatch.error)
  const advice = isUnsteady ? ' It must show the same each time, so look for Math.random or the clock.' : ''
  const faults = [
    start.problem && !stopsAtTodo && `The start does not run: ${start.problem}`,
    start.results.every(({ hasPassed, isHidden }) => hasPassed || isHidden) &&
      'The start already passes every public check; add one that it fails.',
    !isPass(solution) && `The solution fails its own checks: ${firstReason(solution)}${advice}`,
  ]
  const warnings = [
    stopsAtTodo &&
      `The start reaches a todo as it loads, so no check can pass until that is written; display(…, picture) does so, and animate(…, () => picture) does not. ${start.problem}`,
    start.typeErrors[0] && `The start has a type error, at ${start.typeErrors[0]}`,
    solution.typeErrors[0] && `The solution has a type error, at ${solution.typeErrors[0]}`,
  ]
  const isSaid = (sentence: unknown): sentence is string => typeof sentence === 'string'
  return { faults: faults.filter(isSaid), warnings: warnings.filter(isSaid) }
}

const squeezed = (text: string): string => text.replace(/\s+/g, ' ').trim().toLowerCase()

/** `harmless` is the text of the lesson's `harmless.md`. A line excuses the change that it names, if it goes on to say why. */
export async function prove(
  lesson: WholeLesson,
  harmless: string,
  grader: Grader,
  onProgress: (done: number, total: number) => void,
): Promise<Proof> {
  const { faults, warnings } = await examine(lesson, grader).catch((thrown) => ({
    faults: [reasonOf(thrown)],
    warnings: [],
  }))
  if (faults.length > 0) return { faults, warnings, tried: 0, survivors: [], harmless: 0 }

  const mutants = mutantsOf(lesson)
  let done = 0
  async function getsThrough({ files }: Mutant): Promise<boolean> {
    const verdict = await grader.grade(lesson, files, { isQuick: true, seconds: secondsPerMutant })
    onProgress(++done, mutants.length)
    return isPass(verdict)
  }
  const passes = await Promise.all(mutants.map(getsThrough))
  const through = mutants.filter((_, index) => passes[index])

  const lines = harmless.split('\n').filter((line) => /^\s*[-*]\s/.test(line))
  const excuses = (line: string, { name }: Mutant): boolean =>
    /\p{L}/u.test(
      squeezed(line)
        .split(squeezed(name))[1]
        ?.replace(/^ \(\S+:\d+\)/, '') ?? '',
    )
  const survivors = through.filter((mutant) => !lines.some((line) => excuses(line, mutant)))
  const stale = lines
    .filter((line) => !through.some(({ name }) => squeezed(line).includes(squeezed(name))))
    .map((line) => `harmless.md no longer needs: ${line.trim()}`)
  return {
    faults,
    warnings: [...warnings, ...stale],
    tried: mutants.length,
    survivors,
    harmless: through.length - survivors.length,
  }
}
