import { readFileSync } from 'node:fs'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { orThrow } from '../../../src/core/decode/decode.js'
import { runProgram } from '../../../src/course/modules.js'
import { templateFiles } from '../../../src/node/scaffold.js'
import { fileNameFor } from '../../../src/studio/playground/transfer/file-name.js'
import { asOnePage } from '../../../src/studio/playground/transfer/one-page.js'
import { readProjectFile } from '../../../src/studio/playground/transfer/read-project-file.js'
import { asViteProject } from '../../../src/studio/playground/transfer/vite-project.js'
import { gameOf } from '../../support/projects.js'
import { root } from '../../support/program.js'

const name = `Zoë's <b>"game"</b> & 🦊`
const source = {
  entry: 'main.ts',
  files: {
    'main.ts': "import { words } from './rules/words.js'\nexport const said = words\n",
    'rules/words.ts': 'export const words = \'</script><!--<script> \u2028 é 日本 🦊 $& id="sheen-project"\'\n',
    'package.json': '{ "mine": true }',
    'vendor/notes.md': '',
  },
  assets: { 'art/héros 1.png': Uint8Array.from({ length: 256 }, (_, byte) => byte) },
}
const whole = { name, source, leftOut: [] }

const zipOf = (files: object) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, is]) => [path, typeof is === 'string' ? strToU8(is) : is])),
  )
const read = (files: object) => readProjectFile('work.zip', zipOf(files))
const sample = (file: string) => orThrow(readProjectFile(file, readFileSync(`${root}test/fixtures/formats/${file}`)))
const downloaded = await asViteProject(name, source)

it('imports both downloads whole', async () => {
  expect(readProjectFile('a.zip', downloaded).right).toEqual(whole)
  expect(readProjectFile('a.HTML', strToU8(await asOnePage(name, source))).right).toEqual(whole)
})

it.each(['project-1.zip', 'project-1.html'])('opens the stored %s', (file) => {
  const { name: title, source: stored } = sample(file)
  expect([title, Object.keys(stored.assets), runProgram(stored).main.greeting]).toEqual([
    'Café',
    ['art/dot.png'],
    'olé',
  ])
})

it("opens the first playground's zip", () => {
  const { source: stored, leftOut } = sample('draft-1.zip')
  expect([Object.keys(stored.files), leftOut, runProgram(stored).game.name]).toEqual([['main.ts'], [], 'Bubbles'])
})

describe('a download that was zipped again', () => {
  const entries = Object.entries(unzipSync(downloaded)).filter(([path]) => !path.includes('vendor/sheen/src'))
  const folder = fileNameFor(name)
  const litter = {
    [`${folder}/node_modules/vite/package.json`]: '{}',
    [`${folder}/node_modules/vite/huge.ts`]: new Uint8Array(11e6),
    [`${folder}/dist/index.html`]: '',
    [`${folder}/dist/hero.png`]: '',
    [`${folder}/package-lock.json`]: '{}',
    [`${folder}/src/`]: '',
  }

  it('by macOS', () => {
    const files = entries.flatMap(([path, bytes]) => [
      [path.normalize('NFD'), bytes],
      [`__MACOSX/${path.replace(/[^/]*$/, '._$&')}`, 'fork'],
    ])
    expect(read({ ...Object.fromEntries(files), ...litter, [`${folder}/src/.DS_Store`]: '' }).right).toEqual(whole)
  })

  it('by Windows, one folder deeper', () => {
    const saved = (bytes) => `\uFEFF${Buffer.from(bytes).toString().replaceAll('\n', '\r\n')}`
    const files = entries.map(([path, bytes]) => [
      `Downloads/${path}`.replaceAll('/', '\\'),
      path.endsWith('.png') ? bytes : saved(bytes),
    ])
    expect(read(Object.fromEntries(files)).right).toEqual(whole)
  })

  it('from inside its folder', () =>
    expect(
      read(Object.fromEntries(entries.map(([path, bytes]) => [path.slice(folder.length + 1), bytes]))).right,
    ).toEqual(whole))
})

describe("a name in Windows's old code page", () => {
  const readOld = (files: object) =>
    readProjectFile(
      'a.zip',
      Buffer.from(Buffer.from(zipOf(files)).toString('latin1').replaceAll('h?ros', 'h\x82ros'), 'latin1'),
    )

  it('is named as the cause, if the project needs it', () =>
    expect(readOld({ 'main.ts': '', 'h?ros.png': '' }).left).toContain('The name "h\ufffdros.png" is not in UTF-8'))

  it('does no harm on the folder round the project, or on a file that is left out', () => {
    const { source: imported, leftOut } = orThrow(readOld({ 'h?ros/main.ts': '', 'h?ros/h?ros.psd': '' }))
    expect([Object.keys(imported.files), leftOut]).toEqual([['main.ts'], ['h\ufffdros.psd']])
  })
})

it.each([
  ['game', 'Catch'],
  ['platformer', 'Foxtrot'],
])('imports the %s of `sheen new`, without its tests', (template, title) => {
  const files = Object.fromEntries([
    ...templateFiles('game'),
    ...templateFiles(template),
    ['vendor/sheen-1.0.0.tgz', ''],
  ])
  const imported = orThrow(read(files))
  expect([imported.name, imported.leftOut, gameOf(imported.source).name]).toEqual([title, ['src/game.test.ts'], title])
})

it('moves the entry to the top, and points imports and maps at the files that it took along', () => {
  const { source: moved, leftOut } = orThrow(
    read({
      'index.html': '<script type=module src="/app/Start.ts"></script>',
      'app/Start.ts': "import { a } from '../given/a.js'\nimport { b } from './main'\nexport const sum = a + b",
      'app/main.ts': 'export const b = 2',
      'app/level.tmj': '{"image":"..\\/art\\/tiles.png"}',
      'given/a.ts': "import { b } from '../app/main.js'\nexport const a = 20 * b",
      'art/tiles.png': '',
      'art/tiles.aseprite': '',
      'public/jump.wav': '',
      '../outside.ts': '',
    }),
  )
  expect(runProgram(moved).main.sum).toBe(42)
  expect(moved.files['level.tmj']).toBe('{"image":"./art/tiles.png"}')
  expect([Object.keys(moved.assets), leftOut]).toEqual([['art/tiles.png', 'jump.wav'], ['art/tiles.aseprite']])
})

it('imports one .ts file, as PowerShell saves it', () =>
  expect(readProjectFile('Pong.TS', Buffer.from('\uFEFFconst a = "é"\r\n', 'utf16le')).right).toEqual({
    name: 'Pong',
    source: { entry: 'main.ts', files: { 'main.ts': 'const a = "é"\n' }, assets: {} },
    leftOut: [],
  }))

/** A zip whose directory has one number changed, for its first file. */
function withField(files: object, offset: number, value: number) {
  const zip = Buffer.from(zipOf(files))
  zip.writeUInt16LE(value, zip.indexOf('PK\x01\x02') + offset)
  return zip
}
const many = (count: number, ending: string, contents) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.${ending}`, contents]))
const page = (json: object) => strToU8(`<script id="sheen-project">${JSON.stringify(json)}</script>`)
const inPage = { format: 1, name: '', entry: 'main.ts', files: { 'main.ts': '' }, assets: {} }

it.each([
  ['is empty', 'a.zip', new Uint8Array()],
  ['not a project', 'a.png', strToU8('picture')],
  ['not a project', 'film.ts', Uint8Array.of(71, 0, 17)],
  ['cut short', 'a.zip', downloaded.subarray(0, -30)],
  ['cut short', 'a.zip', downloaded.subarray(30)],
  ['damaged', 'a.zip', withField({ 'main.ts': ' '.repeat(60_000) }, 24, 100)],
  ['password', 'a.zip', withField({ 'main.ts': '' }, 8, 1)],
  ['no .ts file', 'a.zip', zipOf({ 'a.png': '' })],
  ['could start at', 'a.zip', zipOf({ '1/main.ts': '', '2/main.ts': '' })],
  ['several projects', 'a.zip', zipOf({ 'a/package.json': '', 'b/package.json': '' })],
  ['holds 300 files', 'a.zip', zipOf(many(301, 'ts', ''))],
  ['limit of 10 MB', 'a.zip', zipOf({ 'main.ts': '', 'a.png': [new Uint8Array(10_000_001), { level: 0 }] })],
  ['holds 40 MB', 'a.zip', zipOf(many(5, 'png', [new Uint8Array(9e6), { level: 0 }]))],
  ['200000 characters', 'a.ts', strToU8('a'.repeat(200_001))],
  ['holds no project', 'a.html', strToU8('<script>alert(1)</script>')],
  ['cut short', 'a.html', page(inPage).subarray(0, 50)],
  ['newer Sheen', 'a.html', page({ ...inPage, format: 2 })],
  ['first file is missing', 'a.html', page({ ...inPage, entry: 'toString' })],
  ['cannot be read', 'a.html', page({ ...inPage, assets: { 'a.png': '!' } })],
  ['cannot hold a file', 'a.html', page({ ...inPage, files: { 'main.ts': '', '../a.ts': '' } })],
])('refuses a file with "%s" (%#)', (words, fileName, bytes) =>
  expect(readProjectFile(fileName, bytes).left).toContain(words),
)

it('makes a name that any system takes', () =>
  expect(['../My Game: 2?', '日本', '🦊', 'CON'].map(fileNameFor)).toEqual([
    'my-game-2',
    '日本',
    'my-game',
    'con-game',
  ]))
