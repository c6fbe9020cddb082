// A question is asked in a file of its own, which can only import. So TypeScript is shown each of a program's files
// with a line added that exports all its names.

import ts from 'typescript'
import { nodesIn } from './nodes.js'

/** Nothing like a real name, so that TypeScript never offers it for a misspelt one. */
export const hiddenName = (index: number): string => `$hidden$by$the$repl$${index}`
/** The export that has the type of the file's call of `play` or its like. */
export const hiddenLaunch = '$hidden$launch'

export function withHiddenExports(path: string, text: string): string {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest)
  // After an open bracket or comment, one more line would move the complaint.
  const isBroken = Reflect.get(file, 'parseDiagnostics').length > 0
  if (isBroken || (!ts.isExternalModule(file) && /\bexports\b/.test(text))) return text
  const names = topLevelNames(file).map((name, index) => `${name} as ${hiddenName(index)}`)
  const launch = nodesIn(file).find(isLaunch)
  const launched = launch ? `export const ${hiddenLaunch} = ${launch.getText(file)}` : ''
  // A semicolon in front would become the end of the file's own last statement.
  return `${text}\nexport { ${names.join(', ')} };${launched}`
}

const isLaunch = (node: ts.Node): boolean =>
  ts.isCallExpression(node) && ts.isIdentifier(node.expression) && /^(play|launch|simulate)$/.test(node.expression.text)

/** The names that a file declares or imports, in order. */
export const topLevelNames = (file: ts.SourceFile): readonly string[] => [...new Set(file.statements.flatMap(namesOf))]

/** The values and types that a statement declares or imports. */
export function namesOf(statement: ts.Statement): readonly string[] {
  if (ts.isVariableStatement(statement))
    return statement.declarationList.declarations.flatMap(({ name }) => namesBoundBy(name))
  if (ts.isImportDeclaration(statement)) {
    const { name, namedBindings: bindings } = statement.importClause ?? {}
    const named = !bindings ? [] : ts.isNamespaceImport(bindings) ? [bindings] : bindings.elements
    return [...(name ? [name.text] : []), ...named.map((element) => element.name.text)]
  }
  const { name } = statement as ts.DeclarationStatement
  return name && ts.isIdentifier(name) && name.text !== 'global' ? [name.text] : []
}

const namesBoundBy = (name: ts.BindingName): readonly string[] =>
  ts.isIdentifier(name)
    ? [name.text]
    : name.elements.flatMap((element) => (ts.isBindingElement(element) ? namesBoundBy(element.name) : []))
