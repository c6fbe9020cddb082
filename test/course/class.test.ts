import { execFileSync } from 'node:child_process'
import { readFileSync, symlinkSync, utimesSync } from 'node:fs'
import { strToU8, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { findWork } from '../../src/course/class/find-work.js'
import { submissionsAt, submissionsInClass } from '../../src/course/class/submissions.js'
import { feedbackFileNames } from '../../src/course/reports/feedback.js'
import { toCsv } from '../../src/course/reports/csv.js'
import { readCourse } from '../../src/course/teaching/read-course.js'
import { writeWork } from '../../src/course/work.js'
import { folderWith, root } from '../cli/harness.js'
import { lessons, mains, shipped } from '../support/lessons.js'

const { start, solution } = mains[1]
const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, text]) => [path, typeof text === 'string' ? strToU8(text) : text]),
    ),
  )
const exported = (code: string) => writeWork({ drafts: { '02-animation': code }, passed: [] })

/** What is found of lesson 2, with all the lessons wanted. */
function found(entries, wanted = lessons) {
  const { copies, notes } = findWork(shipped, wanted, entries)
  return { work: copies.get('02-animation')?.work, notes, count: copies.size }
}
const foundIn = (files, wanted?) => found(submissionsAt(shipped, [folderWith(files)()], [])[0].entries, wanted)
const right = { work: { '02-animation/main.ts': solution }, notes: [], count: 1 }

describe('one submission', () => {
  it.each([
    { 'a/b/my course/02-animation/main.ts': solution },
    { '02-Animation (1)/MAIN.TS': solution },
    { '2_animation copy/main (2).ts': solution },
    { 'src/02-animation/main.ts.txt': `\uFEFF${solution.replaceAll('\n', '\r\n')}` },
    { 'main.ts': solution, 'vendor/sheen-1.0.0.tgz': '' },
    { 'main.ts': Buffer.from(`\uFEFF${solution}`, 'utf16le') },
    { 'my animation.ts': solution, 'notes.txt': 'hello' },
    { 'Sheen-Course (3).JSON': exported(solution), 'package.json': '{}', 'data.json': '[' },
    { 'work.ZIP': zipOf({ 'inner.zip': zipOf({ 'x\\02-animation\\main.ts': solution }) }) },
    {
      '02-animation/main.ts': solution,
      '__MACOSX/02-animation/._main.ts': '?',
      'node_modules/a/02-animation/main.ts': '1',
    },
    {
      'a.zip': zipOf({
        '02-animation/main.ts': solution,
        'node_modules/02-animation/main.ts': '1',
        '../02-animation/main.ts': '2',
      }),
    },
    {
      '02-animation/main.ts': solution,
      'sheen-course.json': exported(solution),
      'given/open.ts': lessons[11].given['given/open.ts'],
    },
  ])('finds the work in %#', (files) => expect(foundIn(files)).toEqual(right))

  it.each(lessons)('knows a bare main.ts for $folder', ({ folder, number }) => {
    const entries = [{ path: 'main.ts', size: 1, date: 0, read: () => strToU8(mains[number - 1].solution) }]
    expect([...findWork(shipped, lessons, entries).copies.keys()]).toEqual([folder])
  })

  it('takes any lone file for the one lesson that is graded', () => {
    expect(foundIn({ 'answer.ts': 'export {}' }, [lessons[1]]).work).toEqual({ '02-animation/main.ts': 'export {}' })
    expect(foundIn({ 'answer.ts': 'export {}' }).count).toBe(0)
  })

  it("brings the student's own imports, but no given file", () => {
    const main = "import './Util'\nimport '../shared/more.js'\nimport '../given/board.js'"
    const files = {
      'p/07-digging/main.ts': main,
      'p/07-digging/util.ts': '1',
      'p/shared/more.ts': '2',
      'p/given/board.ts': '3',
      'p/unused.ts': '4',
    }
    const workOf = (all) =>
      findWork(shipped, lessons, submissionsAt(shipped, [folderWith(all)()], [])[0].entries).copies.get('07-digging')
        .work
    expect(workOf(files)).toEqual({ '07-digging/main.ts': main, '07-digging/Util.ts': '1', 'shared/more.ts': '2' })
    expect(
      workOf({ ...files, 'p/shared/more.ts': "export * from '../given/open.js'", 'p/given/open.ts': '' }),
    ).toContain('only in a later lesson')
  })

  it.each([
    [
      { '02-animation/main.ts': start, '02-animation (1)/main.ts': solution },
      '02-animation (1)/main.ts and not 02-animation/main.ts, as the other is untouched',
    ],
    [{ 'old/02-animation/main.ts': '1', 'final/02-animation/main.ts': solution }, 'as the other is named as a backup'],
    [{ 'main.ts': `${solution}// 1`, 'main (2).ts': solution }, 'as it is the later copy'],
  ])('says which of two it took: %#', (files, note) =>
    expect(foundIn(files)).toEqual({ ...right, notes: [expect.stringContaining(note)] }),
  )

  it('takes the newer of two', () => {
    const at = folderWith({ '02-animation/main.ts': '1', 'sheen-course.json': exported(solution) })
    utimesSync(at('02-animation/main.ts'), 1e9, 1e9)
    expect(found(submissionsAt(shipped, [at()], [])[0].entries)).toEqual({
      ...right,
      notes: [expect.stringContaining('newer')],
    })
  })

  it("takes a lesson's second file alone, and earlier lessons' files from a project or an export", () => {
    const snake = readCourse(`${root}examples/snake-course`)
    const rules = snake.lessons[1].solution['02-moving/rules.ts']
    const workIn = (files, folder: string) =>
      findWork(snake, snake.lessons, submissionsAt(snake, [folderWith(files)()], [])[0].entries).copies.get(folder).work
    expect(workIn({ 'Rules (1).ts': rules }, '02-moving')).toEqual({ '02-moving/rules.ts': rules })
    const files = { '03-snake/main.ts': "import '../02-moving/rules.js'", '02-moving/rules.ts': 'mine' }
    const drafts = {
      'snake-from-stubs:03-snake': files['03-snake/main.ts'],
      'snake-from-stubs:02-moving/rules.ts': 'mine',
    }
    for (const given of [files, { 'a.json': writeWork({ drafts, passed: [] }) }])
      expect(workIn(given, '03-snake')).toEqual(files)
  })

  it('follows no link', () => {
    const at = folderWith({ 'secret.ts': solution, 'ann/02-animation/x': '' })
    symlinkSync(at('secret.ts'), at('ann/02-animation/main.ts'))
    expect(found(submissionsAt(shipped, [at('ann')], [])[0].entries)).toEqual({
      count: 0,
      notes: [expect.stringContaining('is a link')],
    })
  })

  const lying = zipOf({ 'main.ts': ' '.repeat(5e6) })
  new DataView(lying.buffer).setUint32(lying.length - 22 - 53 + 24, 10_000, true)
  const nested = [1, 2, 3].reduce((inner) => zipOf({ 'a.zip': inner }), zipOf({ 'main.ts': solution }))

  it.each([
    [{ 'work.rar': 'x' }, 'is not a zip'],
    [{ 'essay.pdf': 'x' }, 'No work was found in essay.pdf'],
    [{ 'work.zip': zipOf({ 'main.ts': solution }).slice(0, 99) }, 'cut short'],
    [{ 'work.json': exported(solution).slice(0, 99) }, 'cut short'],
    [{ 'a.zip': nested }, 'nested 3 deep'],
    [{ '02-animation.zip': zipOf({ 'main.ts': ' '.repeat(5e6) }) }, 'over the limit'],
    [{ '02-animation.zip': lying }, 'damaged'],
  ])('explains what it cannot read: %#', (files, sentence) => {
    const { work, notes } = foundIn(files)
    expect(work ?? notes[0]).toContain(sentence)
  })
})

const project = zipOf({ 'course/02-animation/main.ts': solution })
const bb = (user: string, day: number, rest: string) =>
  `Week_2 Animation_${user}_attempt_2026-10-0${day}-09-30-00${rest}`
const classes = {
  Moodle: [
    {
      'Zoë A_11_assignsubmission_file/p.zip': project,
      'B C_12_assignsubmission_file_/main.ts': solution,
      'B C_12_assignsubmission_onlinetext/a.html': '',
      'B C_13_assignsubmission_file_main.ts': solution,
    },
    ['B C (12)', 'B C (13)', 'Zoë A'],
  ],
  Canvas: [
    {
      'ab_101_9001_main-1.ts': solution,
      'ab_101_9002_notes.pdf': '',
      'cd_LATE_102_9003_my_1_2_work.zip': project,
      'ef_103_9004_sheen-course.json': exported(solution),
    },
    ['ab', 'cd', 'ef'],
  ],
  Blackboard: [
    {
      [bb('a_b', 1, '.txt')]: 'Name',
      [bb('a_b', 1, '_main.ts')]: '1',
      [bb('a_b', 2, '.txt')]: '',
      [bb('a_b', 2, '_main.ts')]: solution,
      [bb('c', 1, '_p.zip')]: project,
      [bb('c', 2, '.txt')]: 'Name: C D (c)\r\nComments: none',
    },
    ['a_b', 'C D (c)'],
  ],
  'GitHub Classroom': [
    {
      'hw-submissions/hw-a/02-animation/main.ts': solution,
      'hw-submissions/hw-a/.git/HEAD': '',
      'hw-submissions/hw-b/02-animation/main.ts': solution,
    },
    ['hw-a', 'hw-b'],
  ],
  'a plain folder': [
    {
      'cs_101_2026_a.zip': project,
      'cs_101_2026_b.zip': project,
      'cs_101_2026_c.zip': project,
      'roster.csv': '',
      'roster.tsv': '',
      'marks.numbers': '',
      '.DS_Store': '',
    },
    ['cs_101_2026_a', 'cs_101_2026_b', 'cs_101_2026_c'],
  ],
}

describe.each(Object.entries(classes))('a class from %s', (_, [files, names]) => {
  it.each(['class', 'class.zip', 'downloads'])('is found in %s', (path) => {
    const inFolder = Object.entries(files).map(([name, contents]) => [`class/${name}`, contents])
    const at = folderWith({
      ...Object.fromEntries(inFolder),
      'class.zip': zipOf(files),
      'downloads/all.zip': zipOf(files),
    })
    const students = submissionsInClass(shipped, at(path), [])
    expect(students.map(({ name, entries }) => [name, found(entries)])).toEqual(names.map((name) => [name, right]))
    expect(() => submissionsAt(shipped, [at(path)], [])).toThrow('seems to be a class')
  })
})

it('reads a zip whose sizes are in their long form, as streamed zips are', () => {
  const at = folderWith({ 'a/main.ts': solution })
  const script = `import sys, zipfile
zipfile.ZIP64_LIMIT = zipfile.ZIP_FILECOUNT_LIMIT = 0
with zipfile.ZipFile(sys.argv[1], 'w', zipfile.ZIP_DEFLATED) as z:
  z.writestr('empty/', '', zipfile.ZIP_STORED)
  z.write(sys.argv[2], 'full/main.ts')`
  execFileSync('python3', ['-c', script, at('long.zip'), at('a/main.ts')])
  expect(readFileSync(at('long.zip'), 'latin1')).toContain('PK\x06\x06')
  expect(
    submissionsInClass(shipped, at('long.zip'), []).map(({ name, entries }) => [name, found(entries).count]),
  ).toEqual([
    ['empty', 0],
    ['full', 1],
  ])
})

it("warns where a student's name is in Windows's old code page, and still finds the work", () => {
  const zip = Buffer.from(zipOf({ 'Ren?e/main.ts': solution, 'Zoë/main.ts': solution })).toString('latin1')
  const at = folderWith({ 'class.zip': Buffer.from(zip.replaceAll('Ren?e', 'Ren\x82e'), 'latin1') })
  expect(
    submissionsInClass(shipped, at('class.zip'), []).map(({ name, notes, entries }) => [name, notes, found(entries)]),
  ).toEqual([
    ['Ren\ufffde', [expect.stringContaining('not in UTF-8')], right],
    ['Zoë', [], right],
  ])
})

it('expands a pattern, and refuses a path that is not there or a project given as a class', () => {
  const at = folderWith({
    'class/a/02-animation/main.ts': '',
    'class/b.json': '',
    'class/__MACOSX/x': '',
    'class/grades.csv': '',
  })
  expect(submissionsAt(shipped, [at('class/*')], [at('class/grades.csv')]).map(({ name }) => name)).toEqual(['a', 'b'])
  for (const path of ['klass', 'class/x*'])
    expect(() => submissionsAt(shipped, [at('class/a'), at(path)], [])).toThrow('There is no folder or file')
  expect(() => submissionsInClass(shipped, at('class/a'), [])).toThrow('leave out --class')
})

it('keeps names as text in a CSV, and makes safe names of them for files', () => {
  expect(toCsv([['a "b", c', '@x', ' -1', '007', 'Zoë\n', 3]])).toBe(
    `\uFEFF"a ""b"", c","'@x","' -1","'007","Zoë\n",3\r\n`,
  )
  expect(feedbackFileNames(['../Zoë A', 'zoë a', 'Index', 'com1', '?'].map((name) => ({ name })))).toEqual([
    'Zoë-A.html',
    'zoë-a-2.html',
    'Index-2.html',
    'com1-2.html',
    'student.html',
  ])
})
