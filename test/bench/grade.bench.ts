// Grades a class of thirty, each with all the lessons: most finished, some untouched, and three that never end.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { availableParallelism, loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { runCommandLine } from '../../src/cli/dispatch.js'
import { readLessons } from '../../src/course/grading/folders.js'

const root = mkdtempSync(join(tmpdir(), 'sheen-class-'))
const lessons = readLessons()
const folders = Array.from({ length: 30 }, (_, student) => {
  for (const { folder, number, start, solution } of lessons) {
    const hangs = student % 10 === 9 && number === 10
    const code = hangs ? `/(a+)+$/.test('a'.repeat(80) + '!')` : student % 5 === 0 ? start : solution
    mkdirSync(join(root, `student-${student}`, folder), { recursive: true })
    writeFileSync(join(root, `student-${student}`, folder, 'main.ts'), code)
  }
  return join(root, `student-${student}`)
})

const began = performance.now()
process.exitCode = await runCommandLine(['grade', ...folders, '--csv', join(root, 'grades.csv')])
const seconds = ((performance.now() - began) / 1000).toFixed(1)
console.log(`${seconds} s on ${availableParallelism()} cores, with a load of ${loadavg()[0]!.toFixed(1)}.`)
rmSync(root, { recursive: true })
