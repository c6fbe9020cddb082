import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import * as E from 'fp-ts/lib/Either.js'
import { describe, expect, it } from 'vitest'
import { orThrow } from '../../../src/core/decode/decode.js'
import { maxLinkLength } from '../../../src/studio/player/packing.js'
import { fitLink, readLink } from '../../../src/studio/playground/link.js'
import { withNewFile, withRenamed } from '../../../src/studio/playground/projects/contents.js'
import { OpenProject } from '../../../src/studio/playground/projects/open-project.js'
import { readPath } from '../../../src/studio/playground/projects/paths.js'
import { upload } from '../../../src/studio/playground/projects/upload.js'
import { usageOf } from '../../../src/studio/playground/projects/usage.js'
import { modelBrowser } from '../../browser/store/browser-model.js'

const refusal = (words) => E.left(expect.stringContaining(words))

it.each([
  [' player ', E.right('player.ts')],
  ['./rules\\Board.TS', E.right('rules/Board.ts')],
  ['/art/Hero 2.PNG', E.right('art/Hero 2.PNG')],
  ['', refusal('needs a name')],
  ['game.js', refusal('cannot hold')],
  ['../up', refusal('cannot be')],
  ['a//b', refusal('cannot be')],
  ['what?', refusal('cannot be')],
  ['x'.repeat(300), refusal('at most 200')],
])('reads the name %j', (typed, path) => expect(readPath(typed, 'ts')).toEqual(path))

describe('renaming', () => {
  const files = {
    'main.ts': `import { a } from './a'\nimport "./a.js"\nimport url from './h.png'\n// it's h.png\nimage('h.png'), say('a'), image(\`/h.png\`)`,
    'a.ts': "import type { B } from './lib/b.ts'\nimport './gone'",
    'lib/b.ts': "export * from '../a'",
    'h.png': { hash: '', size: 1 },
  }

  it('mends the imports of a file, and its own', () => {
    expect(orThrow(withRenamed('a.ts', 'lib/c.ts', files))).toEqual({
      'main.ts': files['main.ts'].replaceAll('./a', './lib/c'),
      'lib/c.ts': "import type { B } from './b.ts'\nimport './gone'",
      'lib/b.ts': "export * from './c'",
      'h.png': files['h.png'],
    })
  })

  it("mends the import of a folder's index, and leaves the start of an address", () => {
    const before = { 'main.ts': '', 'a.ts': "import './lib'\nimage('./a/' + name)", 'lib/index.ts': '' }
    expect(orThrow(withRenamed('a.ts', 'rules/a.ts', before))['rules/a.ts']).toBe(
      "import '../lib/index'\nimage('./a/' + name)",
    )
  })

  it("mends an image's addresses, and leaves other text", () => {
    expect(
      orThrow(withRenamed('h.png', "art/Jo's.png", files))
        ['main.ts'].split('\n')
        .slice(2),
    ).toEqual([
      "import url from './art/Jo\\'s.png'",
      "// it's h.png",
      "image('art/Jo\\'s.png'), say('a'), image(`/art/Jo's.png`)",
    ])
  })

  it('refuses a name that is taken in any case, and a change of kind', () => {
    expect(withRenamed('a.ts', 'Main.ts', files)).toEqual(refusal('already a file main.ts'))
    expect(withNewFile('A.ts', files)).toEqual(refusal('already a file a.ts'))
    expect(withRenamed('h.png', 'h.wav', files)).toEqual(refusal('ending'))
    expect(orThrow(withRenamed('a.ts', 'A.ts', files))).toHaveProperty(['A.ts'])
  })
})

describe('uploading', () => {
  async function uploaded(files) {
    const browser = modelBrowser()
    const source = { entry: 'main.ts', files: { 'main.ts': '' }, assets: { 'hero.png': new Uint8Array([1]) } }
    const work = orThrow(OpenProject.begin(browser.openTab().store, 'A', source))
    const uploads = Object.entries(files).map(([path, data]) => ({ path, file: new File([data], path) }))
    const outcome = upload(work, uploads)
    let isDone = false
    void outcome.then(() => (isDone = true))
    while (!isDone) await browser.settle()
    return { work, ...(await outcome) }
  }

  it('reads code as Windows saves it, keeps a map apart from the code, and names what it cannot take', async () => {
    const utf16 = Buffer.from('\uFEFFé\r\n', 'utf16le')
    const { work, message, path } = await uploaded({
      'a.ts': '\uFEFFa\r\nb',
      'b.ts': utf16,
      'L.TMX': '<map/>',
      'c.psd': 'x',
    })
    expect(work.source.files).toEqual({ 'main.ts': '', 'a.ts': 'a\nb', 'b.ts': 'é\n', 'L.TMX': '<map/>' })
    expect([path, work.accessTo('L.TMX')]).toEqual(['L.TMX', 'previewed'])
    expect(message).toMatch(/^Added a.ts, b.ts and L.TMX. A project cannot hold "c.psd"/)
  })

  it('replaces a file of the same name in another case, which can be undone', async () => {
    const { work, message, before } = await uploaded({ 'Hero.PNG': 'ab' })
    expect([message, work.source.assets['hero.png'].length]).toEqual(['Replaced hero.png.', 2])
    work.change('', before)
    expect(work.source.assets).toEqual({ 'hero.png': new Uint8Array([1]) })
  })

  it.each([
    [{ 'a.png': '' }, 'empty'],
    [{ 'a.png': 'a', 'b.wav': new Uint8Array(10_000_001) }, '10 MB'],
    [{ 'a.ts': 'a'.repeat(200_001) }, '200000 characters'],
    [Object.fromEntries(Array.from({ length: 299 }, (_, n) => [`${n}.ts`, 'a'])), '300 files'],
  ])('adds nothing past a limit (%#)', async (files, words) => {
    const { work, message } = await uploaded(files)
    expect(message).toContain(words)
    expect(work.paths).toEqual(['main.ts', 'hero.png'])
  })
})

it.each([
  ['maps/level 1.tmx', "import level1Map from './maps/level 1.tmx'"],
  ['2.tmj', "import myMap from './2.tmj'"],
  ["Jo's.wav", "playSound(sound('Jo\\'s.wav'))"],
])('gives a line that uses %s', (path, code) => expect(usageOf(path).code).toBe(code))

describe('a link', () => {
  const noise = (size) => new Uint8Array(randomBytes(size))
  const opened = ({ link }) => orThrow(readLink(link.replace(/.*share=/, '')))

  it('carries all of the code and the files that fit, and names the rest', () => {
    const assets = {
      'song.mp3': noise(2e6),
      'a.png': noise(maxLinkLength / 4),
      'b.wav': noise(maxLinkLength * 0.6),
      'c.png': noise(500),
    }
    const fitted = fitLink('http://site/#/playground', { code: 'a', files: { 'b.ts': 'b', 'm.tmx': '<map/>' }, assets })
    expect(fitted.link.length).toBeLessThanOrEqual(maxLinkLength)
    expect(opened(fitted)).toEqual({
      code: 'a',
      files: { 'b.ts': 'b', 'm.tmx': '<map/>' },
      assets: { 'a.png': assets['a.png'], 'c.png': assets['c.png'] },
      missing: ['b.wav', 'song.mp3'],
    })
  })

  it('is not made if some code would be left out', () => {
    expect(fitLink('', { code: 'a', files: { 'b.ts': randomBytes(maxLinkLength).toString('hex') } })).toBeUndefined()
  })

  it('opens the stored sample with several files', () => {
    const text = readFileSync(new URL('../../fixtures/formats/project-link-1.txt', import.meta.url), 'utf8')
    const { name, files, assets, missing, inputs } = orThrow(readLink(text))
    expect([name, Object.keys(files), Object.keys(assets), missing]).toEqual([
      'Catch',
      ['world.ts'],
      ['hero.png'],
      ['coin.wav'],
    ])
    expect(inputs.length).toBeGreaterThan(0)
  })
})
