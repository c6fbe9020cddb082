// The names that a file could import, from Sheen and from the program's other files.

import ts from 'typescript'
import { original } from '../../../../repl/types/nodes.js'
import type { Workspace } from '../../../../repl/types/workspace.js'
import { offeredModules } from '../../../../course/program/typed-program.js'

/** A name, and the specifier of the module that exports it. `isType` says that it is only a type. */
export type Import = { readonly name: string; readonly from: string; readonly isType: boolean }

/** How one file's import names another, as in `../rules/board.js`. */
function specifierOf(target: string, importer: string): string {
  const to = target.replace(/\.ts$/, '.js').split('/')
  const from = importer.split('/').slice(0, -1)
  while (from.length > 0 && from[0] === to[0]) for (const parts of [from, to]) parts.shift()
  return ('../'.repeat(from.length) || './') + to.join('/')
}

/** The program's own names come first. */
export function importableIn(
  workspace: Workspace,
  file: ts.SourceFile,
): readonly (Import & { readonly symbol: ts.Symbol })[] {
  const program = workspace.program()
  const checker = program.getTypeChecker()
  const own = workspace.project().files.filter((path) => path !== file.fileName)
  const modules = [
    ...own.map((path) => [specifierOf(path, file.fileName), path] as const),
    ...offeredModules.map((name) => [name, workspace.libraryModule(name)!] as const),
  ]
  return modules.flatMap(([from, path]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(path)!)
    return (module ? checker.getExportsOfModule(module) : [])
      .filter(({ name }) => name !== 'default' && !name.startsWith('$hidden'))
      .map((exported) => ({ name: exported.name, symbol: original(checker, exported) }))
      .map(({ name, symbol }) => ({ name, from, symbol, isType: !(symbol.flags & ts.SymbolFlags.Value) }))
  })
}
