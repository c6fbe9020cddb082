// What `sheen teach test` finds out about one lesson.

import { reasonOf } from '../../core/errors/reason.js'
import { firstReason, isPass } from '../checking/verdict.js'
import type { Grader } from '../grading/grader.js'
import { entryOf, type WholeLesson } from '../lesson.js'
import { mutantsOf, type Mutant } from './mutants.js'

export type Proof = {
  /** Why the lesson is not fit to hand out. If there is any such reason, no changes were tried. */
  readonly faults: readonly string[]
  readonly tried: number
  /** The changes that the checks let through, apart from those that the teacher has shown to be harmless. */
  readonly survivors: readonly Mutant[]
  readonly harmless: number
  /** The lines of `harmless.md` that name no change that gets through. */
  readonly staleLines: readonly string[]
}

/** A change that makes a loop endless has been caught, so it need not be waited for. */
const secondsPerMutant = 1

async function faultsOf(lesson: WholeLesson, grader: Grader): Promise<readonly string[]> {
  const entry = entryOf(lesson)
  // Every isolate starts with the same random numbers, which would hide a solution's use of them.
  const shifted = { ...lesson.solution, [entry]: `Math.random();${lesson.solution[entry]}` }
  const [start, solution] = await Promise.all([grader.grade(lesson, lesson.start), grader.grade(lesson, shifted)])
  const isUnsteady = solution.results.some(({ mismatch }) => mismatch && !mismatch.error)
  const advice = isUnsteady ? ' It must show the same each time, so look for Math.random or the clock.' : ''
  return [
    start.problem && `The start does not run: ${start.problem}`,
    start.results.every(({ hasPassed, isHidden }) => hasPassed || isHidden) &&
      'The start already passes every public check; add one that it fails.',
    !isPass(solution) && `The solution fails its own checks: ${firstReason(solution)}${advice}`,
    solution.typeErrors[0] && `The solution has a type error, at ${solution.typeErrors[0]}`,
  ].filter((fault) => typeof fault === 'string')
}

const squeezed = (text: string): string => text.replace(/\s+/g, ' ').trim().toLowerCase()

/** `harmless` is the text of the lesson's `harmless.md`. A line excuses the change that it names, if it goes on to say why. */
export async function prove(
  lesson: WholeLesson,
  harmless: string,
  grader: Grader,
  onProgress: (done: number, total: number) => void,
): Promise<Proof> {
  const faults = await faultsOf(lesson, grader).catch((thrown) => [reasonOf(thrown)])
  if (faults.length > 0) return { faults, tried: 0, survivors: [], harmless: 0, staleLines: [] }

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
  const staleLines = lines.filter((line) => !through.some(({ name }) => squeezed(line).includes(squeezed(name))))
  return { faults, tried: mutants.length, survivors, harmless: through.length - survivors.length, staleLines }
}
