// The half of checking that runs out of the student's reach. The browser, `check` and `grade` all judge with this.

import { reasonOf } from '../../core/errors/reason.js'
import type { Eventually } from '../../runtime/queue.js'
import { isLetters } from '../checks/footprint.js'
import type { Answers, Begun, Mismatch, Observation, Place, Result, Verdict } from './verdict.js'

/** A program in a sandbox. Either function throws a sentence if it had to be stopped; `begin` then starts it afresh. */
export type Examinee = {
  begin(): Eventually<Begun>
  look(place: Place): Eventually<Observation | null>
}

/** What TypeScript says of a program, and of each piece of code that a check has it compile. */
export type TypeReport = { readonly errors: readonly string[]; readonly faults: { readonly [code: string]: string } }

export type Judging = {
  readonly answers: Answers
  readonly student: Examinee
  /** Without it, a failure shrinks only to inputs that the answers hold. */
  readonly solution?: Examinee
  readonly types: TypeReport
  /** How long all the shrinking may take. It changes what is shown, and never what passes. */
  readonly shrinkMilliseconds: number
  /** Leaves the checks after the first that fails untried. */
  readonly stopsAtFailure?: boolean
}

/** A trial on which the two programs differ. */
type Failure = { readonly path: readonly number[]; readonly expected: Observation; readonly actual: Observation }

const maxTrials = 20_000
/** How many characters one check's answers may spend on pictures, and as many again on smaller inputs. */
const roomForExtras = 100_000
/** A smaller input that adds nothing uses some room too, so that the search for them ends. */
const roomForRepeat = 20
const nothing: Observation = { input: '', text: 'The check did not get this far; it was tampered with.', threw: true }

/** The pieces of code that some checks have TypeScript compile. */
export const codeIn = (answers: Answers): readonly string[] =>
  answers.flatMap(({ trials }) => trials.flatMap(({ code }) => code ?? []))

export const noTypeErrors: TypeReport = { errors: [], faults: {} }

/** The report when TypeScript gave none. What it was to compile cannot pass. */
export function typesUnknown(pieces: readonly string[], reason: string): TypeReport {
  const sentence = `The types could not be checked. ${reason}`
  return { errors: [sentence], faults: Object.fromEntries(pieces.map((code) => [code, sentence])) }
}

/** Looks at a solution. Answers that will go without it also get pictures and smaller inputs. It throws a sentence. */
export async function answersOf(solution: Examinee, standsAlone: boolean): Promise<Answers> {
  const begun = await solution.begin()
  if ('problem' in begun) throw new Error(begun.problem)
  const answers: Answers = []
  for (const [check, { title, weight }] of begun.checks.entries()) {
    const trials: Observation[] = []
    for (let room = standsAlone ? roomForExtras : 0; ;) {
      const seen = await solution.look({ path: [check, trials.length], isShown: room > 0 })
      if (!seen) break
      if (seen.threw) throw new Error(`In "${title}", for ${seen.story ?? seen.input}: ${seen.text}`)
      if (trials.push(seen) > maxTrials) throw new Error(`"${title}" has over ${maxTrials} trials; use fewer.`)
      // Showing a step plays its run again, which is wasted on a run that has no pictures.
      room -= seen.svg?.length ?? (seen.story ? room : 0)
    }
    if (trials.length === 0) throw new Error(`"${title}" has no trials, so it could never fail; add one.`)
    answers.push({ title, weight, trials, smaller: standsAlone ? await smallerAnswers(solution, check, trials) : [] })
  }
  return answers
}

/** The answers for inputs that failures may shrink to, nearest first, for as long as there is room. */
async function smallerAnswers(
  solution: Examinee,
  check: number,
  trials: readonly Observation[],
): Promise<Observation[]> {
  const known = new Set(trials.map(({ id }) => id))
  const paths = trials.flatMap(({ id }, index) => (id ? [[check, index]] : []))
  const smaller: Observation[] = []
  let room = roomForExtras
  for (const path of paths) {
    for (let index = 0; room > 0; index++) {
      const seen = await solution.look({ path: [...path, index], isShown: false })
      if (!seen) break
      const isNew = !seen.threw && !known.has(seen.id)
      room -= isNew ? JSON.stringify(seen).length : roomForRepeat
      if (!isNew) continue
      known.add(seen.id)
      smaller.push(seen)
      paths.push([...path, index])
    }
  }
  return smaller
}

const isAlike = (expected: Observation, actual: Observation): boolean =>
  !actual.threw &&
  (actual.text === expected.text || (actual.withoutLines === expected.text && isLetters(expected.text)))

/** The results for a program that could not be run. */
export const untried = (answers: Answers): readonly Result[] =>
  answers.map(({ title, weight }) => ({ title, weight, isHidden: false, hasPassed: false }))

/** Compares what a student's program shows with the answers. Each check ends at its first trial that differs. */
export async function judge(judging: Judging): Promise<Verdict> {
  const { answers, solution, types } = judging
  const student = restarting(judging.student)
  const oracle = solution && restarting(solution)
  const results = [...untried(answers)]
  const problem = await student.problem()
  if (problem) return { results, problem, typeErrors: types.errors }
  let shrinkLeft = judging.shrinkMilliseconds

  async function firstFailure(check: number): Promise<Failure | undefined> {
    for (const [index, expected] of answers[check]!.trials.entries()) {
      const path = [check, index]
      const fault = expected.code && types.faults[expected.code]
      if (fault) return { path, expected, actual: { input: '', text: fault, threw: true } }
      const actual = expected.code ? expected : ((await student.look(path)) ?? nothing)
      if (!isAlike(expected, actual)) return { path, expected, actual }
    }
    return undefined
  }

  async function shrunk(first: Failure): Promise<Failure> {
    const { trials, smaller } = answers[first.path[0]!]!
    const known = new Map([...trials, ...smaller].map((answer) => [answer.id, answer]))
    const deadline = Date.now() + shrinkLeft
    let failure = first
    let index = 0
    while (Date.now() < deadline && !student.wasStopped()) {
      const path = [...failure.path, index++]
      const actual = await student.look(path)
      if (!actual?.canShrink) break
      const expected = oracle ? await oracle.look(path) : known.get(actual.id)
      if (expected && !expected.threw && !isAlike(expected, actual) && !student.wasStopped()) {
        failure = { path, expected, actual }
        index = 0
      }
    }
    shrinkLeft = deadline - Date.now()
    return failure
  }

  /** Looks again, for the pictures. An impure program may show something else this time, and the first sight counts. */
  async function shown(failure: Failure): Promise<Failure> {
    if (student.wasStopped() || failure.expected.code || judging.stopsAtFailure) return failure
    const again = await student.look(failure.path, true)
    return again && (again.text === failure.actual.text || (again.threw && again.story))
      ? { ...failure, actual: again }
      : failure
  }

  async function mismatchOf(found: Failure): Promise<Mismatch> {
    const first = await shown(found)
    // A run that has thrown, or has changed its old worlds, cannot be played again in parts.
    const isReplayable = !(first.actual.threw && first.actual.story)
    const canShrink = first.actual.canShrink && isReplayable && (oracle || (first.expected.id && first.actual.id))
    const smallest = canShrink ? await shrunk(first) : first
    const { path, actual } = smallest === first ? first : await shown(smallest)
    const expected = (actual.svg && !smallest.expected.svg && (await oracle?.look(path, true))) || smallest.expected
    const sights = [expected, actual].map(({ text, svg }) => ({ text, svg: expected.svg && actual.svg && svg }))
    return {
      input: actual.story ?? expected.input,
      before: expected.before ?? actual.before,
      note: expected.note ?? answers[path[0]!]!.trials[path[1]!]!.note,
      error: actual.threw ? actual.text : undefined,
      expected: sights[0]!,
      actual: sights[1]!,
    }
  }

  for (const [check, result] of results.entries()) {
    const failure = await firstFailure(check)
    const mismatch = failure && (await mismatchOf(failure))
    results[check] = { ...result, hasPassed: !failure, mismatch }
    if (failure && judging.stopsAtFailure) break
  }
  return { results, typeErrors: types.errors }
}

/** An examinee that is begun when it is needed, and again after it has been stopped. A stop reads as a throw. */
function restarting(examinee: Examinee): {
  problem(): Promise<string | undefined>
  look(path: readonly number[], isShown?: boolean): Promise<Observation | null>
  wasStopped(): boolean
} {
  let state: 'fresh' | 'running' | 'stopped' = 'fresh'
  async function problem(): Promise<string | undefined> {
    try {
      const begun = await examinee.begin()
      state = 'running'
      return 'problem' in begun ? begun.problem : undefined
    } catch (thrown) {
      return reasonOf(thrown)
    }
  }
  return {
    problem,
    wasStopped: () => state === 'stopped',
    async look(path, isShown = false) {
      try {
        if (state !== 'running') await problem()
        return await examinee.look({ path, isShown })
      } catch (thrown) {
        state = 'stopped'
        return { input: '', text: reasonOf(thrown), threw: true }
      }
    },
  }
}
