import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { parseXml } from '@rgrove/parse-xml'
import { expect, it } from 'vitest'
import { writeWork } from '../../src/course/work.js'
import { pathsIn } from '../../src/node/files.js'
import { built, folderWith, root, sheen } from '../cli/harness.js'
import { bounce, mains } from '../support/lessons.js'

const textAt = (path: string) => readFileSync(path, 'utf8')
const ball = bounce['course/01-bounce/solution.ts']

it.each(['lessons', 'examples/snake-course'])('proves the checks of %s', { timeout: 400_000 }, async (course) => {
  const { code, text } = await built(root, `teach test ${course}`)
  expect([code, text.match(/^(✗| ).*/gm)]).toEqual([0, null])
  expect(text).toMatch(/^✓ 03-.* \d\d of \d\d wrong changes caught/m)
})

it('lists what weak checks let through, and refuses a lesson that proves nothing', async () => {
  const copy = (folder: string, changes) =>
    Object.fromEntries(
      Object.entries({ ...bounce, ...changes }).map(([path, text]) => [path.replace('01-bounce', folder), text]),
    )
  const { 'course/01-bounce/hidden.ts': _, ...weak } = bounce
  const at = folderWith({
    ...weak,
    'course/01-bounce/harmless.md':
      '- in bounce, `world.x > wall` becomes `world.x >= wall`: as good\n- in bounce, `world.x < -wall` becomes `world.x <= -wall`\n- gone',
    ...copy('02-done', { 'course/01-bounce/start.ts': ball }),
    ...copy('03-random', { 'course/01-bounce/solution.ts': ball.replace('* seconds', '* seconds + Math.random()') }),
  })
  const { code, text } = await built(at(), 'teach test course')
  expect(code).toBe(1)
  expect(text).toMatch(
    /1 harmless, 1 let through:\n +- in bounce, `world.x < -wall` becomes `world.x <= -wall` \(01-bounce\/solution.ts:25\)\n +harmless.md no longer needs: - gone/,
  )
  expect(text).toMatch(/✗ 02-done\n +The start already passes[^]*✗ 03-random\n.*Math\.random/)
})

it('checks a project: 1 with the smallest failing input, and 0 once it passes', async () => {
  const at = folderWith({ 'ann/02-animation/main.ts': mains[1].solution.replace('Math.max(0, ', '(') })
  expect(await built(at(), 'check ann')).toEqual({
    code: 1,
    text: expect.stringMatching(/For fuseLength\(6\)\n +Expected: +Yours:\n +0 +-40/),
  })
  writeFileSync(
    at('ann/02-animation/main.ts'),
    `\uFEFF${mains[1].solution.replace('90 *', 'speed *')}\r\nimport { speed } from './speed'`,
  )
  writeFileSync(at('ann/02-animation/speed.ts'), 'export const speed: number = 90, name: string = 1')
  expect(await built(at(), 'check ann')).toEqual({
    code: 0,
    text: expect.stringMatching(/3 of 3 checks pass, with 1 type error[^]*speed\.ts:1/),
  })
  expect((await sheen('check', at())).err).toContain('name the folder that sheen course wrote')
  expect((await sheen('check', at(), '--lesson', '99')).code).toBe(2)
})

it('adds lessons to a project and never overwrites work', async () => {
  const at = folderWith({ '02-animation/main.ts': '// mine' })
  expect((await sheen('course', at(), '--lesson', '2')).code).toBe(1)
  expect((await sheen('course', at())).code).toBe(0)
  expect(['02-animation', '03-play'].map((folder) => textAt(at(`${folder}/main.ts`)))).toEqual([
    '// mine',
    mains[2].start,
  ])
})

it("hands out a teacher's course with no solution or hidden check, and checks it there", async () => {
  const at = folderWith(bounce)
  expect((await built(at(), 'course project --from course --workflow')).code).toBe(0)
  expect((await built(at(), 'teach site course --out site')).code).toBe(0)
  expect(textAt(at('project/.github/workflows/checks.yml'))).toContain('run: npm test')
  const secrets = /world\.x \+ world\.speed \* seconds|only touches a wall|Opens a safe cell for the player/
  for (const path of ['project', 'site'].flatMap((folder) =>
    pathsIn(at(folder)).map((file) => at(`${folder}/${file}`)),
  ))
    expect(secrets.test(String(path.endsWith('.tgz') ? gunzipSync(readFileSync(path)) : textAt(path))), path).toBe(
      false,
    )

  writeFileSync(at('project/01-bounce/main.ts'), ball.replace('> wall', '>= wall'))
  expect(await built(at('project'), 'check')).toEqual({ code: 0, text: '✓ 01-bounce: 3 of 3 checks pass\n' })
  expect((await sheen('course', at('project'), '--lesson', '5')).err).toContain('--from')
  expect((await sheen('teach', 'site', at('course'), '--out', at('project'))).err).toContain("is not a course's site")
  await sheen('teach', 'site', at('course'), '--out', at('site'), '--solutions')
  expect(textAt(at('site/course.json')).match(RegExp(secrets, 'g'))).toEqual(['world.x + world.speed * seconds'])
  appendFileSync(at('project/01-bounce/checks.json'), '}')
  expect((await sheen('check', at('project'))).err).toBe(
    '01-bounce/checks.json is damaged; get it from your teacher again.\n',
  )
})

it('grades a class into every report', async () => {
  const at = folderWith({
    ...bounce,
    'class/=good/main.ts': ball,
    'class/<b>edge/01-bounce/main.ts': ball.replace('> wall', '>= wall'),
    'class/slow/main.ts': ball.replace('* seconds', "* seconds / 2, '<script>': 1"),
    'class/broken/main.ts': 'export const = 1',
    'class/exported.json': writeWork({
      drafts: { 'renamed:01-bounce': bounce['course/01-bounce/start.ts'] },
      passed: ['01-bounce'],
    }),
    'class/nothing/essay.pdf': '',
  })
  const { code, text } = await built(
    at(),
    'grade --class class --from course --csv g.csv --json g.json --junit g.xml --feedback pages',
  )
  expect([code, text]).toEqual([0, expect.stringMatching(/\[6\/6\][^]*failed most:\n +3 of 5: lesson 1, move goes on/)])
  expect(textAt(at('g.csv')).split('\r\n')).toEqual([
    '\uFEFF"name","passed","total","lesson 1","reason"',
    expect.stringMatching(/^"<b>edge",4,5,4,".*only touches a wall/),
    `"'=good",5,5,5,""`,
    expect.stringMatching(/^"broken",0,5,0,".*does not compile/),
    expect.stringMatching(/^"exported",0,5,0,".*Next, write move/),
    '"nothing",0,5,0,"No work was found in essay.pdf. Not handed in: 1."',
    expect.stringMatching(/^"slow",3,5,3,".*move\(1, { speed: 0, x: 0 }\)/),
    '',
  ])
  const sample = JSON.parse(textAt(join(root, 'test/fixtures/formats/grades-1.json')))
  expect(JSON.parse(textAt(at('g.json')))).toMatchObject({
    ...sample,
    students: expect.arrayContaining(sample.students),
  })
  const suites = parseXml(textAt(at('g.xml'))).root.children.flatMap(({ attributes }) => attributes ?? [])
  expect(suites[0]).toMatchObject({ name: '<b>edge', tests: '4', failures: '1' })
  expect(readdirSync(at('pages'))).toHaveLength(7)
  expect(textAt(at('pages/slow.html')).match(/<img alt="\w+/g)).toEqual([
    '<img alt="Expected',
    '<img alt="Yours',
    '<img alt="Where',
  ])
  expect(textAt(at('pages/index.html')) + textAt(at('pages/slow.html'))).not.toMatch(/<b>edge|<script>/)
  expect((await sheen('grade', at('absent'), '--csv', at('g.csv'))).code).toBe(1)
})
