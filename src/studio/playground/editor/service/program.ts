// A program and the library as TypeScript sees them: files in memory.

import ts from 'typescript'
import type { Files, Source } from '../../../../course/lesson.js'
import { createWorkspace, fixedOptions, type Project, type Workspace } from '../../../../repl/types/workspace.js'

/** The editor calls a program's file by its path in the `Source`, and one of the library's by a path from `/`. */
export interface Program {
  readonly workspace: Workspace
  /** A source with no files of its own names a shipped game's entry. */
  projectOf(source: Source | undefined): Project
  /** Turns to a source, and gives one of its files, or of the library's. */
  open(source: Source, path: string): ts.SourceFile
  /** The editor's path for one of TypeScript's. */
  pathOf(fileName: string): string
}

const options: ts.CompilerOptions = {
  ...fixedOptions,
  strict: true,
  noImplicitReturns: true,
  resolveJsonModule: true,
  target: ts.ScriptTarget.ES2023,
  lib: ['lib.es2023.d.ts'],
  types: [],
}

/** The modules whose names are offered before they are imported, and their files. */
export const libraryEntries: Files = {
  sheen: '/src/entries/sheen.ts',
  'sheen/kit': '/src/entries/kit.ts',
  'sheen/timeline': '/src/entries/timeline.ts',
}

const exportsText = 'const text: string; export default text'
const sandboxTypes = {
  'types/sandbox.d.ts': `declare const console: { log(...values: unknown[]): void }
declare module '*?raw' { ${exportsText} }
declare module '*?url' { ${exportsText} }`,
}
const ambient = ['/types/sandbox.d.ts', ...Object.values(libraryEntries)]

/** A program's files are kept apart from the library's, whatever they are called. */
const folder = '/program'

const under = (root: string, files: Files): ReadonlyMap<string, string> =>
  new Map(Object.entries(files).map(([path, text]) => [`${root}/${path}`, text]))

/** An imported asset is its address. TypeScript looks for the type of `./hero.png` in `hero.png.d.ts`. */
const typesOfAssets = ({ assets = {} }: Source): Files =>
  Object.fromEntries(Object.keys(assets).map((path) => [`${path}.d.ts`, `declare ${exportsText}`]))

export function createProgram(libraryFiles: Files): Program {
  const library = under('', { ...libraryFiles, ...sandboxTypes })
  let own = under(folder, {})
  let known: string | undefined
  let edition = 0

  const workspace = createWorkspace({
    libFolder: '/node_modules/typescript/lib',
    readFile: (path) => own.get(path) ?? library.get(path),
    fileExists: (path) => own.has(path) || library.has(path),
    libraryModule(specifier) {
      if (/^sheen(\/\w+)?$/.test(specifier)) return `/src/entries/${specifier.slice('sheen/'.length) || 'sheen'}.ts`
      return specifier === 'io-ts' ? '/node_modules/io-ts/lib/index.d.ts' : undefined
    },
    isLibrary: (path) => path.startsWith('/src/'),
    settingsFor: () => ({ options, ambient }),
    shown: (path) =>
      own.has(path) ? path.replace(/^.*\//, '') : path.replace(/^\/src/, 'sheen/src').replace('/node_modules/', ''),
  })

  function projectOf(source: Source | undefined): Project {
    const text = JSON.stringify(source)
    if (text !== known) edition++
    known = text
    own = under(folder, source ? { ...typesOfAssets(source), ...source.files } : {})
    if (!source) return { files: [], folder, edition }
    const main = own.size > 0 ? `${folder}/${source.entry}` : `/${source.entry}`
    const others = [...own.keys()].filter((path) => /(?<!\.d)\.ts$/.test(path) && path !== main)
    return { files: [...others, main], folder, edition }
  }

  return {
    workspace,
    projectOf,
    open(source, path) {
      workspace.open(projectOf(source))
      return workspace.program().getSourceFile(path.startsWith('/') ? path : `${folder}/${path}`)!
    },
    pathOf: (fileName) => (own.has(fileName) ? fileName.slice(folder.length + 1) : fileName),
  }
}
