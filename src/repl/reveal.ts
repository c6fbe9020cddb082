// Rewrites a program's file, in development only, so that the REPL can see inside it. Every line stays where it was.

import { parse, type AnyNode, type Function as FunctionNode, type Program } from 'acorn'
import { ancestor } from 'acorn-walk'
import { transform } from 'sucrase'
import { declarationIn, namesDeclaredBy } from './compile.js'
import { revealedSlot } from './scope.js'

/**
 * The same TypeScript, with two additions. At its end it hands over its top-level names, exported or not, and each
 * `todo` is given the arguments of the function that it stands in. A file that cannot be read is left as it is.
 */
export function reveal(path: string, source: string): string {
  let program: Program
  try {
    const { code } = transform(source, { transforms: ['typescript'], disableESTransforms: true })
    program = parse(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true })
  } catch {
    return source
  }
  const names = new Set(program.body.map(declarationIn).flatMap(namesDeclaredBy))
  const files = `(globalThis[Symbol.for('${revealedSlot}')] ??= new Map())`
  const handOver = `${files}.set(${JSON.stringify(path)}, () => ({ ${[...names].join(', ')} }))`
  return `${withArguments(source, program)}\n;${handOver}\n`
}

const todoCall = /\btodo\((?:'[^'\\]*'|"[^"\\]*"|`[^`\\$]*`)(?=\))/g

/** Removing types keeps lines and not columns, so each call is found again by its turn on its line. */
function withArguments(source: string, program: Program): string {
  const importsTodo = (node: AnyNode): boolean =>
    node.type === 'ImportDeclaration' && node.source.value === 'sheen' && namesDeclaredBy(node).includes('todo')
  if (!program.body.some(importsTodo)) return source
  const byLine = new Map<number, (string | undefined)[]>()
  ancestor(program, {
    CallExpression({ callee, loc }, _state, ancestors) {
      if (callee.type !== 'Identifier' || callee.name !== 'todo') return
      const inside = ancestors.findLast(({ type }) => type.includes('Function')) as FunctionNode | undefined
      byLine.set(loc!.start.line, [...(byLine.get(loc!.start.line) ?? []), inside && argumentsOf(inside)])
    },
  })
  const rewrite = (line: string, index: number): string => {
    const lists = byLine.get(index + 1)
    if (!lists || lists.length !== line.match(todoCall)?.length) return line
    return line.replace(todoCall, (call) => [call, lists.shift()].filter(Boolean).join(', '))
  }
  return source.split('\n').map(rewrite).join('\n')
}

/** A function that gives the arguments. It is called only when the `todo` is reached. */
const argumentsOf = ({ type, params }: FunctionNode): string =>
  type === 'ArrowFunctionExpression' ? `() => [${params.map(rebuilt).join(', ')}]` : '() => [...arguments]'

/** An arrow has no `arguments`, so what its parameters took apart is put together again. */
function rebuilt(pattern: AnyNode | null): string {
  switch (pattern?.type) {
    case 'Identifier':
      return pattern.name
    case 'AssignmentPattern':
      return rebuilt(pattern.left)
    case 'RestElement':
      return `...${rebuilt(pattern.argument)}`
    case 'ArrayPattern':
      return `[${pattern.elements.map(rebuilt).join(', ')}]`
    case 'ObjectPattern':
      return `{ ${pattern.properties.map(rebuilt).join(', ')} }`
    case 'Property':
      if (pattern.computed) return '...{}'
      return `${pattern.key.type === 'Literal' ? pattern.key.raw : rebuilt(pattern.key)}: ${rebuilt(pattern.value)}`
    default:
      return 'undefined'
  }
}
