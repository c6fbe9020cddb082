// What checking passes round: what a sandbox says that it saw, the answers to compare that with, and the verdict.

import * as t from 'io-ts'
import { codecOf } from '../../core/decode/decode.js'

export const maxSightLength = 4000
export const maxSvgLength = 60_000

const textUpTo = (most: number): t.Type<string> =>
  codecOf(`text of at most ${most} characters`, (data): data is string => t.string.is(data) && data.length <= most)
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

const letters =
  'The letters are colours: # black, W white, + grey, R red, G green, B blue, Y yellow, C cyan, M magenta.'

/** What to say under a mismatch. Pictures that are given as letters need a legend. */
export function noteOf({ note, error, expected }: Mismatch, showsSvg: boolean): string {
  const isLetters = !error && !(showsSvg && expected.svg) && /^[.#+WRGBYCM]{36}\n/.test(expected.text)
  return [note, isLetters && letters].filter(Boolean).join('\n')
}

/** An SVG in an `img` can neither run a script nor fetch anything, whoever wrote it. */
export const svgAddress = (svg: string): string =>
  `data:image/svg+xml,${encodeURIComponent(svg.replace(/\p{Surrogate}/gu, ''))}`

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

/** As in `2 of 3 checks pass`. */
export const tallyOf = ({ results }: Verdict): string =>
  `${results.filter(({ hasPassed }) => hasPassed).length} of ${results.length} checks pass`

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
