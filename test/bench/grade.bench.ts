// Grades a class of 300 for one lesson, from a zip as Moodle gives it, with every report. No two submissions are the same.
// Of each hundred, 60 are right, 28 have a small mistake, 8 are untouched, 2 do not compile and 2 never end.

import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { availableParallelism, loadavg, tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { strToU8, zipSync } from 'fflate'
import { buildLibrary } from '../../scripts/build-library.js'
import { entryOf } from '../../src/course/lesson.js'
import { mutantsOf } from '../../src/course/teaching/mutants.js'
import { readCourse } from '../../src/course/teaching/read-course.js'

const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url))
const [chosen, number] = process.argv.slice(2).filter((word) => word !== 'grade')
const cases = chosen
  ? [[chosen, Number(number)] as const]
  : ([
      ['lessons', 2],
      ['lessons', 5],
      ['lessons', 7],
      ['lessons', 10],
      ['examples/snake-course', 3],
    ] as const)

// Under tsx, each thread would compile the grader first.
await buildLibrary()

for (const [course, wanted] of cases) {
  const lesson = readCourse(inProject(course)).lessons.find((one) => one.number === wanted)!
  const [entry, mutants] = [entryOf(lesson), mutantsOf(lesson)]
  const withFirst = (code: string) => ({ ...lesson.solution, [entry]: `${code}\n${lesson.solution[entry]}` })
  const files = Array.from({ length: 300 }, (_, student) => {
    const kind = student % 100
    const work =
      kind < 60
        ? lesson.solution
        : kind < 88
          ? mutants[student % mutants.length]!.files
          : kind < 96
            ? lesson.start
            : withFirst(kind < 98 ? 'const = 1' : 'while (true) {}')
    return Object.entries(work).map(([path, code]) => [
      `Student ${student}_${1000 + student}_assignsubmission_file/${path}`,
      strToU8(`${code}\nexport const by${student} = ${student}\n`),
    ])
  })
  const folder = mkdtempSync(join(tmpdir(), 'sheen-class-'))
  writeFileSync(join(folder, 'class.zip'), zipSync(Object.fromEntries(files.flat())))
  const reports = ['--csv', 'grades.csv', '--json', 'grades.json', '--junit', 'grades.xml', '--feedback', 'feedback']
  const began = performance.now()
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [
      inProject('dist/cli/main.js'),
      'grade',
      '--class',
      'class.zip',
      '--from',
      inProject(course),
      '--lesson',
      String(wanted),
      ...reports,
    ],
    { cwd: folder, encoding: 'utf8' },
  )
  if (status !== 0) throw new Error(stderr)
  const seconds = ((performance.now() - began) / 1000).toFixed(1)
  const fullMarks = stdout.match(/: (\d+) of \1\b/g)?.length
  console.log(
    `${lesson.folder}: ${seconds} s, ${fullMarks} with full marks, on ${availableParallelism()} cores at a load of ${loadavg()[0]!.toFixed(1)}`,
  )
  rmSync(folder, { recursive: true })
}
