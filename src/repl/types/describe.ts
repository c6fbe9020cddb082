// What `:info` and `:browse` say of a name.

import ts from 'typescript'
import { original, signaturesOf, typeText } from './nodes.js'
import type { Workspace } from './workspace.js'

const isTypeDeclaration = (node: ts.Node): boolean =>
  ts.isTypeAliasDeclaration(node) || ts.isInterfaceDeclaration(node) || ts.isEnumDeclaration(node)

const maxDeclarationLines = 60

function declarationText(node: ts.Node): string {
  const lines = node
    .getText()
    .replace(/^(export |declare |default )+|;$/g, '')
    .split(/\r?\n/)
  return [...lines.slice(0, maxDeclarationLines), ...(lines.length > maxDeclarationLines ? ['…'] : [])].join('\n')
}

/** A name's signature. A type gives its definition, which `isBrief` puts on one line. */
function signatureOf(checker: ts.TypeChecker, name: string, symbol: ts.Symbol, isBrief: boolean): readonly string[] {
  const types = (symbol.declarations ?? []).filter(isTypeDeclaration).slice(0, 1).map(declarationText)
  const oneLine = (text: string): string =>
    text
      .replace(/\/\*[^]*?\*\/|\/\/.*/g, '')
      .replace(/(?<=[\w)\]>'])\n(?=\s*\w)/g, '; ')
      .replace(/\s+/g, ' ')
      .replace(/^(.{160}).+/, '$1…')
  const definitions = isBrief ? types.map(oneLine) : types
  if (!(symbol.flags & ts.SymbolFlags.Value) || symbol.flags & ts.SymbolFlags.Enum) return definitions
  if (symbol.flags & ts.SymbolFlags.ValueModule) return [`module ${name}`]
  const type = checker.getTypeOfSymbol(symbol)
  if (symbol.flags & ts.SymbolFlags.Class)
    return type.getConstructSignatures().map((way) => `class ${name}${checker.signatureToString(way)}`)
  const signatures = signaturesOf(checker, name, type)
  return [...definitions, ...(signatures.length > 0 ? signatures : [`${name}: ${typeText(checker, type)}`])]
}

/** A name's signature, doc comment and place. */
export function describeSymbol(workspace: Workspace, name: string, found: ts.Symbol): string {
  const checker = workspace.program().getTypeChecker()
  const symbol = original(checker, found)
  const tags = symbol.getJsDocTags(checker).map((tag) => `@${tag.name} ${ts.displayPartsToString(tag.text)}`.trim())
  const docs = [ts.displayPartsToString(symbol.getDocumentationComment(checker)), ...new Set(tags)].filter(Boolean)
  const [declaration] = symbol.declarations ?? []
  const at = declaration && (ts.getNameOfDeclaration(declaration) ?? declaration)
  return [
    ...signatureOf(checker, name, symbol, false),
    ...docs.map((text) => text.replace(/^/gm, '  ')),
    ...(at ? [`Defined in ${workspace.placeOf(at.getSourceFile(), at.getStart())}.`] : []),
  ].join('\n')
}

/** A line for each name of a module: all that one of the program's own files declares, or what another exports. */
export function browseModule(workspace: Workspace, module: ts.Symbol): readonly string[] {
  const checker = workspace.program().getTypeChecker()
  const file = module.valueDeclaration
  const isOwn = workspace.ownFiles().some((own) => own === file)
  const named = new Map<ts.Symbol, string>()
  for (const exported of checker.getExportsOfModule(module)) {
    const symbol = original(checker, exported)
    const [declaration] = symbol.declarations ?? []
    const isDeclaredHere = isOwn && declaration?.getSourceFile() === file
    const name = isDeclaredHere ? (ts.getNameOfDeclaration(declaration)?.getText() ?? exported.name) : exported.name
    if (!name.startsWith('$hidden')) named.set(symbol, name)
  }
  const position = ([symbol]: [ts.Symbol, string]): number => symbol.declarations?.[0]?.pos ?? 0
  return [...named]
    .sort((a, b) => (isOwn ? position(a) - position(b) : a[1].localeCompare(b[1], 'en')))
    .flatMap(([symbol, name]) => signatureOf(checker, name, symbol, true))
}
