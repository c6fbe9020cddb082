import * as O from 'fp-ts/lib/Option.js'
import { fuzz, start } from 'sheen/timeline'
import { describe, expect, it } from 'vitest'
import { firstReason, isPass } from '../../src/course/checking/verdict.js'
import { entryOf, sourceFor } from '../../src/course/lesson.js'
import { runProgram } from '../../src/course/modules.js'
import { verdictLines } from '../../src/course/reports/terminal.js'
import { replLibrary } from '../../src/repl/library.js'
import { createRepl } from '../../src/repl/repl.js'
import { lessons, mains, verdictOn } from '../support/lessons.js'
import { answers, changed } from './answers.js'

const programOf = (lesson, main: string) => runProgram(sourceFor(lesson, { [entryOf(lesson)]: main }))

/** Lesson 11's REPL lines are meant for the moment when the chord is written and the hint is still wrong. */
const midway = ({ number }): string =>
  number === 11 ? mains[10].start.replace("todo('chord')", 'world') : mains[number - 1].solution

describe.each(lessons)('$folder', (lesson) => {
  const { right = [], wrong = [] } = answers[lesson.number] ?? {}
  const { solution } = mains[lesson.number - 1]

  it('has hints, and passes another right answer', async () => {
    expect(lesson.hints.length).toBeGreaterThan(1)
    expect(right, 'add this lesson to test/course/answers.ts').not.toEqual([])
    expect(firstReason(await verdictOn(lesson, right.reduce(changed, solution)))).toBeUndefined()
  })

  it.each(wrong)('fails when %s becomes %s', async (...change) => {
    const verdict = await verdictOn(lesson, changed(solution, change))
    expect([verdict.problem, isPass(verdict)]).toEqual([undefined, false])
  })

  it('has REPL lines that work', async () => {
    const { everything, game } = programOf(lesson, midway(lesson))
    let run = start(game!, 1)
    const repl = createRepl({
      scope: () => ({ ...replLibrary, ...everything }),
      getRun: () => run,
      setRun: (next) => (run = next),
      clock: () => 0,
    })
    const lines = [...lesson.text.matchAll(/```repl\n(.*?)\n```/gs)].flatMap(([, block]) => block!.split('\n'))
    for (const line of lines)
      expect(
        (await repl.submit(line)).filter(({ kind }) => kind === 'error'),
        line,
      ).toEqual([])
  })
})

it("lets the fuzzer find lesson 11's bug in one key press, and nothing in its solution", () => {
  const lesson = lessons[10]!
  const found = (code: string) => O.toUndefined(fuzz(programOf(lesson, code).game!, { runs: 20, steps: 40 }))
  expect(found(midway(lesson))).toMatchObject({
    message: expect.stringContaining('not been laid'),
    recording: { length: 1 },
  })
  expect(found(mains[10].solution)).toBeUndefined()
})

it("explains lesson 10's two mistakes, without waiting for either to end", async () => {
  const told = async (...change) =>
    verdictLines(await verdictOn(lessons[9], changed(mains[9].solution, change))).join('\n')
  expect(await told('dig(next, soFar)', 'dig(next, opened)')).toMatch(/Expected: +Yours:[^]*pass on soFar/)
  const unfenced = await verdictOn(lessons[9], changed(mains[9].solution, ['.filter(onBoard)', '']))
  expect(unfenced.results[2].mismatch.error).toContain('The flood has left the board')
})

it.each([7, 8, 9, 10, 11, 12])("has a legend for lesson %d's boards", async (number) => {
  const { results } = await verdictOn(lessons[number - 1], mains[number - 1].start)
  const onBoards = results.flatMap(({ mismatch }) =>
    /\. \. \./.test(mismatch?.before + mismatch?.expected.text) ? [mismatch.note] : [],
  )
  expect(onBoards.length).toBeGreaterThan(0)
  for (const note of onBoards) expect(note).toContain('m hidden mine')
})
