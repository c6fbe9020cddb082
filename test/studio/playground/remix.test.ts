import { readFileSync } from 'node:fs'
import { Image } from '@napi-rs/canvas'
import { lexer } from 'marked'
import { describe, expect, it } from 'vitest'
import library from 'virtual:library-files'
import { listRemixes } from '../../../scripts/remixes.js'
import { orThrow } from '../../../src/core/decode/decode.js'
import { runProgram } from '../../../src/course/modules.js'
import { shippedEntries } from '../../../src/games/shipped.js'
import { examples } from '../../../src/studio/arcade/gallery/examples.js'
import { chapters, loadChapter } from '../../../src/studio/manual/chapters.js'
import { programsIn } from '../../../src/studio/manual/programs.js'
import { createService } from '../../../src/studio/playground/editor/service/service.js'
import { remixOf } from '../../../src/studio/playground/remix/remix.js'
import { mapReader } from '../../../src/studio/playground/sandbox/maps.js'
import { click, runScript, start } from '../../../src/entries/timeline.js'
import { root } from '../../support/program.js'

const ids = [...listRemixes().keys()]
const sourceOf = async (id: string) => orThrow(await remixOf(id)).source

function gameOf(source) {
  const sizeOf = (path: string) => {
    const { width, height } = Object.assign(new Image(), { src: Buffer.from(source.assets[path]) })
    return [width, height]
  }
  return runProgram(source, { mapAt: mapReader(source, { sizeOf, addressOf: ({ path }) => path }) }).game
}

it('has just the programs that the pages link to', async () => {
  const pages = await Promise.all(chapters.map(async ([name]) => [name, lexer((await loadChapter(name)) ?? '')]))
  const inManual = pages.flatMap(([name, tokens]) => [...programsIn(name, tokens).values()].map(({ id }) => id))
  expect(inManual.length).toBeGreaterThan(10)
  expect(ids.toSorted()).toEqual(
    [...examples.map(({ name }) => `gallery/${name}`), ...Object.keys(shippedEntries), ...inManual].sort(),
  )
})

describe.each(ids)('%s', (id) => {
  it('plays and draws', async () => {
    const game = gameOf(await sourceOf(id))
    expect(game.render(runScript([2, ...click([0, 0]), 2], start(game, 1)).world)).toHaveProperty('kind')
  })
})

it('has no type errors in the editor', async () => {
  const service = createService(library)
  const faults = []
  const checked = new Set()
  for (const id of ids) {
    const source = await sourceOf(id)
    // The manual's copies of a game repeat the game's own files.
    for (const [path, text] of Object.entries(source.files)) {
      if (!path.endsWith('.ts') || checked.has(path + text)) continue
      checked.add(path + text)
      faults.push(...service.errors(source, path).map((error) => `${id} ${path}: ${error.text}`))
    }
  }
  expect(faults).toEqual([])
})

it.each([
  ['minesweeper', 'game.ts', 'src/games/minesweeper', "name: 'minesweeper'"],
  ['manual/minesweeper/in-your-own-code', 'game.ts', 'src/games/minesweeper', "name: 'minesweeper'"],
  ['gallery/platformer', 'game.ts', 'templates/platformer/src', "name: 'Foxtrot'"],
])('gives the real source of %s, and obeys an edit to it', async (id, path, folder, words) => {
  const source = await sourceOf(id)
  expect(source.files[path]).toBe(readFileSync(`${root}${folder}/${path}`, 'utf8'))
  const files = { ...source.files, [path]: source.files[path].replace(words, "name: 'mine'") }
  expect(gameOf({ ...source, files }).name).toBe('mine')
})

it('brings every image and sound that a listing names', async () => {
  const missing = []
  for (const id of ids) {
    const { files, assets } = await sourceOf(id)
    for (const [, name] of files['main.ts'].matchAll(/'([\w/]+\.(?:png|jpg|svg|wav|ogg|mp3|woff2))'/g))
      if (!assets[name]) missing.push(`${id}: ${name}`)
  }
  expect(missing).toEqual([])
})

it.each(['nothing', 'constructor', ''])('has no program called "%s"', async (id) =>
  expect((await remixOf(id)).left).toContain('choose one from the gallery'),
)
