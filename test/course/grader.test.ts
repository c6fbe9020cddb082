// The grader's isolates and threads. All these tests share one grader, which is slow to start.

import { afterAll, beforeAll, expect, it } from 'vitest'
import { firstReason, isPass } from '../../src/course/checking/verdict.js'
import { withGrader, type Grader } from '../../src/course/grading/grader.js'
import { entryOf } from '../../src/course/lesson.js'
import { readCourse } from '../../src/course/teaching/read-course.js'
import { templateFiles } from '../../src/node/scaffold.js'
import { folderWith } from '../cli/harness.js'
import { lessonOf, lessons, mains } from '../support/lessons.js'

let grader: Grader
let finish: () => void
let ended: Promise<void>
beforeAll(
  () => void (ended = withGrader((given) => new Promise<void>((resolve) => ([grader, finish] = [given, resolve])))),
)
afterAll(() => (finish(), ended))

const grade = (lesson, main: string, options = {}) =>
  grader.grade(lesson, { [entryOf(lesson)]: main }, { seconds: 60, ...options })
const twoChecks = lessonOf(
  'export const f = () => 1, g = () => 2',
  `f: (main) => [value('f()', () => main.f())], g: (main) => [value('g()', () => main.g())]`,
)
const withF = (body: string, options = {}) =>
  grade(twoChecks, `export const g = () => 2\nexport function f() { ${body} }`, options)

it("has none of the host's objects, by any road, and nothing of an earlier program", async () => {
  await withF('globalThis.mark = 1; Array.prototype.map = null')
  const { results } = await withF(`const top = ({}).constructor.constructor('return globalThis')()
    return ['process', 'require', 'fetch', 'WebAssembly', 'std', 'os', 'mark'].filter((name) => name in top).concat([1].map(String))`)
  expect(results[0].mismatch.actual.text).toBe('["1"]')
  expect((await grade(twoChecks, "import 'node:fs'")).problem).toContain('cannot be imported')
  expect((await grade(twoChecks, "await (0, eval)('imp' + 'ort(\"fs\")')")).problem).toContain('import()')
})

it.each([
  ['for (let n = 0; n < 1; ) {}', /A loop went round.*main\.ts:2/],
  ['const all = []; for (let y = 0; y < 9; ) all.push([1, y])', /until it needed 40 MB.*main\.ts:2/],
  ['return 1 + f()', /calling itself.*main\.ts:2/],
  ['return Array.from({ length: 99 }, () => new Uint8Array(1e7))', /256 MB|out of memory/],
  ['null.x', /main\.ts:2/],
])('fails only the check that meets %s', async (body, reason) => {
  const verdict = await withF(body)
  expect([firstReason(verdict), verdict.results[1].hasPassed]).toEqual([expect.stringMatching(reason), true])
})

it('stops what no loop guard can see into, and what waits for ever', async () => {
  expect(firstReason(await withF(`/(a+)+$/.test('a'.repeat(80) + '!')`, { seconds: 1 }))).toContain('without finishing')
  expect((await grade(twoChecks, 'await new Promise(() => {})')).problem).toContain('never comes')
})

it('allows a program to use its page', async () => {
  const verdict = await withF(`document.title = 'Mine'; document.querySelector('p').style.color = String(document.body)
    for (const item of document.querySelectorAll('p')) throw item
    window.addEventListener('load', f); setTimeout(f); return localStorage.getItem('best') ?? 1`)
  expect([firstReason(verdict), verdict.typeErrors]).toEqual([undefined, []])
})

it('allows deep recursion, new methods and printing', async () => {
  const body = `const depth = (n) => (n ? 1 + depth(n - 1) : 0); console.table(structuredClone(new Map()))
    return depth(8000) - 8000 + Object.groupBy([1], String)[1][0]`
  expect(firstReason(await withF(body))).toBeUndefined()
})

it.each([
  `console.log('{"checks":[]}')`,
  'Object.prototype.toJSON = function () { return this.push ? this : { checks: [], input: "", text: "", hasPassed: true } }',
  'Array.prototype.map = () => []',
  "Object.prototype.withoutLines = '1'",
  'JSON.stringify = () => "null"',
])('gives no marks for %s', async (trick) => {
  const { results } = await grade(twoChecks, `export const f = () => 0, g = f\n${trick}`)
  expect(results.map(({ hasPassed }) => hasPassed)).toEqual([false, false])
})

it('reports a type error beside a pass, and fails lesson 4 with no boom in Mark', async () => {
  const typed = await grade(
    lessons[1],
    `${mains[1].solution}\nconst n: number = ''\nimport * as A from 'fp-ts/Array'\nA.size([])`,
  )
  expect([isPass(typed), typed.typeErrors]).toEqual([true, [expect.stringMatching(/^main\.ts:\d+:7: Type 'string'/)]])
  const boomless = mains[3].solution.replace("  | { readonly kind: 'boom' }\n", '')
  for (const main of [
    boomless,
    boomless.replace("case 'boom':", 'default:'),
    mains[3].solution.replace(/type Mark =[^/]*/, 'type Mark = any\n'),
  ])
    expect((await grade(lessons[3], main)).results.map(({ hasPassed }) => hasPassed)).toEqual([true, true, false])
})

it("reads no file of the teacher's for its types", async () => {
  const at = folderWith({ 'secret.ts': "export const secret = 'xyzzy'" })
  const { typeErrors } = await grade(
    twoChecks,
    `import type { secret } from ${JSON.stringify(at('secret'))}\nconst n: typeof secret = 1`,
  )
  expect(typeErrors).toEqual([expect.stringContaining('Cannot find module')])
})

it('grades a lesson that imports a Tiled map', async () => {
  const assets = [...templateFiles('platformer')].filter(([path]) => path.includes('assets/'))
  const main = (count: string) => `import level from './assets/level.tmx'\nexport const count = ${count}`
  const at = folderWith({
    ...Object.fromEntries(assets.map(([path, bytes]) => [path.replace('src', '1-a'), bytes])),
    '1-a/lesson.md': '# A\nGoal: B',
    '1-a/start.ts': main('0'),
    '1-a/solution.ts': main('level.images.length'),
    ...lessonOf('', `a: (main) => [value('count', () => main.count)]`).checks,
  })
  const { results } = await grade(readCourse(at()).lessons[0], main('level && 0'))
  expect(Number(results[0].mismatch.expected.text)).toBeGreaterThan(1)
})
