// Whoever runs a student's code can always stop it from outside. This guard only gets there sooner, and knows the line.

import { parse, type AnyNode, type ForStatement, type Node, type Program } from 'acorn'
import { ancestor, full } from 'acorn-walk'
import MagicString from 'magic-string'
import { offerLoopWatch, type LoopLimits } from './loop-watch.js'

/** A loop that looks as if it will end may take this many times as many turns. */
const boundedFactor = 20

/** How many of the variables that a loop may add to are weighed. */
const maxWeighed = 20

const fromFirstTurn = '$turns <= 3'

type Loop = AnyNode & { readonly body: Node }

/** The same JavaScript on the same lines, with each loop held to limits on its turns, its time and its memory. */
export function guardLoops(code: string, limits: Partial<LoopLimits> = {}): string {
  const program = parse(code, {
    ecmaVersion: 'latest',
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
  })
  const guarded = new MagicString(code)
  const { expression, turns } = offerLoopWatch(limits)
  const shared = sharedCollections(program)

  // Inner loops are visited first, so each block goes round those that are there already.
  function enclose(start: number, end: number, firstStatement: string): void {
    guarded.prependRight(start, `{${firstStatement};`).appendLeft(end, '}')
  }

  function guard(loop: Loop, _state: unknown, ancestors: readonly Node[]): void {
    const inside = nodesIn(loop)
    const maxTurns = isBounded(loop) ? turns * boundedFactor : turns
    const count = `if (++$turns > ${maxTurns}) $loops.stop(${loop.start}, ${maxTurns})`
    const rebuilt = inside.flatMap(namesRebuilt)
    // A name may not be declared yet.
    const weighing = [...new Set([...inside.flatMap(namesThatMayGrow), ...shared])]
      .slice(0, maxWeighed)
      .map((variable) => `try { $loop.weigh(${variable}, ${rebuilt.includes(variable)}) } catch {} `)
    const reading = whenToReadClock(loop, inside)
    const follow = `$loop ??= $loops.follow(${loop.start}, ${reading === fromFirstTurn} && $turns > 1)`
    const judge = `if ($loops.clock(${reading}) > $due) { ${follow}; ${weighing.join('')}$due = $loop.judge() }`
    // A loop that waits is not to blame for what happens meanwhile.
    const waits = inside.some(({ type }) => type === 'AwaitExpression' || type === 'YieldExpression')
    enclose(endOfHead(code, loop), loop.body.end, waits ? count : `${count}; ${judge}`)
    // A label must stay next to its loop, so the counter is declared before the labels.
    const parent = ancestors.findLastIndex((node) => node !== loop && node.type !== 'LabeledStatement')
    enclose(ancestors[parent + 1]!.start, loop.end, 'let $turns = 0, $due = $loops.firstDue(), $loop')
  }

  ancestor(program, {
    ForStatement: guard,
    ForInStatement: guard,
    ForOfStatement: guard,
    WhileStatement: guard,
    DoWhileStatement: guard,
  })
  if (!guarded.hasChanged()) return code
  // "use strict" has to stay first.
  const first = program.body.find((statement) => !('directive' in statement))!
  return guarded.prependRight(first.start, `;const $loops = ${expression};`).toString()
}

/** The guard goes on the loop's own line, though its body may start on the next. It must not land in a comment. */
function endOfHead(code: string, { start, body }: Loop): number {
  const head = code.slice(start, body.start).trimEnd()
  return head.includes('//') ? body.start : start + head.length
}

function nodesIn(root: Node): readonly AnyNode[] {
  const nodes: AnyNode[] = []
  full(root, (node) => nodes.push(node))
  return nodes
}

/** The variable at the start of an expression such as `world.rows[y]`, if there is one. */
function rootOf(expression: AnyNode): readonly string[] {
  let node = expression
  while (node.type === 'MemberExpression') node = node.object
  return node.type === 'Identifier' ? [node.name] : node.type === 'ThisExpression' ? ['this'] : []
}

function namesAddedTo(node: AnyNode): readonly string[] {
  if (node.type === 'AssignmentExpression') return rootOf(node.left)
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return []
  const { object, property } = node.callee
  return property.type === 'Identifier' && /^(push|unshift|splice|add|set)$/.test(property.name) ? rootOf(object) : []
}

/** A function may add to what it is given. */
const namesThatMayGrow = (node: AnyNode): readonly string[] => [
  ...namesAddedTo(node),
  ...(node.type === 'CallExpression' ? node.arguments.flatMap(rootOf) : []),
]

/** The variables at the top of a file that any function there adds to. A loop may call that function. */
function sharedCollections(program: Program): readonly string[] {
  const declared = program.body.flatMap((statement) =>
    statement.type === 'VariableDeclaration' ? statement.declarations.flatMap(({ id }) => rootOf(id)) : [],
  )
  const addedTo = new Set(nodesIn(program).flatMap(namesAddedTo))
  return declared.filter((name) => addedTo.has(name))
}

const isBounded = (loop: Loop): boolean =>
  loop.type === 'ForStatement'
    ? countsTowardsItsEnd(loop)
    : loop.type === 'ForOfStatement' || loop.type === 'ForInStatement'

function countsTowardsItsEnd({ test, update }: ForStatement): boolean {
  if (test?.type !== 'BinaryExpression' || test.left.type !== 'Identifier') return false
  if (update?.type !== 'UpdateExpression' && update?.type !== 'AssignmentExpression') return false
  const [counter] = rootOf(update.type === 'UpdateExpression' ? update.argument : update.left)
  return counter === test.left.name && /^(<=?\+|>=?-)/.test(test.operator + update.operator)
}

const isCall = (node: AnyNode): boolean => node.type === 'CallExpression' && rootOf(node.callee)[0] !== 'Math'

/** The variable that is made afresh from itself, as in `cells = [...cells, cell]` or `tree = grow(tree)`. */
function namesRebuilt(node: AnyNode): readonly string[] {
  if (node.type !== 'AssignmentExpression' || node.left.type !== 'Identifier') return []
  const { left, right } = node
  const isBuilt = isCall(right) || right.type === 'ArrayExpression' || right.type === 'ObjectExpression'
  return isBuilt && nodesIn(right).some((part) => part.type === 'Identifier' && part.name === left.name)
    ? [left.name]
    : []
}

/** Reading the clock costs more than most turns do. It is read unasked now and then, and at once when this is true. */
function whenToReadClock(loop: Loop, inside: readonly AnyNode[]): string {
  if (loop.type === 'ForOfStatement' || loop.type === 'ForInStatement') return 'false'
  // What is rebuilt may double at each turn, and a call may take any time.
  if (inside.flatMap(namesRebuilt).length > 0) return 'true'
  return !inside.some(isCall) ? 'false' : isBounded(loop) ? '$turns === 3' : fromFirstTurn
}
