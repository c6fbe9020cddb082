import { expect, it } from 'vitest'
import { readCourse } from '../../src/course/teaching/read-course.js'
import { folderWith } from '../cli/harness.js'

const lesson = { '1-a/lesson.md': '# A\nGoal: B', '1-a/start.ts': '', '1-a/solution.ts': '', '1-a/checks.ts': '' }
const read = (files) => readCourse(folderWith(files)())

it('reads a course as Windows saves it', () => {
  const course = read({
    'Course.md': '\uFEFF\r\n#  Úvod \r\n\r\nID : My Course\r\n\r\nHello\r\n',
    '1-ú/Lesson.MD': '\uFEFF# A\r\n\r\n goal: B\r\n\r\nC\r\n\r\n## Hint 1\r\nD\r\n',
    '1-ú/Start.ts': 'a\r\n',
    '1-ú/solution.TS': 'b',
    '1-ú/Checks.ts': '',
    '1-ú/Hidden.ts': '',
  })
  expect(course).toMatchObject({ id: 'my-course', title: 'Úvod', intro: 'Hello' })
  expect(course.lessons).toMatchObject([
    {
      title: 'A',
      goal: 'B',
      text: 'C',
      hints: ['D'],
      start: { '1-ú/main.ts': 'a\n' },
      solution: { '1-ú/main.ts': 'b' },
      hidden: { '1-ú/hidden.ts': '' },
    },
  ])
})

it("sorts a lesson's files into the students' and the teacher's", () => {
  const [{ start, solution, given, assets, checks, hidden }] = read({
    ...lesson,
    '1-a/start.ts':
      "import './rules.start.js'\nimport './tools'\nimport level from './level.json'\nimage('../assets/a.png')",
    '1-a/solution.ts': "import './rules.solution.js'\nimport './trick.js'\nimport '../given/extra.js'",
    '1-a/checks.ts':
      "import * as Main from './solution.js'\nimport run from './run.json'\nexport const checks: typeof Main = run",
    '1-a/hidden.ts': "import run from './other-run.json'\nexport const checks = run",
    ...Object.fromEntries(
      [
        'rules.start.ts',
        'rules.solution.ts',
        'tools.ts',
        'trick.ts',
        'level.json',
        'run.json',
        'other-run.json',
        'b.png',
        'solution.png',
        'notes.txt',
        'harmless.md',
      ]
        .map((name) => `1-a/${name}`)
        .concat('given/extra.ts', 'given/later.ts', 'assets/a.png', 'assets/later.png')
        .map((path) => [path, '']),
    ),
  }).lessons
  expect([start, solution, given, assets, checks, hidden].map((files) => Object.keys(files).sort())).toEqual([
    ['1-a/main.ts', '1-a/rules.ts'],
    ['1-a/main.ts', '1-a/rules.ts', '1-a/trick.ts'],
    ['1-a/level.json', '1-a/tools.ts', 'given/extra.ts'],
    ['1-a/b.png', 'assets/a.png'],
    ['1-a/checks.ts', '1-a/run.json'],
    ['1-a/hidden.ts', '1-a/other-run.json'],
  ])
  expect(start['1-a/main.ts']).toContain("import './rules.js'")
})

it.each([
  [{ '1-a/checks.ts': "import { f } from './solution.js'\nf()" }, 'use "import type"'],
  [{ '1-a/checks.ts': "import './hidden.js'", '1-a/hidden.ts': '' }, 'students must not get'],
  [
    { '1-a/checks.ts': "import './x.js'", '1-a/solution.ts': "import './x.js'", '1-a/x.ts': '' },
    'students must not get',
  ],
  [{ '1-a/start.ts': "import './hidden.js'", '1-a/hidden.ts': '' }, 'would hand it out'],
  [{ '1-a/checks.ts': 'const = 1' }, '1-a/checks.ts does not compile'],
  [{ '1-a/lesson.md': '# A' }, '"Goal:"'],
  [{ '2-b/lesson.md': '' }, 'The lesson 2-b has no start.ts'],
  [{ '02 b/lesson.md': '' }, 'not named as a lesson is'],
  [{ '01-b/lesson.md': '' }, 'has no start.ts'],
  [
    Object.fromEntries(Object.entries(lesson).map(([path, text]) => [`0${path}`, text])),
    'Two lessons have the number 1',
  ],
  [{ 'lesson.md': '' }, 'is one lesson'],
])('refuses %j', (files, sentence) => expect(() => read({ ...lesson, ...files })).toThrow(sentence))
