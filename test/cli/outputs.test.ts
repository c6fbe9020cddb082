import { linkSync, readFileSync, renameSync, symlinkSync } from 'node:fs'
import { expect, test } from 'vitest'
import { circle, white } from 'sheen'
import { fifteen } from 'sheen/fifteen'
import { toPng } from 'sheen/node'
import { record, start } from 'sheen/timeline'
import { isInput, noteInput } from '../../src/node/inputs.js'
import { loadProgram } from '../../src/node/load/load-game.js'
import { createNodeReplHost } from '../../src/node/repl-host.js'
import { createRepl } from '../../src/repl/repl.js'
import { folderWith, sheen } from './harness.js'

const png = toPng(circle(2), { size: [4, 4], background: white })
const recording = JSON.stringify(record(start(fifteen(), 1)))

function project() {
  const at = folderWith({
    'game.ts': `
      import { play, inWindow, white, image, pictures } from 'sheen'
      import ship from './ship.png'
      import demo from './demo.json'
      const draw = (world) => pictures([ship, ['dra', 'wn.p', 'ng'].join(''), ...(world > 99 ? ['end.png'] : [])].map((url) => image(url, [4, 4])))
      play(inWindow('G', [8, 8]), white, 0, demo.seed, draw, () => { throw new Error('bug') }, (_, world) => world)`,
    'ship.png': png,
    'drawn.png': png,
    'end.png': png,
    'demo.json': recording,
    'run.png': recording,
    'photo.gif': png,
    'page.svg': '<!doctype html><html><svg></svg></html>',
    'settings.json': '{ "format": 1, "game": "G" }',
    'roster.csv': 'name,email\n',
    'commented.csv': 'name,passed,total,lesson 1,reason,comment\r\nann,1,1,1,,well done\r\n',
    'class/ann.json': '{ "format": 1, "drafts": {}, "passed": [] }',
    'class/bob/01-shapes/main.ts': 'export const mine = 1',
    'class/bob/empty.csv': '',
    'empty.json': '',
  })
  symlinkSync(at('demo.json'), at('soft.json'))
  linkSync(at('demo.json'), at('hard.json'))
  return at
}

const run = (at, line: string) =>
  sheen(...line.split(' ').map((word) => (word.startsWith('@') ? `${at()}/${word.slice(1)}` : word)))

test.each([
  ['fuzz @game.ts --out', 'game.ts', 'inputs'],
  ['fuzz @game --out', 'class/../game.ts', 'inputs'],
  ['fuzz @game.ts --out', 'demo.json', 'inputs'],
  ['fuzz @game.ts --out', 'soft.json', 'inputs'],
  ['fuzz @game.ts --out', 'hard.json', 'inputs'],
  ['fuzz @game.ts --out', 'settings.json', 'not a recording'],
  ['fuzz fifteen --out', 'game.ts', 'not a recording'],
  ['play @game.ts --record', 'game.ts', 'inputs'],
  ['play fifteen --record', 'class/ann.json', 'not a recording'],
  ['render @game.ts --out', 'ship.png', 'inputs'],
  ['render @game.ts --out', 'drawn.png', 'inputs'],
  ['render @game.ts --out', 'end.png', 'inputs'],
  ['render fifteen --recording @run.png --out', 'run.png', 'inputs'],
  ['render fifteen --out', 'run.png', 'not a PNG'],
  ['render fifteen --out', 'photo.gif', 'not a GIF'],
  ['render fifteen --out', 'page.svg', 'not an SVG'],
  ['grade @class/bob --csv', 'class/ann.json', 'not a table of grades'],
  ['grade @class/ann.json --csv', 'class/ann.json', 'inputs'],
  ['grade @class/bob --csv', 'class/bob/01-shapes/main.ts', 'not a table of grades'],
  ['grade @class/bob --csv', 'class/bob/empty.csv', 'not a table of grades'],
  ['grade @class/bob --csv', 'roster.csv', 'not a table of grades'],
  ['grade @class/bob --csv', 'commented.csv', 'not a table of grades'],
])('%s %s is refused in a sentence, and nothing is lost', async (line, file, words) => {
  const at = project()
  const before = readFileSync(at(file))
  const { code, out, err } = await run(at, `${line} @${file}`)
  expect({ code, out }).toEqual({ code: 1, out: '' })
  expect(err).toMatch(
    new RegExp(`^".*" cannot be written, as .*${words}; give the name of a new file, such as \\S+\\n$`),
  )
  expect(readFileSync(at(file))).toEqual(before)
})

test('a folder is refused before any grading', async () => {
  const refusal = await run(project(), 'grade --csv @class/bob @class/ann.json')
  expect(refusal).toMatchObject({ code: 1, out: '', err: expect.stringContaining('it is a folder') })
})

test.each([
  'fuzz @game.ts --out @empty.json',
  'render @game.ts --out @a.png',
  'render @game.ts --out @a.svg',
  'render @game.ts --out @a.gif',
  'grade @class/bob --lesson 1 --csv @class/bob/grades.csv',
])('%s writes again over its own output', async (line) => {
  const at = project()
  for (const _ of [1, 2])
    expect(await run(at, line)).toMatchObject({ err: '', out: expect.stringMatching(/Saved|Wrote|into/) })
})

test("the REPL's save keeps to the same rule", async () => {
  const at = project()
  const program = await loadProgram(at('game.ts'))
  const repl = createRepl(createNodeReplHost(program, start(program.game, 1)))
  const save = async (file: string) => (await repl.submit(`save(${JSON.stringify(at(file))})`))[0]
  for (const file of ['game.ts', 'demo.json', 'roster.csv'])
    expect(await save(file)).toEqual({ kind: 'error', text: expect.stringContaining('cannot be written') })
  for (const _ of [1, 2]) expect(await save('new.json')).toMatchObject({ kind: 'text' })
})

test('a file is no input merely for having the number of one that has gone', () => {
  const at = folderWith({ 'read.json': '' })
  noteInput(at('read.json'))
  expect(isInput(at('read.json'))).toBe(true)
  renameSync(at('read.json'), at('other.json'))
  expect(isInput(at('other.json'))).toBe(false)
})

test('a program and its imports may be named in capitals', async () => {
  const at = folderWith({
    'GAME.TS': `import { display, inWindow, white } from 'sheen'
      import { dot } from './DOT.TS'
      display(inWindow('G', [8, 8] as const), white, dot)`,
    'DOT.TS': `import { circle, type Picture } from 'sheen'\nexport const dot: Picture = circle(3)`,
  })
  expect(await sheen('render', at('GAME.TS'), '--out', at('dot.svg'))).toMatchObject({ code: 0, err: '' })
  expect(readFileSync(at('dot.svg'), 'utf8')).toContain('A3 3 0')
})
