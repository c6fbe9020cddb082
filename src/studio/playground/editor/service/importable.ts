// The names that a file could import, from Sheen and from the program's other files.

import ts from 'typescript'
import { original } from '../../../../repl/types/nodes.js'
import type { Workspace } from '../../../../repl/types/workspace.js'
import { offeredModules } from '../../../../course/program/typed-program.js'
import { addressFrom } from '../../projects/paths.js'

/** A name, and the specifier of the module that exports it. `isType` says that it is only a type. */
export type Import = { readonly name: string; readonly from: string; readonly isType: boolean }

/** The program's own names come first. */
export function importableIn(
  workspace: Workspace,
  file: ts.SourceFile,
): readonly (Import & { readonly symbol: ts.Symbol })[] {
  const program = workspace.program()
  const checker = program.getTypeChecker()
  const own = workspace.project().files.filter((path) => path !== file.fileName)
  const modules = [
    ...own.map((path) => [addressFrom(file.fileName, path).replace(/\.ts$/, '.js'), path] as const),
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
