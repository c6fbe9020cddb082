import * as E from 'fp-ts/lib/Either.js'
import ts from 'typescript'
import type { Source } from '../../../../course/lesson.js'
import { nodesIn, original } from '../../../../repl/types/nodes.js'
import { errorsIn } from '../../../../repl/types/reports.js'
import type { Program } from '../../../../course/program/typed-program.js'

/** A change to one of a program's files. */
export type Replacement = { readonly path: string; readonly from: number; readonly to: number; readonly insert: string }

const nameAt = (file: ts.SourceFile, at: number): ts.Identifier | undefined =>
  nodesIn(file)
    .filter(ts.isIdentifier)
    .find((node) => node.getStart() <= at && at <= node.end)

/** The name to rename for a place. For an import that is the one that was exported, so that every file changes. */
export function nameToRename({ workspace }: Program, file: ts.SourceFile, at: number): E.Either<string, ts.Identifier> {
  const checker = workspace.program().getTypeChecker()
  const name = nameAt(file, at)
  if (!name) return E.left('Put the cursor in a name, then rename it.')
  const isShorthand = ts.isShorthandPropertyAssignment(name.parent)
  const symbol = isShorthand
    ? checker.getShorthandAssignmentValueSymbol(name.parent)
    : checker.getSymbolAtLocation(name)
  const declared = ts.getNameOfDeclaration(symbol && original(checker, symbol).declarations?.[0])
  const target = declared && ts.isIdentifier(declared) && declared.text === name.text ? declared : name
  if (!workspace.ownFiles().includes(target.getSourceFile()))
    return E.left(`${name.text} is defined outside your program, so it cannot be renamed here.`)
  const info = workspace.service.getRenameInfo(file.fileName, name.getStart(), {
    providePrefixAndSuffixTextForRename: true,
  })
  return info.canRename ? E.right(target) : E.left(`${name.text} has no definition to rename; define it first.`)
}

/** Every change that gives a name a new spelling, unless the program would then mean something else. */
export function renaming(
  program: Program,
  source: Source,
  name: ts.Identifier,
  newName: string,
): E.Either<string, readonly Replacement[]> {
  const { workspace } = program
  if (!/^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(newName))
    return E.left('A name is letters, digits and _, and does not start with a digit; choose another.')
  const fileOf = (fileName: string): ts.SourceFile => workspace.program().getSourceFile(fileName)!
  const places = workspace.service
    .findRenameLocations(name.getSourceFile().fileName, name.getStart(), false, false, {
      providePrefixAndSuffixTextForRename: true,
    })!
    .filter(({ fileName }) => workspace.ownFiles().includes(fileOf(fileName)))
    .filter(({ fileName, textSpan }) => workspace.isWritten(fileOf(fileName), textSpan.start))

  const checker = workspace.program().getTypeChecker()
  const meaning = ts.SymbolFlags.Value | ts.SymbolFlags.Type | ts.SymbolFlags.Alias
  const isField = ((checker.getSymbolAtLocation(name)?.flags ?? 0) & ts.SymbolFlags.ClassMember) !== 0
  const isTakenIn = (fileName: string): boolean => {
    const starts = new Set(places.filter((place) => place.fileName === fileName).map(({ textSpan }) => textSpan.start))
    return nodesIn(fileOf(fileName)).some(
      (node) =>
        ts.isIdentifier(node) && starts.has(node.getStart()) && checker.resolveName(newName, node, meaning, true),
    )
  }
  const taken = isField ? undefined : [...new Set(places.map(({ fileName }) => fileName))].find(isTakenIn)
  if (taken) return E.left(`${newName} already means something in ${workspace.shown(taken)}; choose another name.`)

  const replacements = places.map(({ fileName, textSpan: { start, length }, prefixText = '', suffixText = '' }) => ({
    path: program.pathOf(fileName),
    from: start,
    to: start + length,
    insert: prefixText + newName + suffixText,
  }))
  return errorCount(program, replaced(source, replacements)) > errorCount(program, source)
    ? E.left(`The name ${newName} would bring errors, as it is taken or reserved; choose another.`)
    : E.right(replacements)
}

function replaced(source: Source, replacements: readonly Replacement[]): Source {
  const files = { ...source.files }
  for (const { path, from, to, insert } of replacements.toSorted((a, b) => b.from - a.from))
    files[path] = files[path]!.slice(0, from) + insert + files[path]!.slice(to)
  return { ...source, files }
}

function errorCount({ workspace, open }: Program, source: Source): number {
  open(source, source.entry)
  return workspace.ownFiles().flatMap((file) => errorsIn(workspace, file)).length
}
