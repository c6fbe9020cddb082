// Reads the public API from the source: every export of every entry, with its signature and its doc comment.
// Public functions all spell out their types, so parsing is enough and no type checker has to start.

import { readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import ts from 'typescript'
import type { ApiItem } from '../src/studio/manual/api-item.js'

const entriesFolder = fileURLToPath(new URL('../src/entries/', import.meta.url))
const printer = ts.createPrinter({ removeComments: true })

type Declared = Omit<ApiItem, 'entry'>

const parse = (file: string): ts.SourceFile =>
  ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true)
const print = (node: ts.Node): string =>
  printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/\s+/g, ' ')

function callSignature(name: string, { typeParameters, parameters, type }: ts.SignatureDeclaration): string {
  const inputs = parameters.map((parameter) => {
    const label = ts.isIdentifier(parameter.name) ? parameter.name.text.replace(/^_/, '') : labelFor(parameter.type)
    const isOptional = parameter.questionToken ?? parameter.initializer
    const fallback =
      parameter.initializer &&
      (ts.isNumericLiteral(parameter.initializer) ? 'number' : `typeof ${print(parameter.initializer)}`)
    return `${parameter.dotDotDotToken ? '...' : ''}${label}${isOptional ? '?' : ''}: ${parameter.type ? print(parameter.type) : fallback}`
  })
  return `${name}${typeParameters ? `<${typeParameters.map(print).join(', ')}>` : ''}(${inputs.join(', ')}): ${type ? print(type) : 'unknown'}`
}

/** A name for a parameter that is taken apart: its type's, in lower case. */
function labelFor(type: ts.TypeNode | undefined): string {
  if (!type || !ts.isTypeReferenceNode(type)) return 'options'
  const name = print(type.typeName)
  return name === 'Pick' ? labelFor(type.typeArguments?.[0]) : name.replace(/^./, (first) => first.toLowerCase())
}

/** A type's text without its `@private` fields, which are not promised. */
function promisedText(node: ts.Node): string {
  const fields = ts.isTypeAliasDeclaration(node) && ts.isTypeLiteralNode(node.type) ? [...node.type.members] : []
  return fields
    .filter(ts.getJSDocPrivateTag)
    .reduce((text, field) => text.replace(field.getFullText(), ''), node.getText())
    .replace(/^export /, '')
}

function signatureOf(name: string, node: ts.Node): string {
  if (ts.isFunctionDeclaration(node)) return callSignature(name, node)
  if (ts.isVariableDeclaration(node)) {
    const { type, initializer } = node
    if (type) return `${name}: ${print(type)}`
    return initializer && ts.isArrowFunction(initializer)
      ? callSignature(name, initializer)
      : `${name} = ${initializer ? print(initializer) : ''}`
  }
  if (!ts.isClassDeclaration(node)) return promisedText(node)
  const fields = node.members.filter((member) => member.getText().startsWith('declare '))
  return [
    `class ${name} {`,
    ...fields.map((field) => `  ${field.getFullText().trim().replace('declare ', '')}`),
    '}',
  ].join('\n')
}

function documentationOf(node: ts.Node): Pick<ApiItem, 'summary' | 'parameters' | 'examples'> {
  const comment = ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc)
  const tags = comment?.tags ?? []
  const textOf = (part?: ts.JSDoc | ts.JSDocTag): string => ts.getTextOfJSDocComment(part?.comment)?.trim() ?? ''
  return {
    summary: textOf(comment),
    parameters: tags.filter(ts.isJSDocParameterTag).map((tag) => [tag.name.getText(), textOf(tag)]),
    examples: tags.filter((tag) => tag.tagName.text === 'example').map(textOf),
  }
}

function declaredBy(statement: ts.Statement, topic: string): Declared[] {
  const isExported =
    ts.canHaveModifiers(statement) &&
    ts.getModifiers(statement)?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword)
  if (!isExported) return []
  const nodes: readonly ts.Node[] = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations
    : [statement]
  return nodes.map((node) => {
    const name = (node as ts.NamedDeclaration).name?.getText() ?? 'default'
    const isType = ts.isTypeAliasDeclaration(node) || ts.isInterfaceDeclaration(node)
    return { name, topic, isType, signatures: [signatureOf(name, node)], ...documentationOf(node) }
  })
}

/** Overloads become one item. Their last signature is the implementation's, which callers never see. */
function joinOverloads(items: readonly Declared[]): Declared[] {
  return [...new Set(items.map(({ name }) => name))].map((name) => {
    const same = items.filter((item) => item.name === name)
    return {
      ...same[0]!,
      signatures: (same.length > 1 ? same.slice(0, -1) : same).flatMap(({ signatures }) => signatures),
    }
  })
}

/** The one public name that is declared in another package. */
const pipe: Declared = {
  name: 'pipe',
  topic: 'from fp-ts',
  isType: false,
  signatures: ['pipe(value, ...functions)'],
  summary: 'Passes a value through functions in turn. It is here so that one import is enough.',
  parameters: [],
  examples: [],
}

function reExportedBy({ moduleSpecifier, exportClause }: ts.ExportDeclaration, file: string): Declared[] {
  if (!moduleSpecifier || !ts.isStringLiteral(moduleSpecifier))
    throw new Error(`${file}: export where the name is declared, or with "from".`)
  const source = moduleSpecifier.text
  const offered = source.startsWith('.') ? exportsOf(join(dirname(file), source.replace(/\.js$/, '.ts'))) : [pipe]
  if (!exportClause || !ts.isNamedExports(exportClause)) return offered
  return exportClause.elements.map(({ name: { text: name }, propertyName }) => {
    const original = propertyName?.text ?? name
    const found = offered.find((item) => item.name === original)
    if (!found) throw new Error(`${file}: ${original} was not found in ${source}.`)
    return { ...found, name }
  })
}

function exportsOf(file: string): Declared[] {
  const { statements } = parse(file)
  return [
    ...statements.filter(ts.isExportDeclaration).flatMap((statement) => reExportedBy(statement, file)),
    ...joinOverloads(
      statements.flatMap((statement) => declaredBy(statement, basename(file, '.ts').replaceAll('-', ' '))),
    ),
  ]
}

/** Every public name, entry by entry, with `sheen` first. */
export function readApi(): readonly ApiItem[] {
  const names = readdirSync(entriesFolder).map((file) => basename(file, '.ts'))
  return [...new Set(['sheen', 'timeline', 'node', ...names])].flatMap((name) =>
    exportsOf(join(entriesFolder, `${name}.ts`)).map((item) => ({
      ...item,
      entry: name === 'sheen' ? name : `sheen/${name}`,
    })),
  )
}
