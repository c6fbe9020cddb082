// A program in memory as TypeScript sees it. The editor and the grader share this, so they find the same errors.

import ts from 'typescript'
import type { Files, Source } from '../lesson.js'
import { createWorkspace, fixedOptions, type Disk, type Project, type Workspace } from '../../repl/types/workspace.js'
import { isCode } from '../paths.js'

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

/** Where the library's own files are. */
type Library = Omit<Disk, 'settingsFor' | 'shown'>

/** The modules whose names are offered before they are imported. */
export const offeredModules = ['sheen', 'sheen/kit', 'sheen/timeline']

const exportsText = 'const text: string; export default text'
const sandboxTypes = {
  path: '/types/sandbox.d.ts',
  text: `declare const console: Record<'log' | 'info' | 'debug' | 'warn' | 'error', (...values: unknown[]) => void>
declare function structuredClone<A>(value: A): A
declare module '*?raw' { ${exportsText} }
declare module '*?url' { ${exportsText} }`,
}

/** A program's files are kept apart from the library's, whatever they are called. */
const folder = '/program'

const under = (root: string, files: Files): ReadonlyMap<string, string> =>
  new Map(Object.entries(files).map(([path, text]) => [`${root}/${path}`, text]))

/** An imported asset is its address. TypeScript looks for the type of `./hero.png` in `hero.png.d.ts`. */
const typesOfAssets = ({ assets = {} }: Source): Files =>
  Object.fromEntries(Object.keys(assets).map((path) => [`${path}.d.ts`, `declare ${exportsText}`]))

/** The file in `lib` that an import of fp-ts or io-ts means, without its ending. */
const inLib = (specifier: string): string =>
  specifier.replace(
    /^(fp-ts|io-ts)(?:\/(?:lib\/|es6\/)?(\w+)(?:\.js)?)?$/,
    (_, name, part = 'index') => `${name}/lib/${part}`,
  )

/** A library whose files are all in memory, by their paths from the top of a checkout. */
export function libraryOf(files: Files): Library {
  const texts = under('', files)
  return {
    libFolder: '/node_modules/typescript/lib',
    readFile: (path) => texts.get(path),
    fileExists: (path) => texts.has(path),
    libraryModule(specifier) {
      if (/^sheen(\/\w+)?$/.test(specifier)) return `/src/entries/${specifier.slice('sheen/'.length) || 'sheen'}.ts`
      return /^(fp|io)-ts(\/|$)/.test(specifier) ? `/node_modules/${inLib(specifier)}.d.ts` : undefined
    },
    isLibrary: (path) => path.startsWith('/src/'),
  }
}

export function createProgram(library: Library): Program {
  const ambient = [sandboxTypes.path, ...offeredModules.map((name) => library.libraryModule(name)!)]
  let own = under(folder, {})
  let known: string | undefined
  let edition = 0

  const isOwn = (path: string): boolean => `${path}/`.startsWith(`${folder}/`)
  const workspace = createWorkspace({
    libFolder: library.libFolder,
    libraryModule: library.libraryModule,
    isLibrary: library.isLibrary,
    readFile: (path) =>
      path === sandboxTypes.path ? sandboxTypes.text : isOwn(path) ? own.get(path) : library.readFile(path),
    fileExists: (path) => (isOwn(path) ? own.has(path) : library.fileExists(path)),
    settingsFor: () => ({ options, ambient }),
    shown: (path) =>
      own.has(path) ? path.replace(/^.*\//, '') : path.replace(/^\/src/, 'sheen/src').replace('/node_modules/', ''),
  })

  function projectOf(source: Source | undefined): Project {
    const text = JSON.stringify(source && [source.entry, source.files, Object.keys(source.assets ?? {})])
    if (text !== known) edition++
    known = text
    own = under(folder, source ? { ...typesOfAssets(source), ...source.files } : {})
    if (!source) return { files: [], folder, edition }
    const main = own.size > 0 ? `${folder}/${source.entry}` : `/${source.entry}`
    const others = [...own.keys()].filter((path) => isCode(path) && !path.endsWith('.d.ts') && path !== main)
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
