// From one input in TypeScript to JavaScript whose declarations outlive it.

import { parse, tokenizer, type AnyNode, type ImportDeclaration, type Program } from 'acorn'
import { ancestor, recursive, simple } from 'acorn-walk'
import MagicString from 'magic-string'
import { transform } from 'sucrase'

/** The body of a function of `$scope` that gives a promise of `[value]`, or of nothing; and the names it declares. */
export type Compiled = { readonly body: string; readonly declared: readonly string[] }

/** Which calls to take for stepping words. One that has to be waited for can only stand outside functions. */
type IsWord = (name: string, canWait: boolean) => boolean

function read(typeScript: string): { readonly code: string; readonly program: Program } {
  const { code } = transform(typeScript, {
    transforms: ['typescript'],
    disableESTransforms: true,
    keepUnusedImports: true,
  })
  return { code, program: parse(code, { ecmaVersion: 'latest', sourceType: 'module', preserveParens: true }) }
}

/** At the start of an input, `{ a: 1 }` is meant as an object, although JavaScript would take it for a block. */
function readInput(source: string): ReturnType<typeof read> {
  try {
    if (/^\s*\{[^]*\}\s*$/.test(source)) return read(`(${source})`)
  } catch {
    // It was a block after all.
  }
  return read(source)
}

/** Whether an input has only begun, so that another line should be waited for. */
export function isUnfinished(source: string): boolean {
  const tokens = tokensOf(source)
  if (tokens === 'cut short') return true
  const count = (pattern: RegExp): number => tokens.filter((token) => pattern.test(token)).length
  const open = count(/^(\$?\{|[[(])$/) - count(/^[\])}]$/)
  if (open < 0) return false
  try {
    readInput(source)
    return false
  } catch (thrown) {
    // After a typed arrow function the parser backs up, so its complaint is not always at the end.
    return open > 0 || /[-+*/%&|=?:,.]$|=>$/.test(tokens.at(-1) ?? '') || Object(thrown).pos >= source.trimEnd().length
  }
}

/** The punctuation of an input, with the kinds of its other tokens. */
function tokensOf(source: string): readonly string[] | 'cut short' {
  try {
    return [...tokenizer(source, { ecmaVersion: 'latest' })].map(({ type }) => type.label)
  } catch (thrown) {
    return /Unterminated (template|comment)/.test(String(thrown)) ? 'cut short' : []
  }
}

/** Compiles an input. It throws a `SyntaxError` if it cannot. */
export function compile(source: string, isWord: IsWord): Compiled {
  const { code, program } = readInput(source)
  const edited = withWordCalls(code, program, isWord)
  simple(program, { ImportExpression: ({ start }) => edited.update(start, start + 'import'.length, '$import') })
  makeAwaitsInterruptible(edited, program)
  const textOf = ({ start, end }: AnyNode): string => edited.slice(start, end)
  const statements = program.body
    .map((node): AnyNode => (node.type === 'ExportNamedDeclaration' ? (node.declaration ?? node) : node))
    .filter(({ type }) => type !== 'EmptyStatement' && type !== 'ExportNamedDeclaration')
  const declared = statements.flatMap(namesDeclaredBy)

  // Each declaration becomes an assignment to the scope, which is what lets a later input make it again.
  function rewrite(node: AnyNode): string {
    switch (node.type) {
      case 'VariableDeclaration':
        return node.declarations.map(({ id, init }) => `(${textOf(id)} = ${init ? textOf(init) : 'void 0'});`).join('')
      case 'FunctionDeclaration':
      case 'ClassDeclaration':
        return `${node.id!.name} = ${textOf(node)};`
      case 'ImportDeclaration':
        return importing(node)
      case 'ExpressionStatement':
        return node === statements.at(-1) ? `return [${textOf(node).replace(/;$/, '')}];` : `${textOf(node)};`
      default:
        return `${textOf(node)};`
    }
  }

  const isHoisted = ({ type }: AnyNode): boolean => type === 'FunctionDeclaration' || type === 'ImportDeclaration'
  const lines = [...statements.filter(isHoisted), ...statements.filter((node) => !isHoisted(node))].map(rewrite)
  return { body: `with ($scope) return (async () => { 'use strict';\n${lines.join('\n')}\n})()`, declared }
}

function importing({ specifiers, source }: ImportDeclaration): string {
  const module = `await $import(${source.raw})`
  const assignments = specifiers.map((specifier) => {
    if (specifier.type === 'ImportNamespaceSpecifier') return `${specifier.local.name} = ${module};`
    const imported = specifier.type === 'ImportSpecifier' ? specifier.imported : undefined
    const name = !imported ? 'default' : imported.type === 'Identifier' ? imported.name : imported.value
    return `${specifier.local.name} = await $import(${source.raw}, ${JSON.stringify(name)});`
  })
  return assignments.join('') || `${module};`
}

/** The declaration in an `export`, or else the statement itself. */
export const declarationIn = (node: AnyNode): AnyNode => ('declaration' in node && node.declaration) || node

export function namesDeclaredBy(node: AnyNode): readonly string[] {
  if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') return node.id ? [node.id.name] : []
  if (node.type === 'ImportDeclaration') return node.specifiers.map(({ local }) => local.name)
  if (node.type !== 'VariableDeclaration') return []
  const names: string[] = []
  recursive(node, undefined, {
    Pattern: (pattern, state, visit) =>
      pattern.type === 'Identifier' ? names.push(pattern.name) : visit(pattern, state),
    // What a function in a value declares is its own.
    Expression() {},
  })
  return names
}

/** Sends all that is awaited through `$wait`, so that a loop which waits on each turn can be stopped. */
function makeAwaitsInterruptible(edited: MagicString, program: Program): void {
  simple(program, {
    AwaitExpression: ({ argument }) => edited.prependRight(argument.start, ' $wait(').appendLeft(argument.end, ')'),
  })
}

/** Sends each statement such as `tick(5)` through `$word`. Inside an expression, `tick` stays the library's own. */
function withWordCalls(code: string, program: Program, isWord: IsWord): MagicString {
  const edited = new MagicString(code)
  ancestor(program, {
    ExpressionStatement({ expression }, _state, ancestors) {
      if (expression.type !== 'CallExpression' || expression.callee.type !== 'Identifier') return
      const { start, end, name } = expression.callee
      const canWait = !ancestors.some(({ type }) => /Function|StaticBlock/.test(type))
      if (!isWord(name, canWait)) return
      const value = `typeof ${name} === 'undefined' ? undefined : ${name}`
      edited.update(start, end, `${isWord(name, false) ? '' : 'await '}$word('${name}', ${value})`)
    },
  })
  return edited
}
