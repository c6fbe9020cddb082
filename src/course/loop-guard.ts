// Whoever runs a student's code can always stop it from outside. This guard only gets there sooner, and knows the line.

import { parse, type Node } from 'acorn'

/** How many times one loop may go round. */
const maxTurns = 5_000_000

const complaint = `throw new RangeError('A loop went round ${maxTurns} times, and was stopped; check that it can end.')`

const isNode = (value: unknown): value is Node & { readonly body?: unknown } => typeof Object(value).type === 'string'

/** The same JavaScript on the same lines, with each loop counting its turns. */
export function guardLoops(code: string): string {
  const insertions: (readonly [at: number, text: string])[] = []
  // A label must stay next to its loop, so the counter is declared before the label.
  const labelStarts = new Map<unknown, number>()
  const nodes: unknown[] = [parse(code, { ecmaVersion: 'latest', allowReturnOutsideFunction: true })]
  for (const node of nodes) {
    if (!isNode(node)) continue
    const start = labelStarts.get(node) ?? node.start
    if (node.type === 'LabeledStatement') labelStarts.set(node.body, start)
    if (/^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type) && isNode(node.body)) {
      insertions.push([start, '{let $turns = 0;'], [node.body.start, `{if (++$turns > ${maxTurns}) ${complaint};`])
      // Where one loop ends just as the next begins, the ending has to come first.
      insertions.push([node.body.end - 0.5, '}'], [node.end - 0.5, '}'])
    }
    for (const child of Object.values(node).flat()) nodes.push(child)
  }
  insertions.sort(([a], [b]) => a - b)
  const cuts = [0, ...insertions.map(([at]) => Math.ceil(at))]
  return cuts.map((from, index) => code.slice(from, cuts[index + 1]) + (insertions[index]?.[1] ?? '')).join('')
}
