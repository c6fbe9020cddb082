// What is left to write: each `todo` and `stub`, with the type that it must have, its users, and the names that fit.

import ts from 'typescript'
import { groupBy } from '../../core/collections.js'
import { nodesIn, original, typeText } from './nodes.js'
import type { Workspace } from './workspace.js'

/** One thing left to write, as plain data. */
export type Hole = {
  readonly name: string
  readonly path: string
  readonly position: number
  readonly place: string
  /** Undefined where nothing says what it must be. */
  readonly type: string | undefined
  /** The function or value that it stands in. */
  readonly owner: string | undefined
  readonly callers: readonly string[]
  /** The types of the arguments that it is reached with, written in terms of `owner`. */
  readonly argumentTypes: string | undefined
}

/** Names with their types: those that fit as they are, and functions whose results do. */
export type Fits = { readonly values: readonly string[]; readonly results: readonly string[] }

type Named = ts.NamedDeclaration & { readonly name: ts.Identifier }

/** Every hole, by file and then from the top down. */
export function holesIn(workspace: Workspace): readonly Hole[] {
  const checker = workspace.program().getTypeChecker()
  const main = workspace.project().files.at(-1)
  const rank = ({ fileName }: ts.SourceFile): string => (fileName === main ? '' : fileName)
  const nodes = workspace
    .ownFiles()
    .toSorted((a, b) => (rank(a) < rank(b) ? -1 : 1))
    .flatMap((file) => nodesIn(file).filter((node) => workspace.isWritten(file, node.end)))
  const symbolOf = (node: ts.Node): ts.Symbol | undefined => {
    const symbol = ts.isShorthandPropertyAssignment(node.parent)
      ? checker.getShorthandAssignmentValueSymbol(node.parent)
      : checker.getSymbolAtLocation(node)
    return symbol && original(checker, symbol)
  }

  // Looking a name up costs time, so that is done only for those spelt as the thing sought, or as an import of it.
  const identifiers = groupBy(nodes.filter(ts.isIdentifier), ({ text }) => text)
  const renamings = nodes.filter((node) => ts.isImportSpecifier(node) || ts.isImportClause(node))
  const spellingsOf = (name: string): ReadonlySet<string> =>
    new Set([
      name,
      ...renamings.flatMap((node) => (node.name && symbolOf(node.name)?.name === name ? node.name.text : [])),
    ])

  const holeNames = new Set([...spellingsOf('todo'), ...spellingsOf('stub')])
  function kindOf({ expression }: ts.CallExpression): string | undefined {
    const callee = ts.isPropertyAccessExpression(expression) ? expression.name : expression
    const symbol = ts.isIdentifier(callee) && holeNames.has(callee.text) ? symbolOf(callee) : undefined
    const file = symbol?.declarations?.[0]?.getSourceFile()
    return file && workspace.isLibrary(file.fileName) ? symbol?.name : undefined
  }

  function callersOf(owner: Named | undefined, call: ts.Node): readonly string[] {
    const target = owner && symbolOf(owner.name)
    const uses = [...(owner ? spellingsOf(owner.name.text) : [])]
      .flatMap((name) => identifiers.get(name) ?? [])
      .filter((use) => use !== owner?.name && symbolOf(use)?.valueDeclaration === target?.valueDeclaration)
      .filter((use) => !ts.findAncestor(use, (node) => ts.isImportDeclaration(node) || ts.isExportDeclaration(node)))
    // A field of an object, or an argument, is used by whatever holds it.
    const holder = !owner ? call : ts.isObjectLiteralExpression(owner.parent) ? owner.parent : undefined
    return [...new Set([...uses, ...(holder ? [holder] : [])].flatMap((use) => userOf(use) ?? []))]
  }

  return nodes.filter(ts.isCallExpression).flatMap((call) => {
    const kind = kindOf(call)
    if (!kind) return []
    const [label] = call.arguments
    const owner = ownerOf(call)
    const type = wantedType(checker, call)
    const holder = kind === 'stub' ? call : ts.findAncestor(call, ts.isFunctionLike)
    const isOwnersOwn = owner && (holder === owner || holder?.parent === owner) && isTopLevel(owner)
    return {
      name: label && ts.isStringLiteralLike(label) ? label.text : (owner?.name.text ?? kind),
      path: call.getSourceFile().fileName,
      position: call.getStart(),
      place: workspace.placeOf(call.getSourceFile(), call.getStart()),
      type: type && typeText(checker, type),
      owner: owner && `${owner.name.text}: ${typeText(checker, checker.getTypeAtLocation(owner.name))}`,
      callers: callersOf(owner, call),
      argumentTypes: isOwnersOwn ? `Parameters<typeof ${owner.name.text}>` : undefined,
    }
  })
}

const isTopLevel = (node: ts.Node): boolean =>
  ts.isSourceFile(ts.isVariableDeclaration(node) ? node.parent.parent.parent : node.parent)

/** The nearest named function round a node, or else the top-level name that it is part of. */
function ownerOf(start: ts.Node): Named | undefined {
  return ts.findAncestor(start.parent, (node): node is Named => {
    const { name, initializer } = node as ts.VariableDeclaration
    if (!name || !ts.isIdentifier(name)) return false
    if (ts.isFunctionDeclaration(node) || ts.isMethodDeclaration(node) || ts.isClassDeclaration(node)) return true
    if (!ts.isVariableDeclaration(node) && !ts.isPropertyAssignment(node)) return false
    const isStub = initializer === start && /stub\b/.test(start.getText().split('(')[0]!)
    return isStub || (!!initializer && ts.isFunctionLike(initializer)) || isTopLevel(node)
  })
}

/** Who uses a node: its owner, or for a statement such as `play(…)`, the function that is called. */
function userOf(use: ts.Node): string | undefined {
  const owner = ownerOf(use)
  const outer = owner && ts.isFunctionLike(ts.findAncestor(owner.parent, ts.isFunctionLike)) && ownerOf(owner)
  if (owner) return outer ? `${owner.name.text} in ${outer.name.text}` : owner.name.text
  const statement = ts.findAncestor(use, (node) => ts.isSourceFile(node.parent))
  const call = statement && ts.isExpressionStatement(statement) && statement.expression
  if (call && ts.isCallExpression(call) && call.expression !== use && call !== use) return call.expression.getText()
  return statement && ts.isExportAssignment(statement) ? 'the default export' : 'the top of its file'
}

function wantedType(checker: ts.TypeChecker, call: ts.Expression): ts.Type | undefined {
  const { parent } = call
  const isTest =
    ((ts.isIfStatement(parent) || ts.isWhileStatement(parent)) && parent.expression === call) ||
    (ts.isConditionalExpression(parent) && parent.condition === call)
  if (isTest) return checker.getBooleanType()
  if (ts.isPrefixUnaryExpression(parent))
    return parent.operator === ts.SyntaxKind.ExclamationToken ? checker.getBooleanType() : checker.getNumberType()
  if (ts.isBinaryExpression(parent)) {
    const operator = parent.operatorToken.getText()
    const other = checker.getTypeAtLocation(parent.left === call ? parent.right : parent.left)
    if (/^([-*/%]|\*\*)$/.test(operator)) return checker.getNumberType()
    if (/^(\+|[<>]=?|[=!]==?)$/.test(operator)) return checker.getBaseTypeOfLiteralType(other)
  }
  // As a statement, it stands for the rest of its function.
  const round = ts.isExpressionStatement(parent) ? ts.findAncestor(call, ts.isFunctionLike) : undefined
  const type = round?.type ? checker.getTypeFromTypeNode(round.type) : checker.getContextualType(call)
  return type && !isVague(type) ? type : undefined
}

const isVague = ({ flags }: ts.Type): boolean =>
  (flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown | ts.TypeFlags.Never)) !== 0

/** Whether a value of one type can stand where another is wanted, and says something by doing so. */
export const fitsIn = (checker: ts.TypeChecker, type: ts.Type, wanted: ts.Type): boolean =>
  !isVague(type) && checker.isTypeAssignableTo(type, wanted)

/** The names in scope at a hole that would fit it, the nearest first. */
export function fitsFor(workspace: Workspace, { path, position }: Hole): Fits {
  const program = workspace.program()
  const checker = program.getTypeChecker()
  const file = program.getSourceFile(path)!
  const call = nodesIn(file)
    .filter(ts.isCallExpression)
    .findLast((node) => node.getStart() === position)!
  const wanted = wantedType(checker, call)
  if (!wanted) return { values: [], results: [] }
  const runsIn = (node: ts.Node): ts.Node | undefined => ts.findAncestor(node.parent, ts.isFunctionLike)
  const isReady = (declaration: ts.Node): boolean =>
    !ts.isVariableDeclaration(declaration) || declaration.end <= position || runsIn(declaration) !== runsIn(call)
  const owner = ownerOf(call)
  const candidates = checker
    .getSymbolsInScope(call, ts.SymbolFlags.Value | ts.SymbolFlags.Alias)
    .map((symbol) => ({ symbol: checker.getExportSymbolOfSymbol(symbol), name: symbol.name }))
    .filter(({ symbol, name }) => {
      const [declaration] = symbol.declarations ?? []
      const isValue = original(checker, symbol).flags & ts.SymbolFlags.Value
      const isHere = declaration?.getSourceFile() === file && workspace.isWritten(file, declaration.end)
      return isHere && isValue && declaration !== owner && isReady(declaration) && !/^(todo|stub)$/.test(name)
    })
    .map(({ symbol, name }) => ({ name, symbol, type: checker.getTypeOfSymbol(original(checker, symbol)) }))
  const isImported = ({ symbol }: (typeof candidates)[number]): number => symbol.flags & ts.SymbolFlags.Alias
  const listed = (fits: (type: ts.Type) => boolean): readonly string[] =>
    candidates
      .toSorted((a, b) => isImported(a) - isImported(b))
      .filter(({ type }) => fits(type))
      .map(({ name, type }) => `${name}: ${typeText(checker, type)}`)
  return {
    values: listed((type) => fitsIn(checker, type, wanted)),
    results: listed((type) => type.getCallSignatures().some((way) => fitsIn(checker, way.getReturnType(), wanted))),
  }
}
