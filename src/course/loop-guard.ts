// Whoever runs a student's code can always stop it from outside. This guard only gets there sooner, and knows the line.

import { parse, type Node } from 'acorn'
import { ancestor } from 'acorn-walk'
import MagicString from 'magic-string'

/** The same JavaScript on the same lines, with each loop counting its turns up to a limit. */
export function guardLoops(code: string, maxTurns = 5_000_000): string {
  const complaint = `throw new RangeError('A loop went round ${maxTurns} times, and was stopped; check that it can end.')`
  const guarded = new MagicString(code)

  // Inner loops are visited first, so each block goes round those that are there already.
  function enclose(start: number, end: number, firstStatement: string): void {
    guarded.prependRight(start, `{${firstStatement};`).appendLeft(end, '}')
  }

  function guard(loop: Node & { readonly body: Node }, _state: unknown, ancestors: readonly Node[]): void {
    // A label must stay next to its loop, so the counter is declared before the labels.
    const parent = ancestors.findLastIndex((node) => node !== loop && node.type !== 'LabeledStatement')
    enclose(loop.body.start, loop.body.end, `if (++$turns > ${maxTurns}) ${complaint}`)
    enclose(ancestors[parent + 1]!.start, loop.end, 'let $turns = 0')
  }

  ancestor(parse(code, { ecmaVersion: 'latest', allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true }), {
    ForStatement: guard,
    ForInStatement: guard,
    ForOfStatement: guard,
    WhileStatement: guard,
    DoWhileStatement: guard,
  })
  return guarded.toString()
}
