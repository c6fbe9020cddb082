import { readFileSync } from 'node:fs'
import { lexer } from 'marked'
import { expect, it } from 'vitest'
import library from 'virtual:library-files'
import { listRemixes } from '../../../scripts/remixes.js'
import { orThrow } from '../../../src/core/decode/decode.js'
import { shippedEntries } from '../../../src/games/shipped.js'
import { examples } from '../../../src/studio/arcade/gallery/examples.js'
import { chapters, loadChapter } from '../../../src/studio/manual/chapters.js'
import { programsIn } from '../../../src/studio/manual/programs.js'
import { messageOf } from '../../../src/repl/types/nodes.js'
import { errorsIn } from '../../../src/repl/types/reports.js'
import { createProgram, libraryOf } from '../../../src/course/program/typed-program.js'
import { remixOf } from '../../../src/studio/playground/remix/remix.js'
import { click, send, start, tick } from '../../../src/entries/timeline.js'
import { gameOf } from '../../support/projects.js'
import { root } from '../../support/program.js'

const ids = [...listRemixes().keys()]
const sourceOf = async (id: string) => orThrow(await remixOf(id)).source

it('has just the programs that the pages link to', async () => {
  const pages = await Promise.all(chapters.map(async ([name]) => [name, lexer((await loadChapter(name)) ?? '')]))
  const inManual = pages.flatMap(([name, tokens]) => [...programsIn(name, tokens).values()].map(({ id }) => id))
  expect(inManual.length).toBeGreaterThan(10)
  expect(ids.toSorted()).toEqual(
    [...examples.map(({ name }) => `gallery/${name}`), ...Object.keys(shippedEntries), ...inManual].sort(),
  )
})

it.each(ids)('plays and draws %s', async (id) => {
  const game = gameOf(await sourceOf(id))
  expect(game.render(tick(2, send(click(0, 0), tick(2, start(game, 1)))).world)).toHaveProperty('kind')
})

it('has no type errors in the editor', async () => {
  // As one project, the library is checked only once.
  const sources = await Promise.all(ids.map(sourceOf))
  const gathered = (part: string) =>
    Object.fromEntries(
      sources.flatMap((source, index) =>
        Object.entries(source[part]).map(([path, is]) => [`${ids[index]}/${path}`, is]),
      ),
    )
  const all = { entry: `${ids[0]}/main.ts`, files: gathered('files'), assets: gathered('assets') }
  const { open, workspace } = createProgram(libraryOf(library))
  open(all, all.entry)
  expect(workspace.ownFiles().length).toBeGreaterThan(150)
  const faults = workspace
    .ownFiles()
    .flatMap((file) => errorsIn(workspace, file).map((error) => `${file.fileName}: ${messageOf(error)}`))
  expect(faults).toEqual([])
})

it.each([
  ['minesweeper', 'game.ts', 'src/games/minesweeper', "name: 'minesweeper'"],
  ['manual/minesweeper/the-game-and-its-rules', 'game.ts', 'src/games/minesweeper', "name: 'minesweeper'"],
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
