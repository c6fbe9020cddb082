// The programs that the site offers to remix, gathered from the gallery, the manual and the games.

import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { fileURLToPath } from 'node:url'
import { lexer } from 'marked'
import type { Source } from '../src/course/lesson.js'
import { pathsIn } from '../src/node/files.js'
import { programsIn } from '../src/studio/manual/programs.js'
import { kindOfPath, type NamedSource } from '../src/studio/playground/limits.js'

const root = fileURLToPath(new URL('..', import.meta.url))
const read = (path: string): string => readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n')
const namesIn = (folder: string): readonly string[] =>
  readdirSync(join(root, folder)).map((file) => posix.parse(file).name)
const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1)

type Contents = Omit<Source, 'entry'>

/** The files of a folder that a project can hold, without its tests. */
function contentsOf(folder: string, isWanted = (_path: string): boolean => true): Contents {
  const paths = pathsIn(join(root, folder)).filter(
    (path) => kindOfPath(path) && !path.endsWith('.test.ts') && isWanted(path),
  )
  const isAsset = (path: string): boolean => kindOfPath(path) === 'asset'
  return {
    files: Object.fromEntries(paths.filter((path) => !isAsset(path)).map((path) => [path, read(`${folder}/${path}`)])),
    assets: Object.fromEntries(paths.filter(isAsset).map((path) => [path, readFileSync(join(root, folder, path))])),
  }
}

function project(name: string, main: string, { files, assets }: Contents = { files: {} }): NamedSource {
  return { name, source: { entry: 'main.ts', files: { 'main.ts': main, ...files }, assets } }
}

function game(name: string): NamedSource {
  const main = `import { launch } from 'sheen'
import { ${name} } from './game.js'

// game.ts puts the parts together: world.ts is what can change, input.ts and update.ts change it, and view.ts draws it.

launch(${name}())
`
  const contents = contentsOf(`src/games/${name}`)
  const guide = Object.hasOwn(contents.files, 'world.ts') ? main : main.replace(/^\/\/.*\n\n/m, '')
  return project(capitalised(name), guide, contents)
}

/** A listing comes with the files that it names in docs/files. One that imports a game comes with that game's source. */
function listing(heading: string, code: string): NamedSource {
  const name = heading.replace(/^\d+\. |`/g, '')
  const named = contentsOf('docs/files', (path) => code.includes(path))
  const imported = namesIn('src/games').find((shipped) => code.includes(`from 'sheen/${shipped}'`))
  if (!imported) return project(name, code, named)
  const index = read(`src/entries/${imported}.ts`).replaceAll(`'../games/${imported}/`, "'./")
  return project(name, code.replaceAll(`'sheen/${imported}'`, "'./index.js'"), {
    files: { ...named.files, 'index.ts': index, ...contentsOf(`src/games/${imported}`).files },
    assets: named.assets,
  })
}

/** A way to gather each program, by its id. */
export function listRemixes(): ReadonlyMap<string, () => NamedSource> {
  const remixes = new Map<string, () => NamedSource>()
  const examples = 'src/studio/arcade/gallery/examples'
  for (const name of namesIn(examples))
    remixes.set(`gallery/${name}`, () => project(capitalised(name), read(`${examples}/${name}.ts`)))
  // As in `sheen new`, a template's files are laid over the starter's.
  for (const name of namesIn('templates').filter(
    (template) => template !== 'game' && existsSync(join(root, `templates/${template}/src`)),
  ))
    remixes.set(`gallery/${name}`, () =>
      project(capitalised(name), read('templates/game/src/main.ts'), contentsOf(`templates/${name}/src`)),
    )
  for (const name of namesIn('src/games'))
    if (existsSync(join(root, `src/games/${name}/game.ts`))) remixes.set(name, () => game(name))
  for (const chapter of namesIn('docs').filter((name) => existsSync(join(root, `docs/${name}.md`))))
    for (const { id, heading, code } of programsIn(chapter, lexer(read(`docs/${chapter}.md`))).values())
      remixes.set(id, () => listing(heading, code))
  return remixes
}
