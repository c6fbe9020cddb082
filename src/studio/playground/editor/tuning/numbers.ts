// The numbers that are written in the code, and how each is written after it has been moved.

import { syntaxTree } from '@codemirror/language'
import type { EditorState } from '@codemirror/state'
import { textOf, type SyntaxNode } from '../imports.js'

export type NumberLiteral = {
  readonly from: number
  readonly to: number
  readonly value: number
  /** How many digits to write after the point. One step is 1 in the last of them. */
  readonly decimals: number
  /** It is 0 where a minus sign would break the code, as in `a-5` or `2 ** n`. */
  readonly least: number
}

const maxDecimals = 12

/** The number that a node is, with its minus sign. Types, keys and numbers such as `0xff` are not for tuning. */
export function numberOf(state: EditorState, node: SyntaxNode): NumberLiteral | undefined {
  if (node.name !== 'Number') return undefined
  const [, whole, fraction = ''] = /^(\d{0,15})(?:\.(\d+))?$/.exec(textOf(state, node).replaceAll('_', '')) ?? []
  const parent = node.parent!
  const isKey = parent.name.endsWith('Property') && !node.prevSibling
  if (whole === undefined || fraction.length > maxDecimals || isKey || parent.name === 'LiteralType') return undefined
  const isNegative = parent.name === 'UnaryExpression' && textOf(state, parent).startsWith('-')
  const { from, to } = isNegative ? parent : node
  const size = Number(`${whole}.${fraction}`)
  // 0.5 moves in hundredths, since tenths would be a fifth of it.
  const isCoarse = fraction !== '' && /^0*[1-9]$/.test(whole + fraction)
  const takesNoSign =
    state.sliceDoc(Math.max(0, from - 1), from) === '-' || /^\s*(\*\*|\.)/.test(state.sliceDoc(to, to + 4))
  return {
    from,
    to,
    value: isNegative ? -size : size,
    decimals: fraction.length + (isCoarse ? 1 : 0),
    least: takesNoSign ? 0 : -Infinity,
  }
}

/** The number that a position is in or beside. */
export function numberAt(state: EditorState, at: number): NumberLiteral | undefined {
  const tree = syntaxTree(state)
  const after = tree.resolveInner(at, 1)
  return [tree.resolveInner(at, -1), after, after.nextSibling ?? after]
    .map((node) => numberOf(state, node))
    .find((found) => found && found.from <= at && at <= found.to)
}

/** How a number is written after some steps up, or down. */
export function stepped({ value, decimals, least }: NumberLiteral, steps: number): string {
  const text = Math.max(least, value + steps / 10 ** decimals).toFixed(decimals)
  return Number(text) === 0 ? text.replace('-', '') : text
}

/** How many steps a drag of some pixels makes. A large number moves faster, so that 150 pixels double it. */
export function stepsIn(pixels: number, { value, decimals }: NumberLiteral): number {
  const slowestPixelsPerStep = 6
  return Math.round(pixels * Math.max(1 / slowestPixelsPerStep, (Math.abs(value) * 10 ** decimals) / 150))
}
