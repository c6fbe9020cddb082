// TypeScript over files in memory, for the editor, the REPL and the list of todos. It reads code and never runs it.

import ts from 'typescript'
import type { Files, Source } from '../../../course/lesson.js'
import type { Answer, Question, Typed } from '../../../repl/questions.js'
import { createAnswerer } from '../../../repl/types/answers.js'
import { messageOf } from '../../../repl/types/nodes.js'
import { errorsIn } from '../../../repl/types/reports.js'
import { fitsFor, holesIn, type Fits, type Hole } from '../../../repl/types/todos.js'
import { createWorkspace, fixedOptions, type Project } from '../../../repl/types/workspace.js'

/** Something to say about a stretch of the text. */
export type Note = { readonly from: number; readonly to: number; readonly text: string; readonly docs?: string }

/** Each question brings the whole program. A place is one in its entry. */
export type Service = {
  errors(source: Source): readonly Note[]
  hover(source: Source, at: number): Note | undefined
  completions(
    source: Source,
    at: number,
  ): readonly { readonly label: string; readonly type: string; readonly boost: number }[]
  details(source: Source, at: number, name: string): Note | undefined
  todos(source: Source): readonly (Hole & Fits)[]
  answer(source: Source | undefined, question: Question, typed: Typed): Answer
}

const options: ts.CompilerOptions = {
  ...fixedOptions,
  strict: true,
  noImplicitReturns: true,
  target: ts.ScriptTarget.ES2023,
  lib: ['lib.es2023.d.ts'],
  types: [],
}

const consoleTypes = { 'types/console.d.ts': 'declare const console: { log(...values: unknown[]): void }' }

/** A program's files are kept apart from the library's, whatever they are called. */
const folder = '/program'

export function createService(libraryFiles: Files): Service {
  const under = (root: string, files: Files): ReadonlyMap<string, string> =>
    new Map(Object.entries(files).map(([path, text]) => [`${root}/${path}`, text]))
  const library = under('', { ...libraryFiles, ...consoleTypes })
  let own = under(folder, {})
  let known: Source | undefined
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
    settingsFor: () => ({ options, ambient: ['/types/console.d.ts'] }),
    shown: (path) =>
      own.has(path) ? path.replace(/^.*\//, '') : path.replace(/^\/src/, 'sheen/src').replace('/node_modules/', ''),
  })
  const answer = createAnswerer(workspace)

  /** A source with no files of its own names a shipped game's entry. */
  function projectOf(source: Source | undefined): Project {
    if (JSON.stringify(source) !== JSON.stringify(known)) edition++
    known = source
    own = under(folder, source?.files ?? {})
    if (!source) return { files: [], folder, edition }
    const main = own.size > 0 ? `${folder}/${source.entry}` : `/${source.entry}`
    return { files: [...[...own.keys()].filter((path) => path !== main), main], folder, edition }
  }

  /** Turns to a program, and gives the path of its entry. */
  function open(source: Source): string {
    workspace.open(projectOf(source))
    return workspace.project().files.at(-1)!
  }

  const noteOf = (from: number, length: number, info: Pick<ts.QuickInfo, 'displayParts' | 'documentation'>): Note => ({
    from,
    to: from + length,
    text: ts.displayPartsToString(info.displayParts).replace(/^\(alias\) |\n(import|export) \w+$/g, ''),
    docs: ts.displayPartsToString(info.documentation),
  })

  const { service } = workspace
  return {
    errors(source) {
      const main = open(source)
      return errorsIn(workspace, workspace.program().getSourceFile(main)!).map((error) => ({
        from: error.start ?? 0,
        to: Math.min((error.start ?? 0) + (error.length ?? 0), own.get(main)!.length),
        text: messageOf(error),
      }))
    },
    hover(source, at) {
      const info = service.getQuickInfoAtPosition(open(source), at)
      return info && noteOf(info.textSpan.start, info.textSpan.length, info)
    },
    completions: (source, at) =>
      (service.getCompletionsAtPosition(open(source), at, {})?.entries ?? [])
        .filter(({ name }) => !name.startsWith('$hidden'))
        .map(({ name, kind, sortText }) => ({
          label: name,
          type: kind === 'alias' ? 'variable' : kind,
          boost: -parseInt(sortText, 10) || 0,
        })),
    details(source, at, name) {
      const info = service.getCompletionEntryDetails(open(source), at, name, undefined, undefined, undefined, undefined)
      return info && noteOf(at, 0, info)
    },
    todos(source) {
      const main = open(source)
      return holesIn(workspace)
        .filter(({ path }) => path === main)
        .map((hole) => ({ ...hole, ...fitsFor(workspace, hole) }))
    },
    answer: (source, question, typed) => answer(projectOf(source), question, typed),
  }
}
