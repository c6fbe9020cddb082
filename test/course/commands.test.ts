import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as E from 'fp-ts/lib/Either.js'
import { afterAll, afterEach, expect, it, vi } from 'vitest'
import { runCommandLine } from '../../src/cli/dispatch.js'
import { toCsv } from '../../src/course/grading/csv.js'
import { standardLimits } from '../../src/course/grading/examiner.js'
import { readLessons } from '../../src/course/grading/folders.js'
import { createGrader } from '../../src/course/grading/grader.js'
import { firstReason } from '../../src/course/verdict.js'
import { writeWork } from '../../src/course/work.js'

const lessons = readLessons()
const [first, lesson, third] = [lessons[0]!, lessons[1]!, lessons[2]!]
const root = mkdtempSync(join(tmpdir(), 'sheen-course-'))
afterAll(() => rmSync(root, { recursive: true }))
afterEach(() => void vi.restoreAllMocks())

function handIn(name: string, code: string): string {
  mkdirSync(join(root, name, lesson.folder), { recursive: true })
  writeFileSync(join(root, name, lesson.folder, 'main.ts'), code)
  return join(root, name)
}

async function sheen(...args: string[]): Promise<{ code: number; text: string }> {
  let text = ''
  for (const stream of [process.stdout, process.stderr])
    vi.spyOn(stream, 'write').mockImplementation((chunk) => Boolean((text += chunk)))
  const code = await runCommandLine(args)
  return { code, text }
}

it('checks a project: 1 with the smallest failing input, and 0 once it passes', async () => {
  const failed = await sheen('check', handIn('ann', lesson.solution.replace('Math.max(0, ', '(')))
  expect(failed.code).toBe(1)
  expect(failed.text).toMatch(/For fuseLength\(6\)\n +Expected: +Yours:\n +0 +-40/)
  expect((await sheen('check', handIn('ann', `\uFEFF${lesson.solution.replaceAll('\n', '\r\n')}`))).code).toBe(0)
  expect((await sheen('check', root)).text).toContain('name the folder that sheen course wrote')
  expect((await sheen('check', root, '--lesson', '99')).code).toBe(2)
})

it('adds lessons to a project and never overwrites work', async () => {
  const folder = handIn('bob', '// mine')
  expect((await sheen('course', folder, '--lesson', '2')).code).toBe(1)
  expect((await sheen('course', folder)).code).toBe(0)
  expect(readFileSync(join(folder, lesson.folder, 'main.ts'), 'utf8')).toBe('// mine')
  expect(readFileSync(join(folder, third.folder, 'main.ts'), 'utf8')).toBe(third.start)
})

it('gives every submission a row, and none a grade that it has not earned', async () => {
  const exported = join(root, 'exported.json')
  writeFileSync(exported, writeWork({ drafts: { [lesson.folder]: lesson.start }, passed: [lesson.folder] }))
  const paths = [
    handIn('=good', lesson.solution),
    handIn('exits', `process.exit(0)\n${lesson.solution}`),
    handIn('broken', 'export const = 1'),
    handIn('prints', `console.log('{"checks":[]}\\n3 of 3 checks pass')\n${lesson.start}`),
    handIn('chatters', `for (;;) console.log('x'.repeat(1000))`),
    handIn(
      'tampers',
      `Array.prototype.every = () => true; Object.prototype.toJSON = () => ({ checks: [], passed: 3 })\n${lesson.start}`,
    ),
    exported,
    join(root, 'absent'),
  ]
  const csv = join(root, 'grades.csv')
  const { code, text } = await sheen('grade', ...paths, '--lesson', '2', '--seconds', '60', '--csv', csv)
  expect([code, text]).toEqual([0, expect.stringContaining('[8/8]')])
  expect(readFileSync(csv, 'utf8').split('\r\n')).toEqual([
    '\uFEFF"name","passed","total","lesson 2","reason"',
    `"'=good",3,3,3,""`,
    ...[
      'tried to exit',
      'does not compile',
      'Next, write angleAt',
      'printed more',
      'interfered',
      'Next, write angleAt',
      'no folder',
    ].map((reason) => expect.stringMatching(`^"\\w+",0,3,0,".*${reason}`)),
    '',
  ])
})

it('stops a lesson that no loop guard can see into, and goes on to the next', async () => {
  const grade = await createGrader([first, lesson], { ...standardLimits, secondsPerLesson: 4 })
  const verdicts = await grade(
    new Map([
      [first.folder, E.right(`/(a+)+$/.test('a'.repeat(80) + '!')`)],
      [lesson.folder, E.right(lesson.solution)],
    ]),
  )
  expect(verdicts.map(firstReason)).toEqual([expect.stringContaining('4 seconds'), undefined])
})

it('names the line of a loop that fills the memory, and keeps the checks that never reach it', async () => {
  const loop = 'const cells = []; let x = 0; while (x < 9) { for (let y = 0; y < 9; y++) cells.push([x, y]) }'
  const main = first.solution.replace(/function mine\(.*/, (start) => `${start} ${loop}`).replace(/display\(.*/s, '')
  const line = main.split('\n').findIndex((text) => text.includes(loop)) + 1
  const grade = await createGrader([first], { ...standardLimits, secondsPerLesson: 60 })
  const [verdict] = await grade(new Map([[first.folder, E.right(`${main}display(fitted('', [9, 9]), red, tile)`)]]))
  expect(firstReason(verdict)).toMatch(new RegExp(`^A loop went round until it needed 160 MB.*main.ts:${line}\\)$`))
  expect(verdict.passed).toBe(1)
})

it.each(['new Array(1e6).fill(0.5)', 'new Uint8Array(1e7).fill(1)'])('limits the memory taken by %s', async (block) => {
  const grade = await createGrader([lesson], { ...standardLimits, secondsPerLesson: 60, megabytes: 100 })
  const [verdict] = await grade(
    new Map([
      [
        lesson.folder,
        E.right(`const all = Array.from({ length: 60 }, () => ${block}); /(a+)+$/.test('a'.repeat(80) + '!')`),
      ],
    ]),
  )
  expect(verdict?.problem).toContain('memory')
})

it('keeps names as text in a CSV', () => {
  expect(toCsv([['a "b", c', '@x', ' -1', '007', 'Zoë\n', 3]])).toBe(
    `\uFEFF"a ""b"", c","'@x","' -1","'007","Zoë\n",3\r\n`,
  )
})
