// The slips that students make, as changes to one node of a program.

import ts from 'typescript'

// prettier-ignore
const lookalikes = new Map<string, readonly string[]>(Object.entries({
  '+': ['-'], '-': ['+'], '*': ['/'], '/': ['*'], '%': ['*'], '**': ['*'], '+=': ['-=', '='], '-=': ['+=', '='],
  '<': ['<=', '>'], '<=': ['<', '>='], '>': ['>=', '<'], '>=': ['>', '<='], '&&': ['||'], '||': ['&&'],
  '===': ['!=='], '!==': ['==='], '==': ['!='], '!=': ['=='],
  some: ['every'], every: ['some'], min: ['max'], max: ['min'], find: ['findLast'], reduce: ['reduceRight'],
  round: ['floor', 'ceil'], floor: ['ceil', 'round'], ceil: ['floor'], sin: ['cos'], cos: ['sin'],
}))

/** What a node's text could wrongly be. */
export function changesTo(node: ts.Node, checker: ts.TypeChecker): readonly string[] {
  if (ts.isUnionTypeNode(node) && ts.isTypeAliasDeclaration(node.parent))
    return withoutEach(node.types).map((rest) => rest.join(' | '))
  if (ts.findAncestor(node, ts.isTypeNode) || ts.isExportDeclaration(node.parent)) return []
  return [
    ...valueChanges(node),
    ...shapeChanges(node, checker),
    ...conditionChanges(node),
    ...nameChanges(node, checker),
  ]
}

const textsOf = (nodes: readonly ts.Node[]): readonly string[] => nodes.map((node) => node.getText())

const withoutEach = (nodes: readonly ts.Node[]): readonly (readonly string[])[] =>
  nodes.map((_, index) => textsOf(nodes).toSpliced(index, 1))

/** A wrong number, text, sign or operator. */
function valueChanges(node: ts.Node): readonly string[] {
  if (ts.isNumericLiteral(node)) {
    const number = Number(node.text)
    // Pictures are compared at only some points, so a size that is out by one unit proves little.
    return (Number.isInteger(number) && number <= 5 ? [number + 1, number - 1] : [number * 2, 0]).map((other) =>
      other < 0 ? `(${other})` : String(other),
    )
  }
  if (ts.isStringLiteral(node)) return [node.text === '' ? "'?'" : "''"]
  if (node.kind === ts.SyntaxKind.TrueKeyword) return ['false']
  if (node.kind === ts.SyntaxKind.FalseKeyword) return ['true']
  if (ts.isPrefixUnaryExpression(node) && /^(!|-(?!-))/.test(node.getText())) return [node.operand.getText()]
  if (ts.isPropertyAccessExpression(node))
    return (lookalikes.get(node.name.text) ?? []).map((name) => node.getText().replace(/\w+$/, name))
  if (!ts.isBinaryExpression(node)) return []
  const [left, operator, right] = textsOf([node.left, node.operatorToken, node.right])
  const isCount = /^[!=]==$/.test(operator!) && /\.(length|size)$|count$/i.test(left!)
  const others = [...(lookalikes.get(operator!) ?? []), ...(isCount ? ['<', '>', '<=', '>='] : [])]
  const halves = /^(&&|\|\||\?\?|[-+*/%])$/.test(operator!) ? [left!, right!] : []
  return [...others.map((other) => `${left} ${other} ${right}`), ...halves]
}

/** A step left out, or two things the wrong way round. */
function shapeChanges(node: ts.Node, checker: ts.TypeChecker): readonly string[] {
  const typeOf = (part: ts.Node): ts.Type => checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(part))
  const swaps = (parts: readonly ts.Node[]): readonly string[] =>
    parts.slice(1).flatMap((part, index) => {
      const texts = textsOf(parts)
      const isAlike = checker.isTypeAssignableTo(typeOf(part), typeOf(parts[index]!))
      return isAlike ? [texts.toSpliced(index, 2, texts[index + 1]!, texts[index]!).join(', ')] : []
    })

  if (ts.isExpressionStatement(node) && !ts.isSourceFile(node.parent)) return [';']
  if (ts.isIfStatement(node) && !node.elseStatement) return [';']
  if (ts.isArrayLiteralExpression(node)) {
    const isTuple =
      checker.isTupleType(checker.getTypeAtLocation(node)) ||
      node.elements.every((part) => typeOf(part).flags & ts.TypeFlags.Number)
    return [...swaps(node.elements), ...(isTuple ? [] : withoutEach(node.elements).map((rest) => rest.join(', ')))].map(
      (parts) => `[${parts}]`,
    )
  }
  if (ts.isObjectLiteralExpression(node) && node.properties.some(ts.isSpreadAssignment))
    return withoutEach(node.properties).map((rest) => `{ ${rest.join(', ')} }`)
  if (!ts.isCallExpression(node)) return []
  const callee = node.expression
  const inputs = [...(ts.isPropertyAccessExpression(callee) ? [callee.expression] : []), ...node.arguments]
  const skips = inputs.filter(
    (input) => !ts.isSpreadElement(input) && checker.isTypeAssignableTo(typeOf(input), typeOf(node)),
  )
  const isEitherWay = /^(Math\.(min|max|hypot)|same[A-Z]\w*|pointAdd|dotV)$/.test(callee.getText())
  return [
    ...textsOf(skips),
    ...(isEitherWay ? [] : swaps(node.arguments)).map((parts) => `${callee.getText()}(${parts})`),
  ]
}

/** A test that always goes one way. Leaving out an `if` already makes it never hold. */
function conditionChanges(node: ts.Node): readonly string[] {
  const { parent } = node
  if (ts.isIfStatement(parent) && parent.expression === node) return parent.elseStatement ? ['true', 'false'] : ['true']
  return ts.isConditionalExpression(parent) && parent.condition === node ? ['true', 'false'] : []
}

/** One local name in place of another of the same type, such as `x` for `y`, or the old world for the new. */
function nameChanges(node: ts.Node, checker: ts.TypeChecker): readonly string[] {
  const declarationOf = (symbol: ts.Symbol | undefined): ts.Node | undefined => {
    const declaration = symbol?.valueDeclaration
    return declaration && ts.findAncestor(declaration.parent, ts.isFunctionLike) && declaration.end <= node.pos
      ? declaration
      : undefined
  }
  const isField = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node
  const isCounter = ts.isPostfixUnaryExpression(node.parent)
  const own = ts.isIdentifier(node) && !isField && !isCounter ? checker.getSymbolAtLocation(node) : undefined
  if (!own || !(own.flags & ts.SymbolFlags.Variable) || !declarationOf(own)) return []
  return checker
    .getSymbolsInScope(node, ts.SymbolFlags.Variable)
    .filter(
      (other) =>
        other !== own && declarationOf(other) && checker.getTypeOfSymbol(other) === checker.getTypeOfSymbol(own),
    )
    .map(({ name }) => name)
}
