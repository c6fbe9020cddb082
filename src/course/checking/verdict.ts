// What checking passes round: what a sandbox says that it saw, the answers to compare that with, and the verdict.

import * as t from 'io-ts'
import { textUpTo } from '../../core/decode/decode.js'
import { countText } from '../../core/errors/list-text.js'

export const maxSightLength = 4000
export const maxSvgLength = 60_000

const text = textUpTo(maxSightLength)

/** A trial and its sight, as plain data. With `threw`, its text is what went wrong. */
const observationCodec = t.intersection([
  t.type({ input: text, text }),
  t.partial({ before: text, note: text, story: text, withoutLines: text, code: text, id: text }),
  t.partial({ svg: textUpTo(maxSvgLength), threw: t.boolean, canShrink: t.boolean }),
])

/** Null says that there is no such trial. */
export const lookedCodec = t.union([observationCodec, t.null])

const heading = t.type({ title: text, weight: t.number })

/** The checks that are ready to run, or why the program would not load. */
export const begunCodec = t.union([t.type({ problem: text }), t.type({ checks: t.array(heading) })])

/** What the solution showed, for each check. `smaller` has some of the inputs that a failure may shrink to. */
export const answersCodec = t.array(
  t.intersection([heading, t.type({ trials: t.array(observationCodec), smaller: t.array(observationCodec) })]),
)

export type Observation = t.TypeOf<typeof observationCodec>
export type Begun = t.TypeOf<typeof begunCodec>
export type Answers = t.TypeOf<typeof answersCodec>

/** A trial to look at: the number of its check, its own, and then one for each time that it was made smaller. */
export type Place = { readonly path: readonly number[]; readonly isShown: boolean }

/** The simplest trial that was found to differ, as it is shown. With `error`, the program gave no answer to show. */
export type Mismatch = {
  readonly input: string
  readonly before?: string
  readonly note?: string
  readonly error?: string
  readonly expected: { readonly text: string; readonly svg?: string }
  readonly actual: { readonly text: string; readonly svg?: string }
}

/** How one check went. One that could not be run has failed, with no mismatch. */
export type Result = {
  readonly title: string
  readonly weight: number
  readonly isHidden: boolean
  readonly hasPassed: boolean
  readonly mismatch?: Mismatch
}

/** How a program did. With a `problem` it never ran to the end. Type errors cost no marks. */
export type Verdict = {
  readonly results: readonly Result[]
  readonly problem?: string
  readonly typeErrors: readonly string[]
}

export const isPass = ({ problem, results }: Verdict): boolean =>
  !problem && results.every(({ hasPassed }) => hasPassed)

/** As in `2 of 3 checks pass, with 1 type error`. */
export function tallyOf({ results, typeErrors }: Verdict): string {
  const tally = `${results.filter(({ hasPassed }) => hasPassed).length} of ${results.length} checks pass`
  return typeErrors.length > 0 ? `${tally}, with ${countText(typeErrors.length, 'type error')}` : tally
}

/** The weights of the checks that passed, and of them all. */
export function marksOf(results: readonly Result[]): { readonly passed: number; readonly total: number } {
  const sum = (some: readonly Result[]): number =>
    Number(some.reduce((total, { weight }) => total + weight, 0).toFixed(6))
  return { passed: sum(results.filter(({ hasPassed }) => hasPassed)), total: sum(results) }
}

/** The first thing that is wrong, on one line, or nothing if all is well. */
export function firstReason({ problem, results }: Verdict): string | undefined {
  const failed = results.find(({ mismatch }) => mismatch)
  if (problem || !failed?.mismatch) return problem
  return failed.mismatch.error ?? `"${failed.title}" fails for ${failed.mismatch.input}.`
}
