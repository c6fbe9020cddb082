// Small helpers over TypeScript's trees, symbols and types.

import ts from 'typescript'

/** A node and all that is in it, in the order of the text. */
export function nodesIn(root: ts.Node): readonly ts.Node[] {
  const nodes = [root]
  for (const node of nodes) node.forEachChild((child) => void nodes.push(child))
  return nodes.sort((a, b) => a.pos - b.pos)
}

/** What an imported name stands for. */
export const original = (checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol

const format = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope
const maxTypeLength = 2000

const abridged = (text: string): string => (text.length > maxTypeLength ? `${text.slice(0, maxTypeLength)}…` : text)

/** A type as it would be written. That of `9` is given as `number`, as a person would put it. */
export function typeText(checker: ts.TypeChecker, type: ts.Type): string {
  const isOneValue = type.flags & ts.TypeFlags.Literal && !(type.flags & ts.TypeFlags.EnumLiteral)
  return abridged(checker.typeToString(isOneValue ? checker.getBaseTypeOfLiteralType(type) : type, undefined, format))
}

/** A line for each way to call a function, or none for another value. */
export const signaturesOf = (checker: ts.TypeChecker, name: string, type: ts.Type): readonly string[] =>
  type
    .getCallSignatures()
    .map((signature) => abridged(`function ${name}${checker.signatureToString(signature, undefined, format)}`))

export const messageOf = ({ messageText }: ts.Diagnostic): string =>
  ts
    .flattenDiagnosticMessageText(messageText, '\n')
    .replace(/but it is exported as '\$hidden[^']*'/, 'but it is not exported')

/** The numbers of those of TypeScript's complaints that are treated specially. */
export const codes = {
  unknownName: 2304,
  unknownModule: 2307,
  unknownField: 2339,
  typeUsedAsValue: 2693,
  untypedParameter: [7006, 7031],
  typesNotInstalled: [2580, 2591, 2882, 7016],
}
