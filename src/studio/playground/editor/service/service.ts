// TypeScript's answers for the editor, the REPL and the list of todos. It reads code and never runs it.

import * as E from 'fp-ts/lib/Either.js'
import ts from 'typescript'
import type { Files, Source, SourceLine } from '../../../../course/lesson.js'
import type { Answer, Question, Typed } from '../../../../repl/questions.js'
import { createAnswerer } from '../../../../repl/types/answers.js'
import { messageOf, signaturesOf, typeText } from '../../../../repl/types/nodes.js'
import { errorsIn } from '../../../../repl/types/reports.js'
import { fitsFor, holesIn, type Fits, type Hole } from '../../../../repl/types/todos.js'
import { importableIn, type Import } from './importable.js'
import type { TypeReport } from '../../../../course/checking/judge.js'
import { typeReport } from '../../../../course/checking/type-report.js'
import { createProgram, libraryOf } from '../../../../course/program/typed-program.js'
import { nameToRename, renaming, type Replacement } from './renaming.js'

/** Something to say about a stretch of the text. */
export type Note = { readonly from: number; readonly to: number; readonly text: string; readonly docs?: string }

/** A name that could be typed, and the import that it would need. */
export type Offer = { readonly label: string; readonly type: string; readonly boost: number; readonly needs?: Import }

/** A place in a file. Columns count from 1, as lines do. */
export type Place = SourceLine & { readonly column: number }

/** A todo, the names that would fit it, and where it is in the program's own files. */
export type PlacedTodo = Hole & Fits & Place

/** Each question brings the whole program. A path that starts with `/` is one of the library's. */
export type Service = {
  /** Each error, with the imports that would mend it. */
  errors(source: Source, path: string): readonly (Note & { readonly imports: readonly Import[] })[]
  hover(source: Source, path: string, at: number): Note | undefined
  completions(source: Source, path: string, at: number): readonly Offer[]
  details(source: Source, path: string, at: number, offer: Offer): Note | undefined
  /** Where a name is defined, with the file's text if that is the library's. */
  definition(source: Source, path: string, at: number): E.Either<string, Place & { readonly text?: string }>
  nameToRename(source: Source, path: string, at: number): E.Either<string, string>
  rename(source: Source, path: string, at: number, newName: string): E.Either<string, readonly Replacement[]>
  todos(source: Source): readonly PlacedTodo[]
  report(source: Source, pieces: readonly string[]): TypeReport
  answer(source: Source | undefined, question: Question, typed: Typed): Answer
}

/** TypeScript's codes for a name that is not in scope. */
const unknownNameCodes = [2304, 2552, 2582, 2583, 2584, 2593, 2749, 18004]

/** TypeScript ranks local names at 11 and its globals at 15. A name that needs an import comes between them. */
const unimportedBoost = -13

const noteOf = (from: number, length: number, info: Pick<ts.QuickInfo, 'displayParts' | 'documentation'>): Note => ({
  from,
  to: from + length,
  text: ts.displayPartsToString(info.displayParts).replace(/^\(alias\) |\n(import|export) \w+$/g, ''),
  docs: ts.displayPartsToString(info.documentation),
})

const importOf = ({ name, from, isType }: Import): Import => ({ name, from, isType })

export function createService(libraryFiles: Files): Service {
  const program = createProgram(libraryOf(libraryFiles))
  const { workspace, open } = program
  const { service } = workspace
  const answer = createAnswerer(workspace)

  function placeIn(fileName: string, position: number): Place {
    const { line, character } = workspace.program().getSourceFile(fileName)!.getLineAndCharacterOfPosition(position)
    return { path: program.pathOf(fileName), line: line + 1, column: character + 1 }
  }

  function unimported(file: ts.SourceFile, inScope: readonly Offer[]): readonly Offer[] {
    const names = new Set(inScope.map(({ label }) => label))
    // TypeScript offers its own globals just where a value, or a type, may be written.
    const fits = ({ flags }: ts.Symbol): boolean =>
      (names.has('parseInt') && (flags & ts.SymbolFlags.Value) !== 0) ||
      (names.has('Partial') && !names.has('parseInt') && (flags & ts.SymbolFlags.Type) !== 0)
    return importableIn(workspace, file)
      .filter(({ name, symbol }) => !names.has(name) && fits(symbol))
      .map((found) => ({
        label: found.name,
        type: found.isType ? 'type' : 'variable',
        boost: unimportedBoost,
        needs: importOf(found),
      }))
  }

  return {
    errors(source, path) {
      const file = open(source, path)
      const importable = importableIn(workspace, file)
      return errorsIn(workspace, file).map((error) => {
        const from = error.start ?? 0
        const to = Math.min(from + (error.length ?? 0), source.files[path]!.length)
        const unknown = unknownNameCodes.includes(error.code) ? file.text.slice(from, to) : undefined
        const imports = importable.filter(({ name }) => name === unknown).map(importOf)
        return { from, to, imports, text: imports.length > 0 ? `${unknown} has not been imported.` : messageOf(error) }
      })
    },
    hover(source, path, at) {
      const info = service.getQuickInfoAtPosition(open(source, path).fileName, at)
      return info?.kind ? noteOf(info.textSpan.start, info.textSpan.length, info) : undefined
    },
    completions(source, path, at) {
      const file = open(source, path)
      const found = service.getCompletionsAtPosition(file.fileName, at, {})
      const inScope = (found?.entries ?? [])
        .filter(({ name }) => !name.startsWith('$hidden'))
        .map(({ name, kind, sortText }) => ({
          label: name,
          type: kind === 'alias' ? 'variable' : kind,
          boost: -parseInt(sortText, 10) || 0,
        }))
      return found?.isMemberCompletion ? inScope : [...inScope, ...unimported(file, inScope)]
    },
    details(source, path, at, { label, needs }) {
      const file = open(source, path)
      if (!needs) {
        const info = service.getCompletionEntryDetails(
          file.fileName,
          at,
          label,
          undefined,
          undefined,
          undefined,
          undefined,
        )
        return info && noteOf(at, 0, info)
      }
      const symbol = importableIn(workspace, file).find(
        ({ name, from }) => name === label && from === needs.from,
      )?.symbol
      if (!symbol) return undefined
      const checker = workspace.program().getTypeChecker()
      const type = checker.getTypeOfSymbol(symbol)
      const value = signaturesOf(checker, label, type)[0] ?? `const ${label}: ${typeText(checker, type)}`
      const docs = ts.displayPartsToString(symbol.getDocumentationComment(checker))
      return { from: at, to: at, text: needs.isType ? `type ${label}` : value, docs }
    },
    definition(source, path, at) {
      const [found] = service.getDefinitionAtPosition(open(source, path).fileName, at) ?? []
      const file = found && workspace.program().getSourceFile(found.fileName)
      if (!file) return E.left('Put the cursor in a name that is defined or imported, then go to its definition.')
      const place = placeIn(file.fileName, found.textSpan.start)
      return E.right(place.path.startsWith('/') ? { ...place, text: file.text } : place)
    },
    nameToRename: (source, path, at) =>
      E.map((name: ts.Identifier) => name.text)(nameToRename(program, open(source, path), at)),
    rename: (source, path, at, newName) =>
      E.flatMap(nameToRename(program, open(source, path), at), (name) => renaming(program, source, name, newName)),
    todos(source) {
      open(source, source.entry)
      return holesIn(workspace).map((hole) => ({
        ...hole,
        ...fitsFor(workspace, hole),
        ...placeIn(hole.path, hole.position),
      }))
    },
    report: (source, pieces) => typeReport(program, source, pieces),
    answer: (source, question, typed) => answer(program.projectOf(source), question, typed),
  }
}
