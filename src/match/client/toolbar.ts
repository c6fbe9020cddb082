// A host lays commands out in a row, so taking one away would slide the next under the hand. Instead it stays, switched
// off. When the row has to change, all of it is off for a moment.

import type { Command } from 'sheen'
import { secondsToSettle } from './hand.js'
import type { Target } from './targets.js'

export type Toolbar = { readonly row: readonly Command[]; readonly secondsLeft: number }

const rowOf = (targets: readonly Target<unknown>[]): readonly Command[] =>
  targets.flatMap(({ name, label }) => (label === undefined ? [] : [{ name, label }]))

const isIn = (row: readonly Command[], { name, label }: Command): boolean =>
  row.some((other) => other.name === name && other.label === label)

export const freshToolbar = (targets: readonly Target<unknown>[]): Toolbar => ({ row: rowOf(targets), secondsLeft: 0 })

export function followButtons(targets: readonly Target<unknown>[], toolbar: Toolbar): Toolbar {
  const row = rowOf(targets)
  return row.every((command) => isIn(toolbar.row, command)) ? toolbar : { row, secondsLeft: secondsToSettle }
}

export const settleToolbar = (seconds: number, toolbar: Toolbar): Toolbar =>
  toolbar.secondsLeft === 0 ? toolbar : { ...toolbar, secondsLeft: Math.max(0, toolbar.secondsLeft - seconds) }

/** The game's `commands`. */
export function commandsOf(targets: readonly Target<unknown>[], toolbar = freshToolbar(targets)): readonly Command[] {
  const open = toolbar.secondsLeft > 0 ? [] : rowOf(targets)
  return toolbar.row.map((command) => (isIn(open, command) ? command : { ...command, disabled: true }))
}
