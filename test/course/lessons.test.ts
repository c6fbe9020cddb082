import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import * as O from 'fp-ts/lib/Option.js'
import { fuzz, start } from 'sheen/timeline'
import ts from 'typescript'
import { describe, expect, it } from 'vitest'
import { replLibrary } from '../../src/repl/modules.js'
import { readLessons } from '../../src/course/grading/folders.js'
import { lessonsIn, sourceFor, type Lesson } from '../../src/course/lesson.js'
import { runProgram } from '../../src/course/modules.js'
import { observe } from '../../src/course/observe.js'
import { firstReason, judge, type Verdict } from '../../src/course/verdict.js'
import { createRepl } from '../../src/repl/repl.js'
import { answers, changed } from './answers.js'

const lessons = readLessons()

function verdictOn(lesson: Lesson, code: string): Verdict {
  const look = (main: string) => observe({ source: sourceFor(lesson, main), checkFiles: lesson.checkFiles })
  return judge(look(lesson.solution), look(code))
}

/** Lesson 11's REPL lines are meant for the moment when the chord is written and the hint is still wrong. */
const midway = ({ start, solution, number }: Lesson): string =>
  number === 11 ? start.replace("todo('chord')", 'world') : solution

describe.each(lessons)('$folder', (lesson) => {
  const { right = [], wrong = [] } = answers[lesson.number] ?? {}

  it('has a start that runs and fails, and a solution that passes', () => {
    const begun = verdictOn(lesson, lesson.start)
    expect(begun.problem).toBeUndefined()
    expect(begun.passed).toBeLessThan(begun.total)
    expect(firstReason(verdictOn(lesson, lesson.solution))).toBeUndefined()
    expect(lesson.hints.length).toBeGreaterThan(1)
  })

  it('passes another right answer', () => {
    expect(right, 'add this lesson to test/course/answers.ts').not.toEqual([])
    expect(firstReason(verdictOn(lesson, right.reduce(changed, lesson.solution)))).toBeUndefined()
  })

  it.each(wrong)('fails when %s becomes %s', (...change) => {
    const verdict = verdictOn(lesson, changed(lesson.solution, change))
    expect(verdict.problem).toBeUndefined()
    expect(verdict.passed).toBeLessThan(verdict.total)
  })

  it('has REPL lines that work', async () => {
    const { everything, game } = runProgram(sourceFor(lesson, midway(lesson)))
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
  const found = (code: string) =>
    O.toUndefined(fuzz(runProgram(sourceFor(lesson, code)).game!, { runs: 20, steps: 40 }))
  expect(found(midway(lesson))).toMatchObject({
    message: expect.stringContaining('not been laid'),
    recording: { length: 1 },
  })
  expect(found(lesson.solution)).toBeUndefined()
})

it('compiles every start, solution, given file and check strictly', () => {
  const folder = fileURLToPath(new URL('../../lessons', import.meta.url))
  const { fileNames, options } = ts.parseJsonConfigFileContent(
    JSON.parse(readFileSync(`${folder}/tsconfig.json`, 'utf8')),
    ts.sys,
    folder,
  )
  const program = ts.createProgram(fileNames, options)
  const errors = fileNames.flatMap((name) => program.getSemanticDiagnostics(program.getSourceFile(name)))
  expect(fileNames.length).toBeGreaterThan(3 * lessons.length)
  expect(
    errors.map(({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`),
  ).toEqual([])
})

it('reads a lesson as Windows saves it, and names what an unfinished one lacks', () => {
  const files = {
    '1-a/lesson.md': '\uFEFF# A\r\n\r\nGoal: B\r\n\r\nC\r\n\r\n## Hint\r\nD\r\n',
    '1-a/start.ts': '',
    '1-a/solution.ts': '',
  }
  expect(lessonsIn({ ...files, '1-a/checks.ts': '' })).toMatchObject([
    { title: 'A', goal: 'B', text: 'C', hints: ['D'] },
  ])
  expect(() => lessonsIn(files)).toThrow('The lesson 1-a has no checks.ts')
})
