// Grades submission/ with Sheen, and writes results/results.json in Gradescope's form.

import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'

/** When students see the hidden checks: `after_published`, `after_due_date`, `visible`, or never, with `hidden`. */
const hiddenVisibility = 'after_published'

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

function resultsFor({ notes, lessons }) {
  const tests = lessons.flatMap(({ number, checks }) =>
    checks.map(({ title, weight, hidden, passed, reason }) => ({
      name: `Lesson ${number}: ${title}`,
      score: passed ? weight : 0,
      max_score: weight,
      status: passed ? 'passed' : 'failed',
      output: reason ?? '',
      visibility: hidden ? hiddenVisibility : 'visible',
    })),
  )
  const typeErrors = lessons.flatMap(({ number, typeErrors }) =>
    typeErrors.map((error) => `Lesson ${number} has a type error at ${error}`),
  )
  return { tests, output: [...notes, ...typeErrors].join('\n') }
}

const grades = 'results/grades.json'
const { lesson } = readJson('source/package.json')
const only = lesson === undefined ? [] : ['--lesson', String(lesson)]
const sheen = 'source/node_modules/sheen/dist/cli/main.js'
mkdirSync('results', { recursive: true })
rmSync(grades, { force: true })
const { status, stderr } = spawnSync(
  process.execPath,
  [sheen, 'grade', 'submission', '--from', 'source/course', '--json', grades, ...only],
  { encoding: 'utf8', stdio: ['ignore', 'inherit', 'pipe'] },
)

const results =
  status === 0
    ? resultsFor(readJson(grades).students[0])
    : { score: 0, output: `This could not be graded; hand in one project, or tell your teacher.\n${stderr}` }
const formats = { output_format: 'text', test_output_format: 'text', test_name_format: 'text' }
writeFileSync('results/results.json', JSON.stringify({ ...results, ...formats, stdout_visibility: 'hidden' }, null, 2))
