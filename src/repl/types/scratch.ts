// Writes the file in which a question is asked: imports for the names that it uses, then the inputs that it rests on.

import ts from 'typescript'
import type { Typed } from '../questions.js'
import { hiddenLaunch, hiddenName, namesOf, topLevelNames } from './hidden-exports.js'
import type { Workspace } from './workspace.js'

/** The line that brings each name into scope. */
export type Scope = { readonly header: string; readonly lines: ReadonlyMap<string, string> }

const library = ['sheen', 'sheen/timeline']
/** The modules that the REPL has under short names. */
export const namespaces: ReadonlyMap<string, string> = new Map(
  Object.entries({ O: 'fp-ts/lib/Option.js', E: 'fp-ts/lib/Either.js', t: 'io-ts' }),
)
/** How many earlier inputs one question may rest on. Each is a block inside the one before. */
const maxInputs = 100

const quoted = JSON.stringify
const importLine = (name: string, from: string, exported = name): [string, string] => [
  name,
  `import { ${exported} as ${name} } from ${quoted(from)}`,
]

/** The same names as the REPL has values for, with the same ones winning. */
export function scopeOf(workspace: Workspace): Scope {
  const { files } = workspace.project()
  const modules = [...library, ...namespaces.values(), ...workspace.ownFiles().map(({ fileName }) => fileName)]
  // While a file's list of modules stays the same, TypeScript need not look for any of them again.
  const header = [...modules, ...files].map((module) => `import {} from ${quoted(module)}\n`).join('')
  const scratch = workspace.write(header)
  const checker = workspace.program().getTypeChecker()
  const moduleCalled = new Map(
    scratch.statements.filter(ts.isImportDeclaration).map(({ moduleSpecifier }) => {
      const symbol = checker.getSymbolAtLocation(moduleSpecifier)
      return [(moduleSpecifier as ts.StringLiteral).text, symbol ? checker.getExportsOfModule(symbol) : []] as const
    }),
  )
  const exportsOf = (module: string): readonly string[] => moduleCalled.get(module)!.map(({ name }) => name)
  const exported = (module: string): [string, string][] =>
    exportsOf(module)
      .filter((name) => /^(?!default$|\$hidden)[\p{L}_$][\p{L}\d_$]*$/u.test(name))
      .map((name) => importLine(name, module))
  const inside = (file: ts.SourceFile): [string, string][] =>
    exportsOf(file.fileName).includes(hiddenName(0))
      ? topLevelNames(file).map((name, index) => importLine(name, file.fileName, hiddenName(index)))
      : []
  const insideOf = (paths: readonly string[]): [string, string][] =>
    paths.flatMap((path) => workspace.ownFiles().filter(({ fileName }) => fileName === path)).flatMap(inside)

  const game = gameType(files, exportsOf)
  // The build would take an import in single quotes for one of this file's own, and rewrite it.
  const ofTheRun = game ?? 'import("sheen").Game<unknown>'
  const world = `ReturnType<(${ofTheRun})['init']>`
  const runLines: [string, string][] = [
    ['game', `declare const game: import("sheen").Game<${world}>`],
    ['world', `declare const world: ${world}`],
    ['run', `declare let run: import("sheen/timeline").Run<${world}>`],
  ]
  const lines = new Map([
    ...runLines,
    ...workspace.ownFiles().flatMap(inside),
    ...library.flatMap(exported),
    ...[...namespaces].map(([name, from]) => [name, `import * as ${name} from ${quoted(from)}`] as const),
    ...insideOf(files),
    ...files.flatMap(exported),
    ...insideOf(files.slice(-1)),
    ...(game ? runLines : []),
  ])
  return { header, lines }

  /** The type of the game that is launched, or exported by default, or made by a shipped game's own function. */
  function gameType(paths: readonly string[], namesIn: typeof exportsOf): string | undefined {
    const launcher = modules.findLast((module) => namesIn(module).includes(hiddenLaunch))
    if (launcher) return `(typeof import(${quoted(launcher)}).${hiddenLaunch})['game']`
    const main = paths.at(-1)
    if (!main) return undefined
    const byDefault = moduleCalled.get(main)!.find(({ name }) => name === 'default')
    if (byDefault && checker.getTypeOfSymbol(byDefault).getProperty('init'))
      return `typeof import(${quoted(main)}).default`
    const name = /(\w+)(\.d)?\.ts$/.exec(main)?.[1] ?? ''
    const isShipped = workspace.isLibrary(main) && namesIn(main).includes(name)
    return isShipped ? `ReturnType<typeof import(${quoted(main)}).${name}>` : undefined
  }
}

const wordsIn = (code: string): readonly string[] => code.match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? []

/** One statement of an earlier input. `code` opens `blocks` blocks, inside which its names hide any older ones. */
type Step = { readonly names: readonly string[]; readonly code: string; readonly blocks: number }

function stepsOf({ source, setsIt }: Typed['inputs'][number]): readonly Step[] {
  const isObject = setsIt && /^\s*\{[^]*\}\s*$/.test(source)
  const { statements } = ts.createSourceFile(
    'input.ts',
    isObject ? `(${source})` : source,
    ts.ScriptTarget.Latest,
    true,
  )
  const textOf = (node: ts.Node): string => node.getFullText().replace(/^(\s*(?:\/\*[^]*?\*\/\s*)?)export\s/, '$1')
  /** The value is worked out first, as it may use the old value of the same name. */
  const redeclared = (names: readonly string[], value: string, declarations: string): Step => ({
    names,
    code: `{ const $value${value};\n{ ${declarations};\n`,
    blocks: 2,
  })

  return statements.flatMap((statement): readonly Step[] => {
    const names = namesOf(statement)
    if (ts.isImportDeclaration(statement)) return importSteps(statement)
    if (ts.isExpressionStatement(statement)) {
      const { expression } = statement
      if (ts.isBinaryExpression(expression) && /^run\s*=[^=]/.test(expression.getText())) {
        const parts = 'let run = $value; const { world, game } = $value'
        return [redeclared(['run', 'world', 'game'], ` = ${expression.right.getText()}`, parts)]
      }
      const isIt = setsIt && statement === statements.at(-1)
      return isIt ? [redeclared(['it'], ` = ${expression.getText()}`, 'const it = $value')] : []
    }
    const [only] = ts.isVariableStatement(statement) ? statement.declarationList.declarations : []
    const value = only?.initializer
    if (only && value && !ts.isFunctionLike(value) && wordsIn(value.getText()).some((word) => names.includes(word))) {
      const annotation = only.type ? `: ${only.type.getText()}` : ''
      return [redeclared(names, `${annotation} = ${value.getText()}`, `let ${only.name.getText()} = $value`)]
    }
    return names.length > 0 ? [{ names, code: `{ ${textOf(statement)};\n`, blocks: 1 }] : []
  })
}

/** An import can only stand at the top of a file, so it is a step with no block. */
function importSteps(statement: ts.ImportDeclaration): readonly Step[] {
  const from = statement.moduleSpecifier.getText()
  const bindings = statement.importClause?.namedBindings
  return namesOf(statement).map((name) => {
    const element = bindings && ts.isNamedImports(bindings) && bindings.elements.find((e) => e.name.text === name)
    const isWhole = bindings && ts.isNamespaceImport(bindings) && bindings.name.text === name
    const clause = element ? `{ ${element.getText()} }` : isWhole ? `* as ${name}` : name
    return { names: [name], code: `import ${clause} from ${from}`, blocks: 0 }
  })
}

/** The names that earlier inputs have declared. */
export const namesTyped = ({ inputs }: Typed): readonly string[] =>
  inputs.flatMap(stepsOf).flatMap(({ names }) => names)

/** Writes some code with all that it needs before it, and gives the file and where the code starts. */
export function writeInScope(
  workspace: Workspace,
  { header, lines }: Scope,
  typed: Typed,
  code: string,
): { readonly file: ts.SourceFile; readonly start: number } {
  const wanted = new Set(wordsIn(code))
  const imports = new Map<string, string>()
  const steps: Step[] = []
  for (const input of typed.inputs.toReversed()) {
    if (steps.length >= maxInputs) break
    const mayDeclare = /\b(run)\b/.test(input.source) || wordsIn(input.source).some((word) => wanted.has(word))
    if (!mayDeclare && !(input.setsIt && wanted.has('it'))) continue
    for (const step of stepsOf(input).toReversed()) {
      if (!step.names.some((name) => wanted.has(name))) continue
      if (step.blocks === 0) imports.set(step.names[0]!, step.code)
      else steps.unshift(step)
      for (const word of wordsIn(step.code)) wanted.add(word)
      // Older values of these names matter only if this one was made from them.
      const stillUsed = step.blocks === 2 ? wordsIn(step.code.slice(0, step.code.lastIndexOf('\n{'))) : []
      for (const name of step.names) if (!stillUsed.includes(name)) wanted.delete(name)
    }
  }
  // An argument's line names its function, which must be in scope too.
  if (wanted.has('args')) for (const word of wordsIn(lines.get('args') ?? '').slice(-1)) wanted.add(word)
  const needed = [...wanted].filter((name) => !imports.has(name)).flatMap((name) => lines.get(name) ?? [])
  const before = `${header}${[...needed, ...imports.values()].join('\n')}\n${steps.map((step) => step.code).join('')}{\n`
  const closing = '}'.repeat(steps.reduce((sum, { blocks }) => sum + blocks, 1))
  return { file: workspace.write(`${before}${code}\n${closing}`), start: before.length }
}
