// Reads a file's imports from the editor's own syntax tree, and adds to them in the file's own style.

import { ensureSyntaxTree, syntaxTree } from '@codemirror/language'
import type { ChangeSpec, EditorState } from '@codemirror/state'
import { resolveImport } from '../../../course/lesson.js'
import type { Import } from './service/importable.js'

export type SyntaxNode = ReturnType<typeof syntaxTree>['topNode']

export const textOf = (state: EditorState, { from, to }: Pick<SyntaxNode, 'from' | 'to'>): string =>
  state.sliceDoc(from, to)

const treeOf = (state: EditorState): SyntaxNode =>
  (ensureSyntaxTree(state, state.doc.length) ?? syntaxTree(state)).topNode

/** `./a`, `./a.js` and `./a.ts` are one module. */
const moduleOf = (specifier: string): string =>
  specifier.startsWith('.') ? specifier.replace(/[^/]*$/, (name) => resolveImport(name, '')) : specifier

function isFrom(state: EditorState, declaration: SyntaxNode, specifier: string): boolean {
  const quoted = declaration.getChild('String')
  return quoted !== null && moduleOf(textOf(state, quoted).slice(1, -1)) === moduleOf(specifier)
}

/** The names that a file imports from a module without renaming them. */
export function namesImported(state: EditorState, specifier: string): ReadonlySet<string> {
  const names = syntaxTree(state)
    .topNode.getChildren('ImportDeclaration')
    .filter((declaration) => isFrom(state, declaration, specifier))
    .flatMap((declaration) => declaration.getChild('ImportGroup')?.getChildren('VariableDefinition') ?? [])
  return new Set(names.filter((name) => name.prevSibling?.name !== 'as').map((name) => textOf(state, name)))
}

/** The change that imports a name: into the braces of an import from the same module, or else on a new line. */
export function addImport(state: EditorState, { name, from, isType }: Import): ChangeSpec {
  if (namesImported(state, from).has(name)) return []
  const declarations = treeOf(state).getChildren('ImportDeclaration')
  const isTypesOnly = (declaration: SyntaxNode): boolean => /^import\s+type\b/.test(textOf(state, declaration))
  const host = declarations.find(
    (each) => isFrom(state, each, from) && each.getChild('ImportGroup') && (isType || !isTypesOnly(each)),
  )
  if (host)
    return addToBraces(state, host.getChild('ImportGroup')!, isType && !isTypesOnly(host) ? `type ${name}` : name)

  const last = declarations.at(-1)
  const model = last ? textOf(state, last) : ''
  const quote = model.includes('"') ? '"' : "'"
  const line = `import ${isType ? 'type ' : ''}{ ${name} } from ${quote}${from}${quote}${model.endsWith(';') ? ';' : ''}`
  if (!last) return { from: 0, insert: `${line}\n\n` }
  const lineEnd = state.doc.lineAt(last.to).to
  const isAlone = /^\s*(\/\/.*)?$/.test(state.sliceDoc(last.to, lineEnd))
  return isAlone ? { from: lineEnd, insert: `\n${line}` } : { from: last.from, insert: `${line}\n` }
}

/** Values go in alphabetical order, and types after them. */
function addToBraces(state: EditorState, braces: SyntaxNode, item: string): ChangeSpec {
  const items = braces.getChildren('VariableDefinition').map((name) => {
    let first = name
    while (first.prevSibling && !/^[{,]$|Comment$/.test(first.prevSibling.name)) first = first.prevSibling
    return { from: first.from, to: name.to }
  })
  const last = items.at(-1)
  if (!last) return { from: braces.from + 1, insert: ` ${item}${textOf(state, braces) === '{}' ? ' ' : ''}` }
  const { from: lineStart, text } = state.doc.lineAt(last.from)
  const gap = lineStart > braces.from ? `\n${/^\s*/.exec(text)![0]}` : ' '
  const order = (written: string): string => (written.startsWith('type ') ? '1' : '0') + written.toLowerCase()
  const next = items.find((each) => order(textOf(state, each)) > order(item))
  return next ? { from: next.from, insert: `${item},${gap}` } : { from: last.to, insert: `,${gap}${item}` }
}
