import { readFileSync, symlinkSync } from 'node:fs'
import * as E from 'fp-ts/lib/Either.js'
import { expect, it } from 'vitest'
import { readHandout } from '../../src/course/handout.js'
import { readWork } from '../../src/course/work.js'
import { readLink } from '../../src/studio/playground/link.js'
import { isPass } from '../../src/course/checking/verdict.js'
import { built, folderWith, root } from '../cli/harness.js'
import { verdictOn } from '../support/lessons.js'

const sample = (name: string): string => readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url), 'utf8')
const code = 'export const answer = 42\n'
const work = { drafts: { '01-picture': code }, passed: ['01-picture'] }

it('opens an export of format 1, and explains those that it cannot', () => {
  const text = sample('course-export-1.json')
  expect(readWork(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toMatchObject(E.right(work))
  expect(readWork(text.replace('"format": 1', '"format": 2'))).toEqual(E.left(expect.stringContaining('newer')))
  expect(readWork(text.slice(0, 50))).toEqual(E.left(expect.stringContaining('cut short')))
})

it('opens an export that holds other versions of a draft', () => {
  expect(readWork(sample('course-export-with-versions.json'))).toMatchObject(
    E.right({ drafts: { '01-picture': '// second' }, otherVersions: { '01-picture': ['// first'] } }),
  )
})

it('opens a link of format 1, and explains one that is cut short', () => {
  const text = sample('course-link-1.txt')
  expect(readLink(text)).toMatchObject(E.right({ code, inputs: { seed: 7, length: 5 } }))
  expect(readLink(text.slice(0, 60))).toEqual(E.left(expect.stringContaining('cut short')))
})

it('opens a link that was copied while time was stopped', () => {
  expect(readLink(sample('stopped-link-1.txt'))).toMatchObject(
    E.right({ code, inputs: { length: 5, isStopped: true } }),
  )
})

it("proves a teacher's folder, whose one answer is the last statement of its file", async () => {
  const { code, text } = await built(`${root}test/fixtures/formats`, 'teach test course-folder-1')
  expect([code, text]).toEqual([0, expect.stringMatching(/[1-9]\d* wrong changes caught, 1 harmless/)])
})

it("grades an export from a teacher's site, over an earlier table of grades", async () => {
  const at = folderWith({
    'own-course-export-1.json': sample('own-course-export-1.json'),
    'grades.csv': sample('grades-1.csv').replace('own-course', 'earlier'),
  })
  symlinkSync(`${root}test/fixtures/formats/course-folder-1`, at('course'))
  await built(at(), 'grade own-course-export-1.json --from course --csv grades.csv')
  const marks = (table: string) => table.split('\r\n').map((row) => row.split(',', 4))
  expect(marks(readFileSync(at('grades.csv'), 'utf8'))).toEqual(marks(sample('grades-1.csv')))
})

it('judges with a handout of format 1, and explains one that it cannot open', async () => {
  const text = sample('handout-1.json')
  const [lesson] = readHandout('It', `\uFEFF${text.replaceAll('\n', '\r\n')}`).right.lessons
  const doubling = (body: string) =>
    `import { circleSolid } from 'sheen'\nexport const double = (n) => ${body}, disc = circleSolid(9)`
  expect(isPass(await verdictOn(lesson, doubling('n + n')))).toBe(true)
  expect((await verdictOn(lesson, doubling('n * n'))).results[0].mismatch.input).toBe('double(3)')
  expect(readHandout('It', text.replace('"format":1', '"format":2'))).toEqual(E.left(expect.stringContaining('newer')))
})
