// The two lines under the game: its news, and a row of buttons.

import type { Command } from 'sheen'
import type { Mark, Marks } from '../../render/terminal/ansi.js'
import { columnsOf } from '../../render/terminal/characters.js'

export const statusRows = 2

export type Button = Omit<Command, 'name'> & { act(): void }

export type Status = {
  readonly marks: Marks
  /** The button under a cell of these lines. */
  buttonAt(column: number, row: number): Button | undefined
}

type StatusMark = Mark & { readonly button?: Button }

const marksFor = (text: string, style = '', button?: Button): readonly StatusMark[] =>
  columnsOf(text).map((column) => ({ text: column, style, button }))

function buttonMarks(button: Button, isChosen: boolean): readonly StatusMark[] {
  const tick = button.pressed === undefined ? '' : button.pressed ? '● ' : '○ '
  const style = isChosen ? '7' : button.disabled ? '2' : ''
  return [
    ...marksFor(`[${tick}${button.label}`, style, button),
    ...marksFor(button.key ? ` ${button.key}` : '', isChosen ? style : '2', button),
    ...marksFor(']', style, button),
    ...marksFor(' '),
  ]
}

/** Exactly `width` columns, from an offset. Half a wide character becomes a space. */
const fit = (row: readonly StatusMark[], width: number, offset = 0): readonly StatusMark[] =>
  Array.from({ length: width }, (_, column) => {
    const mark = row[offset + column]
    const isHalf = (column === 0 && mark?.text === '') || (column === width - 1 && row[offset + width]?.text === '')
    return mark && !isHalf ? mark : { text: ' ', style: '' }
  })

/** The status lines. A row of buttons that is too long scrolls to keep the chosen one in sight. */
export function statusOf(news: string, buttons: readonly Button[], chosen: number | undefined, width: number): Status {
  const row = buttons.flatMap((button, index) => buttonMarks(button, index === chosen))
  const chosenEnd = chosen === undefined ? 0 : row.findLastIndex(({ button }) => button === buttons[chosen]) + 2
  const hint = marksFor(chosen === undefined ? ' Tab: buttons  Ctrl-C: quit' : ' Enter: press  Esc: back', '2')
  const newsMarks = marksFor(news.slice(0, 4 * width), '1')
  const first =
    newsMarks.length + hint.length <= width ? [...fit(newsMarks, width - hint.length), ...hint] : fit(newsMarks, width)
  const offset = Math.max(0, chosenEnd + 1 - width)
  const hasMore = row.length - 1 > offset + width
  const lines = [first, hasMore ? [...fit(row, width - 1, offset), ...marksFor('…')] : fit(row, width, offset)]
  return { marks: lines, buttonAt: (column, line) => lines[line]?.[column]?.button }
}
