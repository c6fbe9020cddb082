// A dialog is one column of words and buttons, as large as its screen allows.

import { wrapText } from '../../core/picture/wrap-text.js'
import { stageOf, type Box, type Stage } from './layout.js'
import type { Setup } from './options.js'
import type { Dialog } from './words.js'
import type { TogetherWorld } from './world.js'

export const columnWidth = 350
export const textSize = 10
const mostLines = 8
const heights = { title: 46, seats: 30, code: 76, line: 19, gap: 16, button: 47 }
const margin = 24

/** One row of the column, and how far up its middle is. */
export type Row = { readonly kind: keyof typeof heights; readonly text: string; readonly y: number }

export type DialogLayout = { readonly stage: Stage; readonly rows: readonly Row[]; readonly buttons: readonly Box[] }

export function layOutDialog<W>(setup: Setup<W>, dialog: Dialog, client: TogetherWorld<W>): DialogLayout {
  const { title, seats, code, text, buttons } = dialog
  const lines = text === '' ? [] : wrapText(columnWidth, text, { size: textSize }).split('\n').slice(0, mostLines)
  const rowsOf = (kind: Row['kind'], texts: readonly string[]): readonly Omit<Row, 'y'>[] =>
    texts.map((words) => ({ kind, text: words }))
  const column = [
    ...rowsOf('title', [title]),
    ...rowsOf('seats', seats ? [''] : []),
    ...rowsOf('code', code === undefined ? [] : [code]),
    ...rowsOf('line', lines),
    ...rowsOf('gap', ['']),
    ...rowsOf(
      'button',
      buttons.map(({ label }) => label),
    ),
  ]
  const height = column.reduce((sum, { kind }) => sum + heights[kind], 0)
  let top = height / 2
  const rows = column.map((row): Row => ({ ...row, y: (top -= heights[row.kind]) + heights[row.kind] / 2 }))
  return {
    stage: stageOf(setup, client, Math.max(300, height + margin)),
    rows,
    buttons: rows.filter(({ kind }) => kind === 'button').map(({ y }) => ({ centre: [0, y], size: [260, 39] })),
  }
}
