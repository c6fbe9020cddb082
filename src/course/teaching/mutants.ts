// Small wrong changes to the part of a solution that students write. A check that lets one through has a gap.

import ts from 'typescript'
import { nodesIn } from '../../repl/types/nodes.js'
import { typedProgram } from '../grading/types-on-disk.js'
import { sourceFor, type Files, type WholeLesson } from '../lesson.js'
import { isCode } from '../paths.js'
import { changesTo } from './changes.js'

/** A solution with one change. Its `name` stays the same when other lines are edited. */
export type Mutant = { readonly name: string; readonly path: string; readonly line: number; readonly files: Files }

const squeezed = (code: string): string => code.replace(/\s+/g, ' ').trim()

/** Code without what formatting changes. */
const bare = (code: string): string => code.replace(/[\s;]|,(?=\s*[)\]}])/g, '').replaceAll('"', "'")

/** What a statement at the top of a file declares, or else what it calls. */
function nameOf(statement: ts.Statement): string {
  return nodesIn(statement).find(ts.isIdentifier)?.text ?? ''
}

export function mutantsOf(lesson: WholeLesson): readonly Mutant[] {
  const source = sourceFor(lesson, lesson.solution)
  return Object.entries(lesson.solution).flatMap(([path, text]) => {
    if (!isCode(path)) return []
    const file = typedProgram.open(source, path)
    const checker = typedProgram.workspace.program().getTypeChecker()
    const start = ts.createSourceFile(path, lesson.start[path] ?? '', ts.ScriptTarget.Latest, true)
    const byText = new Map<string, Mutant>()
    for (const statement of file.statements) {
      if (ts.isImportDeclaration(statement) || statement.end > text.length) continue
      const owner = nameOf(statement)
      const before = start.statements.filter((other) => nameOf(other) === owner)
      for (const node of writtenByStudents(statement, before)) {
        for (const code of changesTo(node, checker)) {
          const changed = text.slice(0, node.getStart()) + code + text.slice(node.end)
          const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1
          const name = `in ${owner}, ${describe(node, code)}`
          if (changed !== text)
            byText.set(changed, { name, path, line, files: { ...lesson.solution, [path]: changed } })
        }
      }
    }
    return [...byText.values()]
  })
}

/** The nodes of a statement that are not within something that the start has already. A lone name or number proves nothing. */
function writtenByStudents(statement: ts.Statement, before: readonly ts.Statement[]): readonly ts.Node[] {
  const known = new Set(
    before
      .flatMap(nodesIn)
      .filter((node) => !ts.isToken(node))
      .map((node) => bare(node.getText())),
  )
  const given = new Set<ts.Node>()
  for (const node of nodesIn(statement))
    if (given.has(node.parent) || (!ts.isToken(node) && known.has(bare(node.getText())))) given.add(node)
  const isKeptArgument = (node: ts.Node): boolean =>
    ts.isCallExpression(node.parent) &&
    before.flatMap(nodesIn).some((other) => isSameCall(other, node.parent as ts.CallExpression, node))
  return nodesIn(statement).filter((node) => !given.has(node) && !(ts.isToken(node) && isKeptArgument(node)))
}

/** Whether a node calls the same function as another, with the same argument in the same place. */
function isSameCall(other: ts.Node, call: ts.CallExpression, argument: ts.Node): boolean {
  if (!ts.isCallExpression(other) || other.expression.getText() !== call.expression.getText()) return false
  return other.arguments[call.arguments.indexOf(argument as ts.Expression)]?.getText() === argument.getText()
}

const longestShown = 70

/** A change, with enough round it to be found. */
function describe(node: ts.Node, code: string): string {
  const cut = (text: string): string => (text.length > longestShown ? `${text.slice(0, longestShown)}…` : text)
  if (ts.isStatement(node) && code === ';') return `\`${cut(squeezed(node.getText()))}\` is left out`
  let shown = node
  while (shown.getWidth() < 12 && shown.parent.getWidth() <= longestShown) shown = shown.parent
  const text = shown.getText()
  const changed = text.slice(0, node.getStart() - shown.getStart()) + code + text.slice(node.end - shown.getStart())
  return `\`${cut(squeezed(text))}\` becomes \`${squeezed(changed)}\``
}
