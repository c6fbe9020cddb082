// The REPL's questions about types, answered in the same way for every host.

import ts from 'typescript'
import { didYouMean } from '../../core/errors/suggest.js'
import type { Answer, Question, Typed } from '../questions.js'
import { browseModule, describeSymbol } from './describe.js'
import { codes, messageOf, nodesIn, original, signaturesOf, typeText } from './nodes.js'
import { check, errorsIn, todos } from './reports.js'
import { namespaces, namesTyped, scopeOf, writeInScope, type Scope } from './scratch.js'
import { fitsIn, holesIn } from './todos.js'
import type { Project, Workspace } from './workspace.js'

type Answerer = (project: Project, question: Question, typed: Typed) => Answer

/** What a question can reach. `write` puts code after the REPL's earlier inputs, with their names in scope. */
type Asking = {
  readonly workspace: Workspace
  names(): readonly string[]
  write(code: string): { readonly file: ts.SourceFile; readonly start: number; readonly checker: ts.TypeChecker }
}

export function createAnswerer(workspace: Workspace): Answerer {
  let known: { readonly project: Project; readonly scope: Scope } | undefined

  return (project, { kind, text }, typed) => {
    workspace.open(project)
    if (known?.project !== workspace.project()) known = { project: workspace.project(), scope: scopeOf(workspace) }
    const { header, lines } = known.scope

    function write(code: string): ReturnType<Asking['write']> {
      const usesArgs =
        typed.reached !== '' && [code, ...typed.inputs.map(({ source }) => source)].join().includes('args')
      const hole = usesArgs ? holesIn(workspace).find(({ name }) => name === typed.reached) : undefined
      // Once a stub has been written, its arguments are those of the function of that name.
      const written = lines.has(typed.reached) ? `Parameters<typeof ${typed.reached}>` : 'any[]'
      const args = usesArgs ? [['args', `declare const args: ${hole?.argumentTypes ?? written}`] as const] : []
      const scratch = writeInScope(workspace, { header, lines: new Map([...args, ...lines]) }, typed, code)
      return { ...scratch, checker: workspace.program().getTypeChecker() }
    }

    return answerers[kind]({ workspace, write, names: () => [...lines.keys(), ...namesTyped(typed)] }, text)
  }
}

const answerers: { readonly [Kind in Question['kind']]: (asking: Asking, text: string) => Answer } = {
  type: typeOf,
  info,
  browse,
  complete,
  signature({ write }, name) {
    const { file, checker } = write('it')
    const it = nodesIn(file).findLast(ts.isIdentifier)!
    return { text: signaturesOf(checker, name, checker.getTypeAtLocation(it)).join('\n') }
  },
  check: ({ workspace }) => check(workspace),
  todos: ({ workspace }, wanted) => todos(workspace, wanted),
}

function typeOf(asking: Asking, text: string): Answer {
  const expression = text.replace(/;$/, '')
  const { file, start, checker } = asking.write(`(${expression}\n)`)
  const [error] = errorsIn(asking.workspace, file).filter(
    // An unannotated parameter is fair in a question.
    ({ start: at = 0, code }) => at >= start && !codes.untypedParameter.includes(code),
  )
  if (error?.code === codes.typeUsedAsValue) return { error: `${messageOf(error)} To see a type, use :info.` }
  if (error?.code === codes.unknownName && /^[\w$]+$/.test(expression)) return unknownName(asking, expression)
  if (error) return { error: messageOf(error) }
  const node = nodesIn(file).find((at) => ts.isParenthesizedExpression(at) && at.getStart() === start)!
  return { text: `${expression}: ${typeText(checker, checker.getTypeAtLocation(node))}` }
}

const unknownName = ({ names }: Asking, name: string): Answer => ({
  error: `Nothing called ${name.slice(0, 60)} is in scope. ${didYouMean(name, names()) ?? 'Type :browse for the names.'}`,
})

function info(asking: Asking, name: string): Answer {
  if (!/^[\p{L}\d_$]+(\.[\p{L}\d_$]+)*$/u.test(name))
    return { error: ':info takes a name, as in :info circle; for an expression, use :type.' }
  // A name may be a value's or a type's, so it is written as each.
  const { file, start, checker } = asking.write(`${name};\nlet $type: ${name}`)
  const ends = [start + name.length, start + 2 * name.length + ';\nlet $type: '.length]
  const symbol = nodesIn(file)
    .filter((node) => ts.isIdentifier(node) && ends.includes(node.end))
    .map((node) => checker.getSymbolAtLocation(node))
    .find((found) => found && original(checker, found).declarations?.length)
  return symbol ? { text: describeSymbol(asking.workspace, name, symbol) } : unknownName(asking, name)
}

function browse({ workspace, write }: Asking, text: string): Answer {
  const name = text.replace(/^(['"])(.*)\1$/, '$2')
  function linesOf(specifier: string): readonly string[] | undefined {
    const { file, checker } = write(`import(${JSON.stringify(specifier)})`)
    const module = checker.getSymbolAtLocation(nodesIn(file).findLast(ts.isStringLiteral)!)
    return module && browseModule(workspace, module)
  }
  const own = workspace.ownFiles().map(({ fileName }) => fileName)
  if (name !== '') {
    const stem = (path: string): string => path.replace(/^\.\/|\.[jt]s$/g, '')
    const path = own.find((file) => stem(file).endsWith(`/${stem(name)}`))
    const lines = linesOf(path ?? namespaces.get(name) ?? name)
    if (lines) return { text: lines.join('\n') || `${name} has no names.` }
    return { error: `There is no module "${name.slice(0, 60)}"; try sheen, sheen/kit or one of the program's files.` }
  }
  const main = linesOf(workspace.project().files.at(-1) ?? 'sheen') ?? []
  // A main file that only launches the game has nothing to show, so the others are shown.
  const all = (): readonly string[] => own.flatMap((path) => [`// ${workspace.shown(path)}`, ...(linesOf(path) ?? [])])
  return { text: (main.length > 0 ? main : all()).join('\n') }
}

/** Fields, the strings of a union, and where an argument has not been begun, the names that would fit it. */
function complete({ workspace, write, names }: Asking, line: string): Answer {
  const [, command, text = ''] = /^\s*(?::(\w+)\s+)?([^]*)$/.exec(line)!
  const starting = (stem: string, all: readonly string[]): Answer => ({
    stem,
    names: [...new Set(all)].filter((name) => name.startsWith(stem) && !/^[$_]/.test(name)).sort(),
  })
  if (command === 'todos')
    return starting(
      text,
      holesIn(workspace).map((hole) => hole.name),
    )
  const stem = /[\w$]*$/.exec(text.slice(-200))![0]
  const { file, start } = write(text)
  const found = workspace.service.getCompletionsAtPosition(file.fileName, start + text.length, {})
  const entries = (found?.entries ?? []).filter(({ kind }) => kind !== 'warning' && kind !== 'keyword')
  const strings = entries.filter(({ kind }) => kind === 'string').map(({ name }) => name)
  if (strings.length > 0 && !/[(,]\s*$/.test(text)) return starting(/[^'"`]*$/.exec(text)![0], strings)
  const labels = entries.map(({ name }) => name).filter((name) => /^[\w$]+$/.test(name))
  if (found?.isMemberCompletion || /[^.]\.[\w$]*$/.test(text.slice(-200))) return starting(stem, labels)
  if (stem === '') return /[(,]\s*$/.test(text) ? starting('', fitting({ workspace, write, names }, text)) : {}
  // JavaScript's many globals are offered only when none of the REPL's names starts that way.
  return starting(stem, names().some((name) => name.startsWith(stem)) ? names() : labels)
}

function fitting({ write, names }: Asking, text: string): readonly string[] {
  const all = new Set(names())
  const { file, start, checker } = write(`[${[...all].join(', ')}];\n${text}$argument`)
  const nodes = nodesIn(file).filter(ts.isIdentifier)
  const argument = nodes.findLast((node) => node.text === '$argument')
  const wanted = argument && checker.getContextualType(argument)
  if (!wanted || wanted.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown)) return []
  const strings = (wanted.isUnion() ? wanted.types : [wanted]).flatMap((type) =>
    type.isStringLiteral() ? [`'${type.value}'`] : [],
  )
  const fits = nodes
    .filter((node) => node.pos >= start - 1 && node !== argument && all.has(node.text))
    .filter((node) => {
      const type = checker.getTypeAtLocation(node)
      const results = type.getCallSignatures().map((way) => way.getReturnType())
      return [type, ...results].some((given) => fitsIn(checker, given, wanted))
    })
  return [...strings, ...fits.map((node) => node.text)]
}
