import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { red, rectangleSolid, color, white } from 'sheen'
import { minesweeper } from 'sheen/minesweeper'
import { loadBitmap, toPng } from 'sheen/node'
import { click, record, send, start, tick } from 'sheen/timeline'
import { folderWith, root, sheen, sheenArguments } from './harness.js'

const counter = (handle = 'world') => `
import { play, inWindow, white, circleSolid } from 'sheen'
play(inWindow('Grow', [60, 40]), white, 10, 1, circleSolid,
  (event, world) => ${handle},
  (_, world) => world + 1)`

const redSquare = toPng(color(red, rectangleSolid(4, 4)), { size: [4, 4], background: white })

function pixelAt(file: string, x: number, y: number): number[] {
  const { width, rgba } = loadBitmap(file)
  return [...rgba.slice(4 * (y * width + x), 4 * (y * width + x) + 3)]
}

/** Each frame's delay in hundredths of a second, read from its graphic control block. */
const delaysIn = (gif: Buffer): number[] =>
  [...gif.toString('hex').matchAll(/21f904..(....)..002c/g)].map(([, delay]) =>
    Buffer.from(delay!, 'hex').readUInt16LE(),
  )

test('help lists the commands and their options, and the version is the package’s', async () => {
  expect((await sheen('--help')).out).toMatch(/serve[^]*new[^]*play[^]*repl[^]*replay[^]*render[^]*fuzz/)
  expect(await sheen('help', '--help')).toEqual(await sheen('--help'))
  expect((await sheen('render', '-h')).out).toContain('--recording')
  expect((await sheen('--version')).out.trim()).toBe(JSON.parse(readFileSync(`${root}package.json`, 'utf8')).version)
})

test.each([
  ['rendr', 'Did you mean render?'],
  ['fuzz', 'Name a game'],
  ['fuzz minesweper', 'Did you mean minesweeper?'],
  ['fuzz fifteen --sede 3', 'Did you mean --seed?'],
  ['fuzz fifteen --seed', '--seed needs a value'],
  ['fuzz fifteen --runs 1.5', '--runs is 1.5, but it should be a whole number'],
  ['fuzz my game.ts', 'one argument too many'],
  ['fuzz minesweeper --options {"width":0}', 'width'],
  ['fuzz minesweeper --options width', 'not JSON'],
  ['render fifteen --out a.jpg', 'ends in .png, .svg or .gif'],
  ['render fifteen --out a.png --size big', 'like 800x600'],
  ['render fifteen --out a.png --step 1 --time 1', 'cannot go together'],
  ['play fifteen', 'needs a terminal'],
  ['\x1b[2J', '\\u001b[2J'],
])('wrong use exits 2 with one line: %j', async (line, sentence) => {
  const { code, out, err } = await sheen(...line.split(' '))
  expect({ code, out, lines: err.trim().split('\n').length }).toEqual({ code: 2, out: '', lines: 1 })
  expect(err).toContain(sentence)
})

describe('replay', () => {
  const run = tick(5, send(click(0, 0), start(minesweeper({ width: 12, height: 5, mines: 9 }), 3)))
  const text = JSON.stringify(record(run), null, 1)

  test.each([
    ['as saved', text],
    ['with a BOM and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('finds a shipped game and its options: %s', async (_, contents) => {
    const { code, out } = await sheen('replay', folderWith({ 'a run.json': contents })('a run.json'))
    expect(code).toBe(0)
    expect(out).toContain(`Step 7 of 7\n${run.game.describe!(run.world)}`)
  })

  test('says what is wrong with a file', async () => {
    const at = folderWith({ 'cut.json': text.slice(0, 200), 'whole.json': text })
    expect(await sheen('replay', at('cut.json'))).toMatchObject({ code: 1, err: expect.stringContaining('cut short') })
    expect((await sheen('replay', at('none.json'))).err).toContain('no such file')
    expect((await sheen('replay', at())).err).toContain('it is a folder')
    expect((await sheen('replay', at('whole.json'), '--game', 'fifteen')).err).toContain('another game')
  })
})

test('fuzz finds a bug and its line, and replay fails on the saved recording', async () => {
  const at = folderWith({ 'bad.ts': counter("event.kind === 'button' ? world.a.b : world"), 'good.ts': counter() })
  const found = await sheen('fuzz', at('bad.ts'), '--out', at('bug.json'))
  expect(found.code).toBe(1)
  expect(found.out).toContain(`${at('bad.ts')}:4:`)
  const replayed = await sheen('replay', at('bug.json'), '--game', at('bad.ts'))
  expect(replayed).toMatchObject({ code: 1, err: expect.stringContaining(`${at('bad.ts')}:4:`) })
  expect((await sheen('replay', at('bug.json'), '--game', at('good.ts'))).code).toBe(0)
  expect((await sheen('replay', at('bug.json'))).code).toBe(2)
  expect(await sheen('fuzz', at('good.ts'), '--runs', '2', '--steps', '20')).toMatchObject({ code: 0, err: '' })
})

describe('render', () => {
  test('draws at a time and a size', async () => {
    const at = folderWith({ 'game.ts': counter() })
    await sheen('render', at('game.ts'), '--out', at('a.png'), '--time', '1', '--size', '120x80')
    expect(loadBitmap(at('a.png'))).toMatchObject({ width: 120, height: 80 })
    expect([pixelAt(at('a.png'), 80, 40), pixelAt(at('a.png'), 84, 40)]).toEqual([
      [0, 0, 0],
      [255, 255, 255],
    ])
  })

  test('makes a GIF that keeps time, and joins frames that are alike', async () => {
    const at = folderWith({ 'game.ts': counter() })
    await sheen('render', at('game.ts'), '--out', at('a.gif'), '--time', '1', '--fps', '30')
    expect(delaysIn(readFileSync(at('a.gif')))).toEqual([...Array.from({ length: 10 }, () => 10), 3])
    expect(pixelAt(at('a.gif'), 0, 0)).toEqual([255, 255, 255])
    expect((await sheen('render', at('game.ts'), '--out', at('a.gif'), '--time', '900')).err).toContain('limit')
  })

  test('finds imported, relative and public images, and puts them inside an SVG', async () => {
    const at = folderWith({
      'index.html': '',
      'public/open.png': redSquare,
      'src/near.PNG': redSquare,
      'src/game.ts': `
        import { display, inWindow, white, image, pictures, translate } from 'sheen'
        import near from './near.PNG'
        const urls = [near, 'near.PNG', '/open.png', new URL('./near.PNG', import.meta.url).href]
        display(inWindow('', [40, 10]), white, pictures(urls.map((url, at) => translate(10 * at - 15, 0, image(url, [10, 10])))))`,
    })
    expect(await sheen('render', at('src/game.ts'), '-o', at('a.png'))).toMatchObject({ code: 0, err: '' })
    for (const x of [5, 15, 25, 35]) expect(pixelAt(at('a.png'), x, 5)).toEqual([255, 0, 0])
    await sheen('render', at('src/game.ts'), '-o', at('a.svg'))
    // The four files are alike, so they are kept once and used four times.
    const addresses = [...readFileSync(at('a.svg'), 'utf8').matchAll(/href="(data:image\/png|.)/g)].map(
      ([, start]) => start,
    )
    expect(addresses).toEqual(['data:image/png', '#', '#', '#', '#'])
  })
})

test.each([
  ['const a = (', /lib\.ts:2:\d+: /],
  ["import { circl } from 'sheen'; circl(1)", /lib\.ts:2:10: No matching export in "sheen".*Did you mean.*circle/],
  ["import ship from './ship.png'; ship.length", /lib\.ts:2:\d+: There is no file ".\/ship.png"/],
  ["throw new Error('no \\x1b[2J')", /^no \\u001b\[2J \(.*lib\.ts:2:7\)\n$/],
  ['', /has no game/],
])('a mistake in an imported file is placed: %s', async (line, sentence) => {
  const at = folderWith({ 'game.ts': "import './lib.js'", 'lib.ts': `// A library.\n${line}` })
  expect(await sheen('fuzz', at('game.ts'))).toMatchObject({ code: 1, err: expect.stringMatching(sentence) })
})

describe('new', () => {
  test('never overwrites', async () => {
    const at = folderWith({ 'README.md': 'mine' })
    expect(await sheen('new', at())).toMatchObject({ code: 1, err: expect.stringContaining('README.md') })
    expect([readdirSync(at()), readFileSync(at('README.md'), 'utf8')]).toEqual([['README.md'], 'mine'])
  })

  test('names the templates when given another, and writes nothing', async () => {
    const at = folderWith({})
    const err = expect.stringMatching(/^[^\n]*no template called "racer"; choose starter or platformer\.\n/)
    expect(await sheen('new', at(), '--template', 'racer')).toMatchObject({ code: 2, err })
    expect(readdirSync(at())).toEqual([])
  })

  test('has a template that survives the fuzzer', async () => {
    expect(existsSync(join(root, 'templates/game/gitignore'))).toBe(true)
    expect((await sheen('fuzz', join(root, 'templates/game/src/game.ts'), '--runs', '3')).code).toBe(0)
  })
})

test('the transcript in the manual is what the REPL prints', () => {
  const manual = readFileSync(join(root, 'docs/repl.md'), 'utf8')
  const [, command = '', transcript = ''] = /```text\n\$ sheen (.*)\n([^`]*)```/.exec(manual) ?? []
  const lines = transcript.split('\n')
  const isTyped = (line: string): boolean => /^[>…] /.test(line)
  const input = lines.filter(isTyped).map((line) => line.slice(2))
  const { status, stdout, stderr } = spawnSync(process.execPath, [...sheenArguments, ...command.split(' ')], {
    cwd: root,
    input: input.join('\r\n'),
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1' },
  })
  expect(input.length).toBeGreaterThan(10)
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  expect(stdout).toBe(lines.filter((line) => !isTyped(line)).join('\n'))
})
