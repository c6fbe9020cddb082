import { answersOf, judge, noTypeErrors, type Examinee } from '../../src/course/checking/judge.js'
import { createObserver } from '../../src/course/checking/observe.js'
import { checksOf, entryOf, sourceFor, type Lesson } from '../../src/course/lesson.js'
import { runProgram } from '../../src/course/modules.js'
import { readCourse, shippedFolder } from '../../src/course/teaching/read-course.js'
import { templateFiles } from '../../src/node/scaffold.js'

export const shipped = readCourse(shippedFolder)
export const { lessons } = shipped

/** Each lesson's `main.ts`, as it begins and ends. */
export const mains = lessons.map((lesson) => ({
  start: lesson.start[entryOf(lesson)],
  solution: lesson.solution[entryOf(lesson)],
}))

/** The files of the course that `sheen teach new` makes, in a folder `course`. */
export const bounce = Object.fromEntries(
  [...templateFiles('course')].map(([path, bytes]) => [`course/${path}`, String(bytes)]),
)

/** A program in this very process, which is far quicker than an isolate. */
function examineeOf(lesson: Lesson, own): Examinee {
  const { begin, look } = createObserver((source, extraModules) => runProgram(source, { extraModules }))
  return {
    begin: () => begin({ source: sourceFor(lesson, own), checks: checksOf(lesson, lesson.checks, 'checks') }),
    look,
  }
}

const known = new Map()

/** The verdict on a `main.ts`, with no type checking. `standsAlone` judges it as a handout with no solution does. */
export async function verdictOn(lesson: Lesson, main: string, standsAlone = false) {
  const solution = lesson.solution && examineeOf(lesson, lesson.solution)
  if (!known.has(lesson)) known.set(lesson, lesson.answers ?? (await answersOf(solution, false)))
  return judge({
    answers: standsAlone ? await answersOf(solution, true) : known.get(lesson),
    student: examineeOf(lesson, { [entryOf(lesson)]: main }),
    solution: standsAlone ? undefined : solution,
    types: noTypeErrors,
    shrinkMilliseconds: lessons.includes(lesson) ? 0 : 60_000,
  })
}

/** A lesson of a solution and the body of its `checks`. */
export const lessonOf = (solution: string, checks: string, more = {}) => ({
  ...{ number: 1, folder: '1-a', title: 'A', goal: '', text: '', hints: [], given: {}, assets: {} },
  start: { '1-a/main.ts': '' },
  solution: { '1-a/main.ts': solution },
  checks: {
    '1-a/checks.ts': `import { compiles, fuzzed, generated, picture, played, show, value } from 'sheen/checks'
      import { press } from 'sheen/timeline'
      export const checks = { ${checks} }`,
  },
  ...more,
})
